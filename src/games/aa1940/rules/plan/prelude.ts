/** What comes before any move: declarations, and the repair of ships (sections P and B). */

import { forceOf, minus, only, plus, sizeOf, sumOf, withForce } from '../../../../kit/index.ts';
import type { Situation } from '../../position/situation.ts';
import { isDamaged, repaired, SHIPS } from '../../world/pieces.ts';
import type { Plan } from './plan.ts';

/** P2 to P4: whether the mover may declare war in the step that is due. */
export function mayDeclare(now: Situation): boolean {
  const { declares_from, late_declaration } = now.world.home(now.mover);
  const { round } = now.position;
  return now.isCombatStep ? round >= declares_from || now.isProvoked(now.mover) : round === late_declaration;
}

/** B3 */
export function refitShips({ board, world, mover, events }: Plan): void {
  if (!board.isCombatStep || board.hasLostCapital(mover)) return;
  const wrecks = SHIPS.filter(isDamaged);
  for (const { id: zone } of world.zones) {
    const fleet = board.forceOf(mover, zone);
    const damaged = only(fleet, wrecks);
    if (sizeOf(damaged) === 0 || !board.hasHarbour(zone)) continue;
    const force = sumOf(wrecks.map((unit) => forceOf(repaired(unit), damaged[unit] ?? 0)));
    board.change(zone, { units: withForce(board.at(zone).units, mover, plus(minus(fleet, damaged), force)) });
    events.push({ kind: 'refitted', zone, force });
  }
}
