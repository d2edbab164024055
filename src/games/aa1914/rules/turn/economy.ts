/** Paying for units, placing them and collecting income (sections P, I and U). */

import { plus, sum } from '../../../../kit/index.ts';
import { hitsOf } from '../../../axis-allies/index.ts';
import type { Force, Power } from '../../world/pieces.ts';
import { unitsIn } from '../plan/plan.ts';
import { regroup } from './landings.ts';
import type { Turn } from './turn.ts';

/** U2 */
const U_BOATS_HIT_ON = 2;
const U_BOAT_PREY: readonly Power[] = ['britain', 'usa'];

/** P1 */
export function payForPurchases(turn: Turn): void {
  if (turn.plan.purchases.length === 0) return;
  const units = unitsIn(turn.plan.purchases);
  const cost = turn.world.price(units);
  turn.now.pay(turn.mover, -cost);
  turn.record({ kind: 'bought', units, cost });
}

/** P3 to P6 */
export function placeNewUnits(turn: Turn): void {
  const { world, now, mover } = turn;
  const deliveries = new Map<string, Force>();
  for (const { line, units, place } of turn.plan.placements) {
    if (world.isSea(place) && !now.shipyardsOf(mover).includes(place)) {
      now.pay(mover, world.price(units));
      turn.setBack(line, 'refunded', units);
      turn.record({ kind: 'refunded', zone: place, units, amount: world.price(units) });
      continue;
    }
    const hasFallen = !world.isSea(place) && now.at(place).owner !== mover;
    if (hasFallen) turn.setBack(line, 'redirected', units);
    const depot = hasFallen ? world.capitalOf(mover) : place;
    deliveries.set(depot, plus(deliveries.get(depot), units));
  }
  for (const [place, units] of deliveries) {
    now.add(mover, place, units);
    turn.record({ kind: 'placed', place, raised: { [mover]: units } });
    regroup(turn, place, units);
  }
}

/** I1, K1 */
export function collectIncome(turn: Turn): void {
  const { now, mover } = turn;
  if (now.hasLostCapital(mover)) return;
  const sources = now.incomeOf(mover);
  const income = sum(sources.map(({ ipc }) => ipc));
  now.pay(mover, income);
  turn.record({ kind: 'income', sources });
  if (now.position.submarine_warfare && U_BOAT_PREY.includes(mover)) raidShipping(turn, income);
}

/** U2, US3 */
function raidShipping(turn: Turn, income: number): void {
  const { now, mover } = turn;
  const hunts = turn.world.files.map.submarine_warfare_zones.flatMap((zone) => {
    const count = now.forceOf('germany', zone).submarine ?? 0;
    const volleys = turn.fire('uboat', zone, [{ by: 'germany', unit: 'submarine', count, target: U_BOATS_HIT_ON }]);
    return volleys.map((volley) => ({ ...volley, zone }));
  });
  if (hunts.length === 0) return;
  const amount = Math.min(hitsOf(hunts), income);
  now.pay(mover, -amount);
  turn.record({ kind: 'u-boats', hunts, amount });
  if (amount > 0 && !now.isAtWar(mover)) {
    now.set({ usa_at_war: true });
    turn.record({ kind: 'america-joins', cause: 'submarines' });
  }
}
