import { holderName, phrase, placeName, refuse, russianVerbs, wordList } from '../../../../kit/index.ts';
import { byPlace, offerIfLawful } from '../offering.ts';
import { splitByPlace, takeKeyword, takePlace, takeRealm } from '../parts.ts';
import { hasKeyword, isPlace } from '../terms/kinds.ts';
import type { Verb } from '../vocabulary.ts';

/** O5 */
export const sphere: Verb<'sphere'> = {
  words: {
    en: wordList('sphere'),
    ru: [...russianVerbs('включить, включать'), ...wordList('включение')],
    ko: wordList('편입'),
  },
  casualWords: [
    ...wordList('take, add, bring, put'),
    ...russianVerbs(
      'взять (возьмут), брать (берут), принять (примут), принимать, ввести, вводить, присоединить, присоединять',
    ),
  ],
  stage: 'decisions',
  fits: (terms) => hasKeyword(terms, 'sphere') && terms.some(isPlace),
  split: (terms) => splitByPlace('sphere', terms),
  read(line) {
    // «Включить в состав Рима» is an annexation, and «взять Апулию» may be anything.
    const isPlain = line.left.some(({ plainVerbs }) => plainVerbs.includes('sphere'));
    if (takeKeyword(line, 'sphere')) takeRealm(line);
    else if (!isPlain) line.lack(phrase('great-powers.the-word-sphere'));
    return { verb: 'sphere', place: takePlace(line) };
  },
  write({ place }, out) {
    return [out.verb, out.language === 'ru' ? `провинцию ${out.place(place)} в сферу влияния` : out.place(place)];
  },
  restate: ({ place }) => phrase('great-powers.order-sphere', { place: placeName(place) }),
  check(plan, { place }, line) {
    plan.checkOccupies(place, 'O5');
    const { owner } = plan.now.province(place);
    if (owner) refuse('great-powers.owned-by-power', { place: placeName(place), power: holderName(owner) }, 'O5');
    plan.claim(line, phrase('great-powers.claim-province', { place: placeName(place) }));
  },
  ...byPlace((place, turn) => offerIfLawful(turn, { verb: 'sphere', place }, phrase('great-powers.tap-sphere'))),
};
