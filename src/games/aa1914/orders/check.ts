/** From a turn's orders to its plan, or to the reasons why there is none (G5). */

import type { OrderClass, Seat } from '../../../kit/index.ts';
import { endOf, type OrderLine, type Verdict } from '../../../kit/index.ts';
import { type Ground, joinSteps, type Planned, planOrders } from '../../axis-allies/index.ts';
import type { Situation } from '../position/situation.ts';
import type { Order } from '../rules/order.ts';
import { Plan } from '../rules/plan/plan.ts';
import { preludeTo } from '../rules/plan/prelude.ts';
import { placeTheRest } from '../rules/plan/purchases.ts';
import { wholeTurnFaults } from '../rules/plan/whole-turn.ts';
import { answerFaults } from '../rules/resolve.ts';
import type { Power, Unit } from '../world/pieces.ts';
import { VERBS } from './verbs/index.ts';
import { warningsFor } from './warnings.ts';

const TACTICS = ['attack', 'abort', 'ask'] as const;
/** A garrison is read before the moves. Some orders refer to what others do, so they are read after them. */
const READ_AT: Partial<Record<Order['verb'], number>> = { garrison: -1, place: 1, attack: 1, abort: 1, ask: 2 };

export function check(situation: Situation, seat: Seat, orders: readonly OrderLine<Order>[]): Verdict {
  if (situation.position.question) return { refusals: answerFaults(situation, seat, orders), warnings: [] };
  const { plan, refusals } = planTurn(situation, orders);
  return { refusals, warnings: refusals.length > 0 ? [] : warningsFor(plan) };
}

/** Q1: while a seat is asked, its `submerge` lines are answers, whatever they say. */
export function classify(situation: Situation, seat: Power, orders: readonly Order[]): OrderClass[] {
  const isAsked = situation.askedOf(seat) !== undefined;
  return orders.map((order) => {
    const isStanding = VERBS.isStanding(order, situation, seat) && !(isAsked && order.verb === 'submerge');
    if (isStanding) return 'standing';
    return isAsked ? 'answer' : 'turn';
  });
}

/** Q18, Q19: any sea battle may bring a question, since `submerge ask` is secret. */
export function mayStopToAsk(before: Situation, orders: readonly OrderLine<Order>[]): boolean {
  if (before.position.question) return true;
  return before.asks && planTurn(before, orders).plan.seaBattles().length > 0;
}

export function planTurn(before: Situation, orders: readonly OrderLine<Order>[]): Planned<Plan, Order> {
  const { plan, refusals } = draftTurn(before, orders);
  placeTheRest(plan);
  return { plan, orders, refusals: refusals.length === 0 && orders.length > 0 ? wholeTurnFaults(plan) : refusals };
}

/** The lines alone, with no default filled in. */
export function draftTurn(before: Situation, orders: readonly OrderLine<Order>[]): Planned<Plan, Order> {
  const plan = new Plan(preludeTo(orders, before));
  const rank = ({ order }: OrderLine<Order>): number => READ_AT[order.verb] ?? 0;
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
