import { GARRISON, readSite } from '../../../axis-allies/index.ts';
import { draw } from '../../rules/plan/stock.ts';
import { readUnits } from '../parts.ts';
import type { Verb } from '../vocabulary.ts';

export const garrison: Verb<'garrison'> = {
  ...GARRISON,
  read: (line) => ({ verb: 'garrison', units: readUnits(line), place: readSite(line) }),
  check(plan, { units, place }) {
    // Those that can't move anyway are the first to be meant.
    const there = plan.pieces
      .own(place)
      .filter(({ stays }) => !stays)
      .sort((a, b) => Number(a.isFree) - Number(b.isFree));
    for (const piece of draw(plan, place, there, units, () => undefined)) piece.stays = true;
  },
};
