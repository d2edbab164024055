import { holderName, lineOf, phrase, pickNumber, placeName, refuse, sum } from '../../../../kit/index.ts';
import { canSailTo } from '../../rules/holdings.ts';
import { byPlace } from '../offering.ts';
import { isCount, isPlace } from '../parts.ts';
import type { Plan } from '../plan.ts';
import type { Verb } from '../vocabulary.ts';

/** N1 */
export const fleet: Verb<'fleet'> = {
  words: { en: ['fleet'], ru: ['флот'], ko: ['함대', '파견', '함대 파견'] },
  stage: 'actions',
  read(line) {
    const sea = line.expect((term) => isPlace(term) && term.role !== 'from', phrase('great-powers.a-sea'));
    return { verb: 'fleet', squadrons: Number(line.take(isCount)?.id ?? 1), place: sea.id };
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
