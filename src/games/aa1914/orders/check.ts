/** From a turn's orders to its plan, or to the reasons why there is none (G5). */

import { endOf, type OrderLine, type Verdict } from '../../../kit/index.ts';
import { type Ground, joinSteps, type Planned, planOrders } from '../../axis-allies/index.ts';
import type { Situation } from '../position/situation.ts';
import type { Order } from '../rules/order.ts';
import { Plan } from '../rules/plan/plan.ts';
import { preludeTo } from '../rules/plan/prelude.ts';
import { placeTheRest } from '../rules/plan/purchases.ts';
import { wholeTurnFaults } from '../rules/plan/whole-turn.ts';
import type { Unit } from '../world/pieces.ts';
import { VERBS } from './verbs/index.ts';
import { warningsFor } from './warnings.ts';

const TACTICS = ['attack', 'abort'] as const;
/** These orders refer to what the others do, so they are read after them, wherever they are written. */
const READ_LAST: readonly Order['verb'][] = ['place', ...TACTICS];

export function check(situation: Situation, orders: readonly OrderLine<Order>[]): Verdict {
  const { plan, refusals } = planTurn(situation, orders);
  return { refusals, warnings: refusals.length > 0 ? [] : warningsFor(plan) };
}

export function planTurn(before: Situation, orders: readonly OrderLine<Order>[]): Planned<Plan, Order> {
  const { plan, refusals } = draftTurn(before, orders);
  placeTheRest(plan);
  return { plan, orders, refusals: refusals.length === 0 && orders.length > 0 ? wholeTurnFaults(plan) : refusals };
}

/** The lines alone, with no default filled in. */
export function draftTurn(before: Situation, orders: readonly OrderLine<Order>[]): Planned<Plan, Order> {
  const plan = new Plan(preludeTo(orders, before));
  const rank = ({ order }: OrderLine<Order>): number =>
    order.verb === 'garrison' ? -1 : Number(READ_LAST.includes(order.verb));
  const inTurn = joinSteps(
    orders.toSorted((a, b) => rank(a) - rank(b)),
    groundOf(plan),
  );
  return { plan, orders, refusals: planOrders(inTurn, TACTICS, (order, line) => VERBS.check(plan, order, line)) };
}

/** A transport obeys a second line only after a pause to load (T2). */
function groundOf(plan: Plan): Ground<Unit> {
  return {
    forceIn: (place) => plan.unmoved(place),
    routeOf: (unit, from, to) => plan.traveller(unit).lawfulRoutes(from, (route) => endOf(route) === to)[0],
    mayGoOn: (unit) => unit !== 'transport' && plan.world.figures(unit).move > 1,
  };
}
