/** What happens before a turn's first order: repairs, and a war that the orders themselves begin. */

import { forceOf, type OrderLine } from '../../../../kit/index.ts';
import { Draft } from '../../position/draft.ts';
import type { Situation } from '../../position/situation.ts';
import { DAMAGED, type Piece, type Power } from '../../world/pieces.ts';
import type { Order } from '../order.ts';

interface Repair {
  readonly zone: string;
  readonly count: number;
}

export interface Prelude {
  readonly repairs: readonly Repair[];
  /** US4 */
  readonly provokesAmerica: boolean;
  /** With both of them in force. */
  readonly start: Situation;
}

export function preludeTo(orders: readonly OrderLine<Order>[], before: Situation): Prelude {
  const { mover } = before;
  const provokesAmerica = orders.some(({ order }) => provokes(before, order));
  const repairs = repairsDue(before, mover);
  if (!provokesAmerica && repairs.length === 0) return { repairs, provokesAmerica, start: before };

  const start = new Draft(before.world, before.position);
  if (provokesAmerica) start.set({ usa_at_war: true });
  for (const { zone, count } of repairs) {
    start.remove(mover, zone, forceOf<Piece>(DAMAGED, count));
    start.add(mover, zone, forceOf<Piece>('battleship', count));
  }
  return { repairs, provokesAmerica, start };
}

/** US4: whether an order attacks the neutral United States. */
function provokes(before: Situation, order: Order): boolean {
  const { world, mover } = before;
  if (before.isAtWar('usa') || world.sideOf(mover) === world.sideOf('usa')) return false;
  if ('to' in order) return order.to === world.capitalOf('usa');
  if (order.verb !== 'attack' || !world.isSea(order.place) || !before.at(order.place).units.usa) return false;
  return order.tactics.includingUsa === true || !before.hasEnemies(order.place, mover);
}

/** P2 */
function repairsDue(before: Situation, mover: Power): Repair[] {
  const docks = before.world.bases.filter(
    (base) => before.forceOf(mover, base.zone)[DAMAGED] && before.areFriends(mover, base.power) && before.works(base),
  );
  const zones = new Set(docks.map((base) => base.zone));
  return [...zones].map((zone) => ({ zone, count: before.forceOf(mover, zone)[DAMAGED] ?? 0 }));
}
