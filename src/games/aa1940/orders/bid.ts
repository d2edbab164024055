/** From the bidder's orders to a bid, or to the reasons why there is none (Q16). */

import {
  type OrderLine,
  type Resolution,
  refusal,
  refusalsOf,
  refuse,
  seatName,
  type Verdict,
} from '../../../kit/index.ts';
import type { Planned } from '../../axis-allies/index.ts';
import { requireChecked } from '../../axis-allies/index.ts';
import type { Position } from '../position/position.ts';
import type { Situation } from '../position/situation.ts';
import { Bid } from '../rules/bid.ts';
import type { Event } from '../rules/events.ts';
import type { Order } from '../rules/order.ts';

export function planBid(before: Situation, orders: readonly OrderLine<Order>[]): Planned<Bid, Order> {
  const plan = new Bid(before);
  const refusals = refusalsOf(orders, ({ order, number }) => {
    if (order.verb === 'bid') plan.take(order, number);
    else if (order.verb !== 'pass') refuse('aa1940-bid.only-bids', {}, 'Q16');
  });
  return { plan, orders, refusals };
}

export function checkBid(before: Situation, orders: readonly OrderLine<Order>[]): Verdict {
  const { plan, refusals } = planBid(before, orders);
  const { left, bidder, world } = plan;
  const couldBuy = refusals.length === 0 && left >= world.cost('infantry');
  const unspent = refusal('aa1940-bid.warn-unspent', { left, power: seatName(bidder) }, 'Q16');
  return { refusals, warnings: couldBuy ? [unspent] : [] };
}

export function resolveBid(before: Situation, orders: readonly OrderLine<Order>[]): Resolution<Position, Event> {
  const { plan, refusals } = planBid(before, orders);
  requireChecked(refusals);
  const { position, events } = plan.close();
  const lines = orders.map(
    ({ number, order }): Event => ({ kind: 'order', line: number, verb: order.verb, place: null }),
  );
  return { position, events: [...lines, ...events] };
}
