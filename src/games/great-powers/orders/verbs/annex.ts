import { phrase, placeName, refuse, russianVerbs, wordList } from '../../../../kit/index.ts';
import { isLinkedToCapital } from '../../rules/holdings.ts';
import { byPlace, offerIfLawful } from '../offering.ts';
import { splitByPlace, takePlace, takeRealm } from '../parts.ts';
import type { Verb } from '../vocabulary.ts';

/** O6 */
export const annex: Verb<'annex'> = {
  words: {
    en: wordList('annex, annexes'),
    ru: [...russianVerbs('аннексировать'), ...wordList('аннексия')],
    ko: wordList('병합, 합병'),
  },
  casualWords: [...wordList('присоединение'), ...russianVerbs('присоединить, присоединять, включить, включать')],
  stage: 'decisions',
  split: (terms) => splitByPlace('annex', terms),
  read(line) {
    // «Включить Апулию» alone takes it into the sphere.
    if (!takeRealm(line) && line.left.some(({ plainVerbs }) => plainVerbs.includes('sphere')))
      line.lack(phrase('great-powers.the-word-sphere'));
    return { verb: 'annex', place: takePlace(line) };
  },
  write: ({ place }, out) => [out.verb, out.language === 'ru' && 'провинцию', out.place(place)],
  restate: ({ place }) => phrase('great-powers.order-annex', { place: placeName(place) }),
  check(plan, { place: id }, line) {
    const { now, power } = plan;
    const place = placeName(id);
    plan.checkOccupies(id, 'O6');
    if (now.province(id).kind === 'barbarian') refuse('great-powers.annex-barbarian', { place }, 'O6');
    if (now.holdsEnemy(id, power)) refuse('great-powers.annex-enemy', { place }, 'O6');
    const capital = placeName(now.power(power).capital);
    if (!isLinkedToCapital(now, id, power)) refuse('great-powers.annex-no-chain', { place, capital }, 'O6');
    plan.claim(line, phrase('great-powers.claim-province', { place }));
  },
  ...byPlace((place, turn) => offerIfLawful(turn, { verb: 'annex', place }, phrase('great-powers.tap-annex'))),
};
