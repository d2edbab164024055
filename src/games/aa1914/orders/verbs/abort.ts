import { Lexicon, phrase, placeName, refuse } from '../../../../kit/index.ts';
import { readPlaceAfter, refuseAt, writePlace } from '../../../axis-allies/index.ts';
import type { Verb } from '../vocabulary.ts';

const BELOW = Lexicon.ofKeywords({ below: ['меньше', '미만'] });

/** M4 */
export const abort: Verb<'abort'> = {
  words: { en: ['abort'], ru: ['отбой'], ko: ['상륙중지', '상륙 중지'] },
  help: phrase('aa1914.help-abort'),
  read(line) {
    const place = readPlaceAfter(line, 'in');
    if (line.accept(BELOW)) return { verb: 'abort', place, below: line.expectCount() };
    // Korean puts the word after its number.
    const below = line.acceptCount();
    if (below && !line.accept(BELOW)) refuse('aa1914.abort-form', {});
    return { verb: 'abort', place, below };
  },
  write: ({ place, below }, out) => [
    out.verb,
    writePlace(out, place),
    below && out.pick({ en: `below ${below}`, ru: `меньше ${below}`, ko: `${below} 미만` }),
  ],
  restate: ({ place, below = null }) => phrase('aa1914.order-abort', { place: placeName(place), below }),
  check(plan, { place, below }, line) {
    if (plan.transports.every(({ landsIn }) => landsIn !== place)) refuseAt('aa1914.no-landing', place, 'M4');
    plan.aborts.set(place, { line, below });
  },
};
