import { optionalPlace, phrase, unitName } from '../../../../kit/index.ts';
import { readOptionalPlace, writeOptionalPlace, writeUnitTypes } from '../../../axis-allies/index.ts';
import { readTypes } from '../parts.ts';
import type { Verb } from '../vocabulary.ts';

/** C10 */
export const losses: Verb<'losses'> = {
  words: { en: ['losses', 'lose'], ru: ['потери'], ko: ['손실'] },
  help: phrase('aa1940.help-losses'),
  read: (line) => ({ verb: 'losses', types: readTypes(line), place: readOptionalPlace(line) }),
  write: ({ types, place }, out) => [out.verb, writeUnitTypes(out, types), writeOptionalPlace(out, place)],
  restate: ({ types, place }) =>
    phrase('aa1940.order-losses', { types: types.map(unitName), place: optionalPlace(place) }),
  topics: () => ['losses'],
};
