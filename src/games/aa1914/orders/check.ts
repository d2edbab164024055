/** From a turn's orders to its plan, or to the reasons why there is none (G5). */

import { enforce, type OrderLine, type Remark, refusalOf, refusalsOf, type Verdict } from '../../../kit/index.ts';
import type { Situation } from '../position/situation.ts';
import type { Order } from '../rules/order.ts';
import { Plan } from '../rules/plan/plan.ts';
import { type PlannedTurn, prepared, provokes, repairsDue } from '../rules/plan/prelude.ts';
import { placeTheRest } from '../rules/plan/purchases.ts';
import { wholeTurnFaults } from '../rules/plan/whole-turn.ts';
import { VERBS } from './verbs/index.ts';
import { warningsFor } from './warnings.ts';

/** These orders refer to what the others do, so they are read after them, wherever they are written. */
const READ_LAST: readonly Order['verb'][] = ['place', 'attack', 'abort'];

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

  const refusals = planOrders(plan, orders);
  placeTheRest(plan);
  if (refusals.length === 0 && orders.length > 0) refusals.push(...wholeTurnFaults(plan));
  return { plan, repairs, provokesAmerica, refusals };
}

function planOrders(plan: Plan, orders: readonly OrderLine<Order>[]): Remark[] {
  const unreached = new Set<string>();
  const isLast = ({ order }: OrderLine<Order>): number => Number(READ_LAST.includes(order.verb));
  const inTurn = orders.toSorted((a, b) => isLast(a) - isLast(b));
  return refusalsOf(inTurn, ({ number, order }) => {
    const found = refusalOf(() => VERBS.check(plan, order, number));
    if (found && 'to' in order) unreached.add(order.to);
    // An attack whose troops were refused their move is no second fault.
    const followsFromAnother = (order.verb === 'attack' || order.verb === 'abort') && unreached.has(order.place);
    if (!followsFromAnother) enforce(found);
  });
}
