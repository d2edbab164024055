/** From a turn's orders to its plan, or to the reasons why there is none (G5). */

import type { OrderLine, Remark } from '../../../kit/contract.ts';
import { forceOf } from '../../axis-allies/force.ts';
import { faultOf, refuse } from '../../axis-allies/refusal.ts';
import { Draft } from '../board/draft.ts';
import { DAMAGED, type Piece, type Power } from '../board/pieces.ts';
import type { Position } from '../board/position.ts';
import { Situation } from '../board/situation.ts';
import type { World } from '../board/world.ts';
import type { Order, Verb } from '../orders/order.ts';
import { standingFault } from '../orders/standing.ts';
import { planAbort, planAttack } from './battles.ts';
import { planLoad, planShipment } from './boarding.ts';
import { planMove } from './moves.ts';
import { Plan } from './plan.ts';
import { placeTheRest, planPlacement, planPurchase } from './purchases.ts';
import { planUnload } from './unloading.ts';
import { wholeTurnFaults } from './whole-turn.ts';

export interface Repair {
  readonly zone: string;
  readonly count: number;
}

export interface PlannedTurn {
  readonly plan: Plan;
  readonly repairs: readonly Repair[];
  /** US4 */
  readonly provokesAmerica: boolean;
  readonly refusals: readonly Remark[];
}

/** These orders refer to what the others do, so they are read after them, wherever they are written. */
const READ_LAST: readonly Verb[] = ['place', 'attack', 'abort'];

export function planTurn(world: World, position: Position, orders: readonly OrderLine<Order>[]): PlannedTurn {
  const mover = position.turn;
  const before = new Situation(world, position);
  const provokesAmerica = orders.some(({ order }) => provokes(before, mover, order));
  const repairs = repairsDue(before, mover);
  const plan = new Plan(
    mover,
    provokesAmerica || repairs.length > 0 ? prepared(before, repairs, provokesAmerica) : before,
  );

  const refusals: Remark[] = [];
  const unreached = new Set<string>();
  const isLast = ({ order }: OrderLine<Order>): number => Number(READ_LAST.includes(order.verb));
  for (const { number, order } of orders.toSorted((a, b) => isLast(a) - isLast(b))) {
    const fault = faultOf(number, () => planOrder(plan, number, order));
    if (!fault) continue;
    if ('to' in order) unreached.add(order.to);
    // An attack whose troops were refused their move is no second fault.
    const followsFromAnother = (order.verb === 'attack' || order.verb === 'abort') && unreached.has(order.place);
    if (!followsFromAnother) refusals.push(fault);
  }
  placeTheRest(plan);
  if (refusals.length === 0 && orders.length > 0) refusals.push(...wholeTurnFaults(plan));
  return { plan, repairs, provokesAmerica, refusals };
}

export function planOrder(plan: Plan, line: number, order: Order): void {
  if (order.verb === 'buy') planPurchase(plan, line, order);
  if (order.verb === 'place') planPlacement(plan, line, order);
  if (order.verb === 'move') planMove(plan, line, order);
  if (order.verb === 'ship') planShipment(plan, line, order);
  if (order.verb === 'load') planLoad(plan, line, order);
  if (order.verb === 'unload') planUnload(plan, line, order);
  if (order.verb === 'attack') planAttack(plan, line, order);
  if (order.verb === 'abort') planAbort(plan, line, order);
  if (order.verb === 'sponsor' || order.verb === 'award') {
    const fault = standingFault(plan.start.world, plan.mover, order);
    if (fault) refuse(fault, order.verb === 'sponsor' ? 'D3' : 'D4');
    plan.picks.push({ ...order, line });
  }
}

/** US4: whether an order attacks the neutral United States. */
function provokes(before: Situation, mover: Power, order: Order): boolean {
  const { world } = before;
  if (before.isAtWar('usa') || world.sideOf(mover) === world.sideOf('usa')) return false;
  if ('to' in order) return order.to === world.capitalOf('usa');
  if (order.verb !== 'attack' || !world.isSea(order.place) || !before.at(order.place).units.usa) return false;
  return order.tactics.includingUsa === true || !before.hasEnemies(order.place, mover);
}

/** P2 */
export function repairsDue(before: Situation, mover: Power): Repair[] {
  const docks = before.world.bases.filter(
    (base) => before.forceOf(mover, base.zone)[DAMAGED] && before.areFriends(mover, base.power) && before.works(base),
  );
  const zones = new Set(docks.map((base) => base.zone));
  return [...zones].map((zone) => ({ zone, count: before.forceOf(mover, zone)[DAMAGED] ?? 0 }));
}

function prepared({ world, position }: Situation, repairs: readonly Repair[], provokesAmerica: boolean): Situation {
  const start = new Draft(world, position);
  if (provokesAmerica) start.set({ usa_at_war: true });
  for (const { zone, count } of repairs) {
    start.remove(position.turn, zone, forceOf<Piece>(DAMAGED, count));
    start.add(position.turn, zone, forceOf<Piece>('battleship', count));
  }
  return start;
}
