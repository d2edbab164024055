import { phrase, refuse } from '../../../../kit/index.ts';
import { accepts, readPlaceAfter, readUnits } from '../parts.ts';
import type { Verb } from '../vocabulary.ts';
import { restateChoice, restateUnits, writeAfter, writeUnits } from '../writing.ts';

/** R2, Q5 */
export const hold: Verb<'hold'> = {
  words: { en: ['hold'], ru: ['держаться'], ko: ['사수'] },
  read(line) {
    const place = readPlaceAfter(line, 'at') ?? line.accept(line.vocabulary.places);
    const units = accepts(line, 'with') ? readUnits(line) : [];
    if (units.length > 1) refuse('paths-of-glory.hold-one-unit', {});
    return { verb: 'hold', units, place: place ?? readPlaceAfter(line, 'at') };
  },
  write({ units, place }, out) {
    return [out.verb, writeAfter(out, 'at', place), writeAfter(out, 'with', writeUnits(out, units))];
  },
  restate: ({ units, place }) =>
    restateChoice(phrase('paths-of-glory.order-hold', { force: restateUnits(units) }), place),
  topics: () => ['hold'],
};
