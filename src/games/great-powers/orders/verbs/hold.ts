import { phrase, placeName, russianVerbs, wordList } from '../../../../kit/index.ts';
import { checkOwnedAndCalm } from '../../rules/holdings.ts';
import { byPlace, offerIfLawful } from '../offering.ts';
import { takeKeyword, takePlace, takePrice } from '../parts.ts';
import { hasKeyword, isPlace } from '../terms/kinds.ts';
import type { Verb } from '../vocabulary.ts';
import { writeSite } from '../writing.ts';

/** E4 */
export const hold: Verb<'hold'> = {
  words: {
    en: wordList('hold'),
    ru: [...russianVerbs('устроить, устраивать, провести'), ...wordList('проведение')],
    ko: wordList('개최'),
  },
  casualWords: [
    ...wordList('holds, host, stage, throw, organise, organize, sponsor, put on, run, 엽니다, 열기'),
    ...russianVerbs('проводить, организовать, организовывать, объявить, объявлять, оплатить, оплачивать, дать, давать'),
  ],
  stage: 'actions',
  fits: (terms) => hasKeyword(terms, 'games') && terms.some(isPlace),
  read(line) {
    if (!takeKeyword(line, 'games')) line.lack(phrase('great-powers.the-word-games'));
    takePrice(line, line.vocabulary.now.tables.costs.games);
    return { verb: 'hold', place: takePlace(line) };
  },
  write: ({ place }, out) => [out.verb, out.pick({ en: 'games', ru: 'игры', ko: '경기' }), writeSite(out, place)],
  restate: ({ place }, { tables }) =>
    phrase('great-powers.order-games', { place: placeName(place), cost: tables.costs.games }),
  cost: (_, { costs }) => costs.games,
  check(plan, { place }, line) {
    checkOwnedAndCalm(plan.now, plan.power, place, 'E4');
    plan.claim(line, phrase('great-powers.claim-games'));
  },
  ...byPlace((place, turn) => {
    const order = { verb: 'hold', place } as const;
    const title = phrase('great-powers.tap-games', { cost: turn.plan.tables.costs.games });
    return offerIfLawful(turn, order, title);
  }),
};
