/** Who fires at what at sea, and who sinks (section S). The dice and the odds both use it. */

import { countOf, forceOf, minusForces, only, plusForces, pooled, withForce } from '../../../../kit/index.ts';
import { type Heft, headcount, type Submerging, weightOf } from '../../../axis-allies/index.ts';
import { DAMAGED, ESCORTS, type Fire, type Forces, type Piece, type Power, WARSHIPS } from '../../world/pieces.ts';
import type { World } from '../../world/world.ts';
import type { SeaTactics } from '../../world/written-combat.ts';
import { fireOf } from './land.ts';
import { type Field, shareHits } from './sharing.ts';

/** What one round does to one side. */
export interface FleetDamage {
  /** Battleships that took their first hit. */
  readonly damaged: Forces;
  readonly sunk: Forces;
  /** S4: the submarines that survived the round and left the battle. */
  readonly submerged: Forces;
  /** The ships still in the battle. */
  readonly left: Forces;
}

export function warshipCount(fleet: Forces): number {
  return countOf(pooled(fleet), WARSHIPS);
}

/** S2, S4. `diving` are the powers whose submarines submerge this round. */
export function fleetFire(world: World, fleet: Forces, role: 'attack' | 'defence', diving: readonly Power[]): Fire[] {
  return world
    .holdersOf(fleet)
    .flatMap((by) =>
      WARSHIPS.flatMap((ship) =>
        ship === 'submarine' && diving.includes(by) ? [] : fireOf(world, by, ship, fleet[by]?.[ship] ?? 0, role),
      ),
    );
}

/** D5: whether defending submarines submerge, in a round that starts with this fleet. Unanswered, `ask` is `alone` (Q19). */
export function dives(policy: Submerging, fleet: Forces): boolean {
  return policy === 'always' || (policy !== 'never' && countOf(pooled(fleet), ESCORTS) === 0);
}

/** Q3, Q18 */
export function fleetWeight(world: World, fleet: Forces, role: 'attack' | 'defence'): number {
  const heftOf = (ship: Piece): Heft => ({
    lives: ship === 'battleship' ? 2 : 1,
    fire: world.figures(ship)[role] ?? 0,
  });
  return weightOf(only(pooled(fleet), WARSHIPS), heftOf);
}

/** S3, S5 */
export function hitFleet(field: Field, fleet: Forces, hits: number, diving: readonly Power[]): FleetDamage {
  const damaged = shareHits(field, fleet, hits, () => ['battleship']);
  let left = plusForces(minusForces(fleet, damaged), asDamaged(field, damaged));
  let sunk: Forces = {};
  const surfaced = (power: Power): readonly Piece[] =>
    field.choices.warshipLosses(power, field.place).filter((ship) => ship !== 'submarine' || !diving.includes(power));
  for (const exposedOf of [surfaced, (): Piece[] => ['submarine'], (): Piece[] => ['transport']]) {
    const lost = shareHits(field, left, hits - headcount(damaged) - headcount(sunk), exposedOf);
    sunk = plusForces(sunk, lost);
    left = minusForces(left, lost);
  }
  const submerged = diving.reduce<Forces>((all, power) => withForce(all, power, only(left[power], ['submarine'])), {});
  return { damaged, sunk, submerged, left: minusForces(left, submerged) };
}

export function asDamaged(field: Field, battleships: Forces): Forces {
  const powers = field.world.holdersOf(battleships);
  return Object.fromEntries(powers.map((power) => [power, forceOf(DAMAGED, battleships[power]?.battleship)]));
}

/** S6: whether the attacker's orders end the battle after this round. */
export function breaksOff({ rounds = Infinity, until = 0 }: SeaTactics, round: number, warshipsLeft: number): boolean {
  return round >= rounds || warshipsLeft <= until;
}
