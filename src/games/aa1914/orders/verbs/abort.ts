import { Lexicon, phrase, pickNumber, pickOne, placeName, refuse, sizeOf } from '../../../../kit/index.ts';
import { type Out, partsAround, readPlaceAfter, refuseAt, tactic, writePlace } from '../../../axis-allies/index.ts';
import { unitsLanding } from '../../rules/plan/plan.ts';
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
  write: ({ place, below }, out) => [out.verb, writePlace(out, place), below && writeBelow(out, below)],
  restate: ({ place, below = null }) => phrase('aa1914.order-abort', { place: placeName(place), below }),
  check(plan, { place, below }, line) {
    if (plan.transports.every(({ landsIn }) => landsIn !== place)) refuseAt('aa1914.no-landing', place, 'M4');
    plan.aborts.set(place, { line, below });
  },
  offerAt(place, { plan }, out) {
    const count = plan && !plan.aborts.has(place) ? sizeOf(unitsLanding(plan.landings(), place)) : 0;
    const below = partsAround(pickNumber(phrase('kit.pick-number'), 1, count), (least) => writeBelow(out, least));
    const when = pickOne(phrase('axis-allies.pick-when'), [
      { text: '', label: phrase('aa1914.choice-any-hit') },
      { text: '', label: phrase('aa1914.choice-too-few'), next: below },
    ]);
    return count > 0 ? [tactic(phrase('aa1914.tap-abort'), [out.verb, writePlace(out, place), when])] : [];
  },
};

function writeBelow(out: Out, count: number): string {
  return out.pick({ en: `below ${count}`, ru: `меньше ${count}`, ko: `${count} 미만` });
}
