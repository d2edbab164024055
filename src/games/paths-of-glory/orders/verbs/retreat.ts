import { phrase, placeName, refuse } from '../../../../kit/index.ts';
import { counterOf } from '../../rules/order.ts';
import { isAtUnits, readOrigin, readPath, readUnits } from '../parts.ts';
import type { Verb } from '../vocabulary.ts';
import { restateChoice, restateUnits, writeAfter, writeUnits } from '../writing.ts';

/** R3, Q6 */
export const retreat: Verb<'retreat'> = {
  words: { en: ['retreat'], ru: ['отступить'], ko: ['후퇴'] },
  help: phrase('paths-of-glory.help-retreat'),
  read(line) {
    const units = isAtUnits(line) ? readUnits(line) : [];
    const [place, path] = [readOrigin(line), readPath(line)];
    return path.length <= 2 ? { verb: 'retreat', units, place, path } : refuse('paths-of-glory.retreat-too-long', {});
  },
  write: ({ units, place, path }, out) => [
    [out.verb, writeUnits(out, units), writeAfter(out, 'from', place)],
    path.map((space) => writeAfter(out, 'to', space)),
  ],
  restate({ units, place, path }) {
    const values = { force: restateUnits(units), path: path.map(placeName) };
    return restateChoice(phrase('paths-of-glory.order-retreat', values), place);
  },
  topics: ({ units }) => [`retreat ${units.map(counterOf).sort()}`],
};
