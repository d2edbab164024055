import { minus, phrase, placeName, refuse } from '../../../../kit/index.ts';
import { lackingIn, readSite, writeOptionalPlace, writeSelection } from '../../../axis-allies/index.ts';
import { unitsIn } from '../../rules/plan/plan.ts';
import { checkDepot } from '../../rules/plan/purchases.ts';
import { troops } from '../../world/names.ts';
import { readForce, requestsFor } from '../parts.ts';
import type { Verb } from '../vocabulary.ts';

/** P5 */
export const place: Verb<'place'> = {
  words: { en: ['place', 'deploy'], ru: ['разместить', 'размещаю'], ko: ['배치'] },
  help: phrase('aa1914.help-place'),
  read: (line) => ({ verb: 'place', units: readForce(line), place: readSite(line) }),
  write: ({ units, place }, out) => [out.verb, writeSelection(out, requestsFor(units)), writeOptionalPlace(out, place)],
  restate: ({ units, place }) => phrase('aa1914.order-place', { force: troops(units), place: placeName(place) }),
  check(plan, { units, place }, line) {
    checkDepot(plan, units, place);
    const unplaced = minus(unitsIn(plan.purchases), unitsIn(plan.placements));
    if (lackingIn(unplaced, units).length > 0) {
      refuse('aa1914.not-bought', { force: troops(units), unplaced: troops(unplaced) }, 'P5');
    }
    plan.placements.push({ line, units, place });
  },
};
