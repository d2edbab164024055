/** G30 to G32: Japan's tokens against a fleet. */

import { idsOf, rankedBy } from '../../../../kit/index.ts';
import { DAMAGED, isSurfaceWarship, type Power } from '../../world/pieces.ts';
import type { Kamikaze } from '../../world/written-combat.ts';
import type { EventOf } from '../events.ts';
import { ofType, type Piece, without } from '../piece.ts';
import type { Plan } from '../plan/plan.ts';
import type { Step } from './step.ts';

/** G31 */
export const KAMIKAZE_HIT = 2;

/** G30: the zones in which tokens could be spent. `battles` are those in which the mover fights. */
export function kamikazeZones(plan: Plan, battles: readonly string[]): string[] {
  const { world, board, mover } = plan;
  const power = world.kamikazePower;
  if (!power || !board.position.kamikaze || !board.areEnemies(mover, power)) return [];
  const zones = idsOf(world.zones.filter((zone) => zone.kamikaze));
  return zones.filter((id) => (battles.includes(id) || plan.isLandingZone(id)) && kamikazeTargets(plan, id).length > 0);
}

/** G30 */
export function kamikazeTargets({ pieces }: Plan, zone: string): Piece[] {
  return pieces.own(zone).filter(({ unit }) => isSurfaceWarship(unit));
}

/** G31: every target is picked before any die is thrown. */
export function strikeShips(step: Step, by: Power, kamikazes: readonly Kamikaze[]): void {
  const picked: Piece[] = [];
  const runs = kamikazes.flatMap((kamikaze) => {
    const likes = without(ofType(kamikazeTargets(step.plan, kamikaze.zone), kamikaze.ship), picked);
    // Of like carriers, the one with most aboard is the better target.
    const [target] = rankedBy(likes, ({ load }) => load);
    if (target) picked.push(target);
    return target ? [{ ...kamikaze, target }] : [];
  });
  for (const { zone, ship, tokens, target } of runs) {
    const faces = step.roll('kamikaze', zone, by, tokens, KAMIKAZE_HIT);
    const result = takeKamikazes(target, faces.filter((face) => face <= KAMIKAZE_HIT).length);
    const left = Math.max(0, (step.now.position.kamikaze ?? 0) - tokens);
    step.now.set({ kamikaze: left });
    step.record({ kind: 'kamikaze', power: by, zone, ship, faces, result, left });
    step.destroy(result === 'sunk' ? [target] : [], zone);
  }
}

/** C5 */
function takeKamikazes(ship: Piece, hits: number): EventOf<'kamikaze'>['result'] {
  if (hits === 0) return 'missed';
  const wreck = hits === 1 && DAMAGED[ship.unit];
  if (wreck) ship.unit = wreck;
  return wreck ? 'damaged' : 'sunk';
}
