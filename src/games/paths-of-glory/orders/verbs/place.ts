import { distinct, Lexicon, phrase, pickOne, refuse, unitName, wordList } from '../../../../kit/index.ts';
import { placeArrival, placesFor } from '../../rules/action/arrivals.ts';
import { locationName } from '../../world/phrases.ts';
import { placeChoice } from '../offering.ts';
import { readGoal, readUnits } from '../parts.ts';
import type { Verb } from '../vocabulary.ts';
import { restateUnits, writeAfter, writeUnits } from '../writing.ts';

const TRENCH_WORDS = { trench: ['окоп', '참호', 'a trench', 'the trench', 'trenches', 'окопы'] } as const;
const TRENCH = Lexicon.ofKeywords(TRENCH_WORDS);

/** A5, A7, P12 */
export const place: Verb<'place'> = {
  words: {
    en: wordList('place, places, put, deploy, arrives, arrive'),
    ru: wordList('разместить, размещаю, поставить, выставить'),
    ko: wordList('배치'),
  },
  help: phrase('paths-of-glory.help-place'),
  read(line) {
    const what = line.accept(TRENCH) ? { units: [], isTrench: true as const } : { units: readUnits(line) };
    return { verb: 'place', ...what, to: readGoal(line, line.vocabulary.anywhere) };
  },
  write: ({ units, isTrench, to }, out) => [
    out.verb,
    isTrench ? out.keyword(TRENCH_WORDS, 'trench') : writeUnits(out, units),
    writeAfter(out, 'in', to),
  ],
  restate({ units, isTrench, to }) {
    if (isTrench) return phrase('paths-of-glory-events.order-trench', { place: locationName(to) });
    return phrase('paths-of-glory.order-place', { force: restateUnits(units), place: locationName(to) });
  },
  check(plan, { units, isTrench, to }, line) {
    if (isTrench) refuse('paths-of-glory-events.one-trench', {}, 'K5');
    plan.tryParts(line, units, ({ unit }) => placeArrival(plan, unit, to));
  },
  offer({ plan }, out) {
    const card = plan?.play?.card;
    if (!plan || !card) return [];
    return distinct(plan.arriving).map((unit) => {
      const places = placesFor(plan, card, unit).map((to) => placeChoice(to, writeAfter(out, 'in', to)));
      const title = phrase('paths-of-glory.tap-place', { unit: unitName(unit) });
      return { title, parts: [out.verb, unit, pickOne(phrase('kit.pick-place'), places)] };
    });
  },
};
