/** Tries an order before a player has written it, for the board page's offers and the sheet. */

import type { Remark } from '../../../kit/index.ts';
import type { Situation } from '../position/situation.ts';
import { eventOf } from '../rules/cards/index.ts';
import type { Lines, Order } from '../rules/order.ts';
import { planTurn } from './check.ts';

/** The refusals that no later line could mend. An event's own choice is yet to come under it (K5). */
export function tryOrder(situation: Situation, draft: Lines, order: Order): Remark[] {
  const isUnfinished = order.verb === 'play' && eventOf(order.card)?.choice !== undefined;
  const { refusals } = planTurn(situation, [...draft, { number: 0, text: '', order }], { isUnfinished });
  return refusals.filter(({ line }) => line !== undefined);
}
