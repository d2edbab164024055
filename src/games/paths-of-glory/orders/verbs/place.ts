import { phrase } from '../../../../kit/index.ts';
import { placeArrival } from '../../rules/action/arrivals.ts';
import { locationName } from '../../world/phrases.ts';
import { readGoal, readUnits } from '../parts.ts';
import type { Verb } from '../vocabulary.ts';
import { restateUnits, writeAfter, writeUnits } from '../writing.ts';

/** A5, A7 */
export const place: Verb<'place'> = {
  words: { en: ['place'], ru: ['разместить'], ko: ['배치'] },
  help: phrase('paths-of-glory.help-place'),
  read: (line) => ({ verb: 'place', units: readUnits(line), to: readGoal(line, line.vocabulary.anywhere) }),
  write: ({ units, to }, out) => [out.verb, writeUnits(out, units), writeAfter(out, 'in', to)],
  restate: ({ units, to }) =>
    phrase('paths-of-glory.order-place', { force: restateUnits(units), place: locationName(to) }),
  check: (plan, { units, to }, line) => plan.tryParts(line, units, ({ unit }) => placeArrival(plan, unit, to)),
};
