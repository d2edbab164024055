import { phrase } from '../../../../kit/index.ts';
import { readLocatedUnits, readPlaceAfter } from '../parts.ts';
import type { Verb } from '../vocabulary.ts';
import { restateChoice, restateUnits, writeAfter, writeUnits } from '../writing.ts';

/** Q4 */
export const losses: Verb<'losses'> = {
  words: { en: ['losses', 'loss'], ru: ['потери'], ko: ['손실'] },
  help: phrase('paths-of-glory.help-losses'),
  read: (line) => ({ verb: 'losses', units: readLocatedUnits(line), place: readPlaceAfter(line, 'at') }),
  write: ({ units, place }, out) => [out.verb, writeUnits(out, units), writeAfter(out, 'at', place)],
  restate: ({ units, place }) =>
    restateChoice(phrase('paths-of-glory.order-losses', { force: units.flatMap((ref) => restateUnits([ref])) }), place),
  topics: () => ['losses'],
};
