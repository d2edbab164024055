import { phrase, placeName } from '../../../../kit/index.ts';
import { checkOwnedAndCalm } from '../../rules/holdings.ts';
import { byPlace, offerIfLawful } from '../offering.ts';
import { takeKeyword, takePlace, writeSite } from '../parts.ts';
import type { Verb } from '../vocabulary.ts';

/** E4 */
export const hold: Verb<'hold'> = {
  words: { en: ['hold'], ru: ['устроить', 'устрой', 'устройте', 'устраиваю', 'провести', 'проведи'], ko: ['개최'] },
  stage: 'actions',
  read(line) {
    if (!takeKeyword(line, 'games')) line.lack(phrase('great-powers.the-word-games'));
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
