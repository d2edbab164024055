/** From a turn's orders to its plan, or to the reasons why there is none (G5). */

import type { OrderLine, Verdict } from '../../../kit/index.ts';
import { planOrders } from '../../axis-allies/index.ts';
import type { Situation } from '../position/situation.ts';
import type { Order } from '../rules/order.ts';
import { Plan } from '../rules/plan/plan.ts';
import { type PlannedTurn, prepared, provokes, repairsDue } from '../rules/plan/prelude.ts';
import { placeTheRest } from '../rules/plan/purchases.ts';
import { wholeTurnFaults } from '../rules/plan/whole-turn.ts';
import { VERBS } from './verbs/index.ts';
import { warningsFor } from './warnings.ts';

const TACTICS = ['attack', 'abort'] as const;
/** These orders refer to what the others do, so they are read after them, wherever they are written. */
const READ_LAST: readonly Order['verb'][] = ['place', ...TACTICS];

export function check(situation: Situation, orders: readonly OrderLine<Order>[]): Verdict {
  const { plan, refusals, provokesAmerica } = planTurn(situation, orders);
  return { refusals, warnings: refusals.length > 0 ? [] : warningsFor(plan, provokesAmerica) };
}

export function planTurn(before: Situation, orders: readonly OrderLine<Order>[]): PlannedTurn {
  const mover = before.position.turn;
  const provokesAmerica = orders.some(({ order }) => provokes(before, mover, order));
  const repairs = repairsDue(before, mover);
  const start = provokesAmerica || repairs.length > 0 ? prepared(before, repairs, provokesAmerica) : before;
  const plan = new Plan(mover, start);

  const isLast = ({ order }: OrderLine<Order>): number => Number(READ_LAST.includes(order.verb));
  const inTurn = orders.toSorted((a, b) => isLast(a) - isLast(b));
  const refusals = planOrders(inTurn, TACTICS, (order, line) => VERBS.check(plan, order, line));
  placeTheRest(plan);
  if (refusals.length === 0 && orders.length > 0) refusals.push(...wholeTurnFaults(plan));
  return { plan, orders, repairs, provokesAmerica, refusals };
}
