import { minus, only, phrase, placeName, refuse } from '../../../../kit/index.ts';
import {
  lackingIn,
  pickForce,
  placeParts,
  readSite,
  writeOptionalPlace,
  writeSelection,
} from '../../../axis-allies/index.ts';
import { type Plan, unitsIn } from '../../rules/plan/plan.ts';
import { checkDepot, mayPlace } from '../../rules/plan/purchases.ts';
import { troops } from '../../world/names.ts';
import { type Force, UNITS } from '../../world/pieces.ts';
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
    const unplaced = unplacedIn(plan);
    if (lackingIn(unplaced, units).length > 0) {
      refuse('aa1914.not-bought', { force: troops(units), unplaced: troops(unplaced) }, 'P5');
    }
    plan.placements.push({ line, units, place });
  },
  offerAt(place, { plan }, out) {
    if (!plan) return [];
    const fitting = UNITS.filter((unit) => mayPlace(plan, unit, place));
    const parts = [out.verb, pickForce(out, only(unplacedIn(plan), fitting)), ...placeParts(out, place)];
    return [{ title: phrase('axis-allies.tap-place'), parts }];
  },
};

function unplacedIn({ purchases, placements }: Plan): Force {
  return minus(unitsIn(purchases), unitsIn(placements));
}
