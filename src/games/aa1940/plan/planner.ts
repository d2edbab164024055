/** From a step's orders to its plan, or to the reasons why there is none (T3). */

import { phrase } from '../../../base/phrase.ts';
import type { OrderLine, Remark } from '../../../kit/contract.ts';
import type { Phase, Position } from '../board/position.ts';
import type { World } from '../board/world.ts';
import { isTurnOrder, type Movement, type Order, type TurnOrder } from '../orders/order.ts';
import { faultOf, refuse } from '../shared/refusal.ts';
import { planTactic } from './attacks.ts';
import { carryPassengers, landTheRest } from './carriers.ts';
import { planMove } from './moves.ts';
import { Placement } from './placement.ts';
import { Plan } from './plan.ts';
import { planDeclaration, planPurchase, planRepair, refitShips } from './preparations.ts';
import { planLoad, planShipment, planUnload } from './transports.ts';
import { combatMoveFaults, noncombatMoveFaults } from './whole-step.ts';

type Verb = TurnOrder['verb'];

const TACTICS: readonly Verb[] = ['attack', 'ignore', 'bombard', 'retreat', 'dive', 'keep'];
const ONLY_IN: Readonly<Record<Phase, readonly Verb[]>> = {
  combat: ['buy', 'repair', 'raid', ...TACTICS],
  noncombat: ['place'],
};

export interface PlannedStep {
  readonly plan: Plan;
  readonly refusals: readonly Remark[];
}

export function planStep(world: World, position: Position, orders: readonly OrderLine<Order>[]): PlannedStep {
  const plan = new Plan(world, position);
  const refusals: Remark[] = [];
  const unreached = new Set<string>();
  const judge = (verbs: readonly Verb[], act: (line: number, order: TurnOrder) => void): void => {
    for (const { number, order } of orders) {
      if (!isTurnOrder(order) || !verbs.includes(order.verb)) continue;
      const fault = faultOf(number, () => act(number, inItsStep(position.phase, order)));
      if (fault && 'from' in order) unreached.add(order.to);
      // A tactic for a battle whose troops were refused their move is no second fault.
      const followsFromAnother = TACTICS.includes(order.verb) && 'place' in order && unreached.has(order.place ?? '');
      if (fault && !followsFromAnother) refusals.push(fault);
    }
  };
  const planLine = (line: number, order: TurnOrder): void => planOrder(plan, line, order);

  judge(['declare'], planLine);
  judge(['repair', 'buy'], planLine);
  refitShips(plan);
  judge(['move', 'raid', 'ship', 'load', 'unload'], planLine);
  carryPassengers(plan);
  judge(TACTICS, planLine);
  const placement = new Placement(plan);
  judge(['place'], (line, order) => order.verb === 'place' && placement.place(line, order));
  if (plan.board.isCombatStep) return { plan, refusals: oncePerLine([...refusals, ...combatMoveFaults(plan)]) };

  placement.placeTheRest();
  refusals.push(...noncombatMoveFaults(plan));
  if (refusals.length === 0) landTheRest(plan);
  return { plan, refusals: oncePerLine(refusals) };
}

/** Any order but a placement. */
export function planOrder(plan: Plan, line: number, order: TurnOrder): void {
  if ('from' in order) planMovement(plan, line, order);
  else if (order.verb === 'declare') planDeclaration(plan, line, order);
  else if (order.verb === 'buy') planPurchase(plan, order);
  else if (order.verb === 'repair') planRepair(plan, order);
  else if (order.verb !== 'pass' && order.verb !== 'place') planTactic(plan, line, order);
}

function planMovement(plan: Plan, line: number, order: Movement): void {
  if (order.verb === 'ship') planShipment(plan, line, order);
  else if (order.verb === 'load') planLoad(plan, line, order);
  else if (order.verb === 'unload') planUnload(plan, line, order);
  else planMove(plan, line, order);
}

/** T2 */
function inItsStep(phase: Phase, order: TurnOrder): TurnOrder {
  if (phase === 'combat' && ONLY_IN.noncombat.includes(order.verb)) refuse(phrase('aa1940.noncombat-step-only'), 'T2');
  if (phase === 'noncombat' && ONLY_IN.combat.includes(order.verb)) refuse(phrase('aa1940.combat-step-only'), 'T2');
  return order;
}

function oncePerLine(refusals: readonly Remark[]): Remark[] {
  const firsts = new Map(refusals.toReversed().map((refusal) => [refusal.line, refusal]));
  return [...firsts.values()].sort((a, b) => (a.line ?? 0) - (b.line ?? 0));
}
