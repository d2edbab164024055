import {
  holderName,
  lineOf,
  phrase,
  pickNumber,
  placeName,
  refuse,
  russianVerbs,
  sum,
  wordList,
} from '../../../../kit/index.ts';
import { canSailTo } from '../../rules/holdings.ts';
import { byPlace } from '../offering.ts';
import { countIn, splitByEach } from '../parts.ts';
import type { Plan } from '../plan.ts';
import { followsDash, hasKeyword, isFigure, isKeyword, isMoney, isNumeral, isPlace } from '../terms/kinds.ts';
import type { Cursor, Term, Verb } from '../vocabulary.ts';

/** N1 */
export const fleet: Verb<'fleet'> = {
  words: {
    en: wordList('fleet, fleets'),
    ru: wordList('флот'),
    ko: wordList('함대, 파견, 함대 파견'),
  },
  casualWords: [
    ...wordList(
      'attack, send, sends, build, buy, add, launch, deploy, dispatch, reinforce, navy, строительство, постройка, покупка',
      '건조, 건설, 구매',
    ),
    ...russianVerbs(
      'атаковать, отправить, отправлять, направить, направлять, послать (пошлют), посылать, выслать (вышлют), высылать, построить, строить',
      'купить, покупать, добавить, добавлять, снарядить, снаряжать, усилить, усиливать, пополнить, пополнять, вывести, выводить',
    ),
  ],
  stage: 'actions',
  fits: (terms) => hasKeyword(terms, 'squadron') && terms.some(isPlace),
  split: (terms) => splitByEach('fleet', terms, isPlace),
  read(line) {
    const sea = line.expect(
      (term) => isPlace(term) && term.role !== 'from' && term.role !== 'via',
      phrase('great-powers.a-sea'),
    );
    if (mayBeSeveral(line.left, sea)) line.lack(phrase('great-powers.some-squadrons'));
    const squadrons = takeSquadrons(line);
    line.takeAll((term) => isKeyword(term, 'squadron', 'new', 'each'));
    return { verb: 'fleet', squadrons, place: sea.id };
  },
  write: ({ squadrons, place }, out) => [out.verb, squadrons, out.destination(place)],
  restate: ({ squadrons: count, place }, { tables }) =>
    phrase('great-powers.order-fleet', { count, place: placeName(place), cost: count * tables.costs.squadron }),
  cost: ({ squadrons }, { costs }) => squadrons * costs.squadron,
  check({ now, power }, { place }) {
    if (!now.world.isSea(place)) refuse('great-powers.not-a-sea', { place: placeName(place) }, 'N1');
    if (canSailTo(now, place, power)) return;
    const seas = now.world.seas.filter((sea) => canSailTo(now, sea, power)).map(placeName);
    refuse('great-powers.sea-out-of-reach', { place: placeName(place), power: holderName(power), seas }, 'N1');
  },
  ...byPlace((place, { plan, allows }, out) => {
    if (!allows({ verb: 'fleet', squadrons: 1, place })) return [];
    const cost = plan.tables.costs.squadron;
    const most = Math.min(roomIn(plan, place), cost > 0 ? Math.floor(plan.talentsLeft / cost) : Infinity);
    const parts = [out.verb, pickNumber(phrase('kit.pick-number'), 1, most), lineOf(out.destination(place))];
    return [{ title: phrase('great-powers.tap-fleet', { cost }), parts }];
  }),
};

/** N2: more squadrons than these would be paid for and lost. */
function roomIn({ now, power, orders, tables }: Plan, place: string): number {
  const { control, fleet: afloat } = now.sea(place);
  const sent = sum(orders.map((order) => (order.verb === 'fleet' && order.place === place ? order.squadrons : 0)));
  return tables.maxFleet - sent - (control === power ? afloat : 0);
}

/** With no number, «эскадры» and «флот в Тирренском» don't say that one is to be built. */
function mayBeSeveral(terms: readonly Term[], sea: Term): boolean {
  if (terms.some(isFigure)) return false;
  const squadron = terms.find((term) => isKeyword(term, 'squadron'));
  return squadron ? /(?:s|ы|и|ей|др)$/i.test(squadron.typed) : sea.lead === 'in' || /ом(?: |$)/.test(sea.typed);
}

/** One, unless the line says otherwise. A price is no count, so one that would buy more leaves the count missing. */
function takeSquadrons(line: Cursor): number {
  const cost = line.vocabulary.now.tables.costs.squadron;
  const isPrice = (term: Term): boolean => isMoney(term) || (!term.use && /^(?:for|за|по|at)$/.test(term.lead ?? ''));
  const count = line.take((term) => term.use === 'count') ?? line.take((term) => isNumeral(term) && !isPrice(term));
  const squadrons = count ? countIn(count) : 1;
  if (count && !count.use && followsDash(count) && squadrons % cost === 0 && !hasKeyword(line.left, 'squadron')) {
    refuse('great-powers.count-or-price', { number: squadrons });
  }
  const prices = line.left.filter(
    (term) => isFigure(term) && (isPrice(term) || Math.abs(Number(term.id)) === squadrons * cost),
  );
  if (!count && prices.some(({ id }) => Number(id) !== cost)) line.lack(phrase('great-powers.some-squadrons'));
  if (prices.length > 0) line.takeAll((term) => prices.includes(term) || isKeyword(term, 'for'));
  return squadrons;
}
