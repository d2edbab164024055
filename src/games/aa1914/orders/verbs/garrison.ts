import { plus } from '../../../../kit/index.ts';
import { GARRISON, readSite } from '../../../axis-allies/index.ts';
import { drawTransports, drawUnits, freeTransports, withoutTransports } from '../../rules/plan/stock.ts';
import { TROOPS, WARSHIPS } from '../../world/pieces.ts';
import { readUnits } from '../parts.ts';
import type { Verb } from '../vocabulary.ts';

export const garrison: Verb<'garrison'> = {
  ...GARRISON,
  read: (line) => ({ verb: 'garrison', units: readUnits(line), place: readSite(line) }),
  check(plan, { units, place }) {
    const force = drawUnits(plan, place, withoutTransports(units), [...TROOPS, ...WARSHIPS]);
    for (const transport of drawTransports(freeTransports(plan, place), place, units)) transport.stays = true;
    plan.garrisons.set(place, plus(plan.garrisons.get(place), force));
  },
};
