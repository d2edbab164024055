import { refuse } from '../../../../kit/index.ts';
import { ASK, offerAsking, refuseAt } from '../../../axis-allies/index.ts';
import type { Verb } from '../vocabulary.ts';

/** Q18 */
export const ask: Verb<'ask'> = {
  ...ASK,
  check(plan, { place }) {
    if (!plan.world.isSea(place)) refuse('aa1914.ask-at-sea-only', {}, 'Q18', 'L1');
    if (!plan.seaBattles().includes(place)) refuseAt('aa1914.no-sea-battle', place, 'Q18');
    plan.asks.add(place);
  },
  offerAt: (place, { plan }, out) =>
    plan?.start.asks && !plan.asks.has(place) && plan.world.isSea(place) && plan.seaBattles().includes(place)
      ? [offerAsking(out, place)]
      : [],
};
