/** From a step's orders to its plan, or to the reasons why there is none (T3). */

import { MOST_FAULTS, type OrderLine, type Remark, refuse, type Verdict } from '../../../kit/index.ts';
import { type Ground, joinSteps, type Planned, planOrders } from '../../axis-allies/index.ts';
import type { Situation } from '../position/situation.ts';
import { type Order, TACTICS } from '../rules/order.ts';
import { forceOfPieces } from '../rules/piece.ts';
import { carryPassengers, landTheRest } from '../rules/plan/carriers.ts';
import { Plan } from '../rules/plan/plan.ts';
import { placeTheRest, refitShips } from '../rules/plan/purchases.ts';
import { combatMoveFaults, noncombatMoveFaults } from '../rules/plan/whole-step.ts';
import type { Unit } from '../world/pieces.ts';
import { VERBS } from './verbs/index.ts';
import { warningsFor } from './warnings.ts';

type Verbs = readonly Order['verb'][];

/** T2 */
const COMBAT_ONLY: Verbs = ['buy', 'repair', 'raid', ...TACTICS];

export function check(situation: Situation, orders: readonly OrderLine<Order>[]): Verdict {
  const { plan, refusals } = planStep(situation, orders);
  return { refusals, warnings: refusals.length > 0 ? [] : warningsFor(situation, plan, orders) };
}

export function planStep(before: Situation, orders: readonly OrderLine<Order>[]): Planned<Plan, Order> {
  const { plan, refusals: ofLines } = draftStep(before, orders);
  const refusals = [...ofLines];
  // Past so many faults some lines are unchecked, so the step as a whole can't be judged.
  if (refusals.length > MOST_FAULTS) return { plan, orders, refusals };
  if (before.isCombatStep) return { plan, orders, refusals: oncePerLine([...refusals, ...combatMoveFaults(plan)]) };

  placeTheRest(plan);
  refusals.push(...noncombatMoveFaults(plan));
  if (refusals.length === 0) landTheRest(plan);
  return { plan, orders, refusals: oncePerLine(refusals) };
}

/** The lines alone, with no default filled in. */
export function draftStep(before: Situation, orders: readonly OrderLine<Order>[]): Planned<Plan, Order> {
  const plan = new Plan(before);
  const refusals = planOrders(inTurn(plan, orders), TACTICS, (order, line) => {
    if (before.isCombatStep && order.verb === 'place') refuse('aa1940.noncombat-step-only', {}, 'T2');
    if (!before.isCombatStep && COMBAT_ONLY.includes(order.verb)) refuse('aa1940.combat-step-only', {}, 'T2');
    VERBS.check(plan, order, line);
  });
  return { plan, orders, refusals };
}

/** Gives the lines in the order in which they are read, and does what falls between them. */
function* inTurn(plan: Plan, orders: readonly OrderLine<Order>[]): Generator<OrderLine<Order>> {
  const linesOf = (...verbs: Verbs): OrderLine<Order>[] => orders.filter(({ order }) => verbs.includes(order.verb));
  yield* linesOf('declare');
  yield* linesOf('repair', 'buy');
  refitShips(plan);
  yield* joinSteps([...linesOf('garrison'), ...linesOf('move', 'raid', 'ship', 'load', 'unload')], groundOf(plan));
  carryPassengers(plan);
  // Q8: whether there is a battle to ask about may hang on an `attack` further down.
  yield* linesOf(...TACTICS.filter((verb) => verb !== 'ask'));
  yield* linesOf('ask', 'continue', 'kamikaze');
  yield* linesOf('place', 'bid');
}

/** A transport obeys any number of lines as it is. */
function groundOf(plan: Plan): Ground<Unit> {
  const { world, terrain } = plan;
  return {
    forceIn: (place) => forceOfPieces(plan.freeIn(place)),
    routeOf: (unit, from, to) => terrain.reach(unit, from, world.figures(unit).move + 1, to).get(to),
    mayGoOn: (unit) => unit !== 'transport' && world.figures(unit).move > 1,
  };
}

function oncePerLine(refusals: readonly Remark[]): Remark[] {
  const firsts = new Map(refusals.toReversed().map((refusal) => [refusal.line, refusal]));
  return [...firsts.values()].sort((a, b) => (a.line ?? 0) - (b.line ?? 0));
}
