/** Who throws a die, at what number, and what it can hit (C4, C5). */

import { countOf } from '../../../../kit/index.ts';
import type { Fire as AnyFire, Volley as AnyVolley } from '../../../axis-allies/index.ts';
import { weightOf } from '../../../axis-allies/index.ts';
import { DAMAGED, type Force, type Holder, isAircraft, isUnarmed, UNITS, type Unit } from '../../world/pieces.ts';
import type { World } from '../../world/world.ts';
import type { Piece } from '../piece.ts';
import { forceOfPieces } from '../piece.ts';

export type Fire = AnyFire<Holder, Unit>;
export type Volley = AnyVolley<Holder, Unit>;
export type Role = 'attack' | 'defence';
export const ROLES = ['attack', 'defence'] as const;
export const OPPONENT = { attack: 'defence', defence: 'attack' } as const;

/** C3, R2, R3: AA guns, interceptors and flak all hit on 1. */
export const LONG_SHOT = 1;
const SHOTS_PER_GUN = 3;

/** C4: each supporter raises one of the supported by 1. */
const SUPPORTS = [
  { boost: 'artillery', supporters: ['artillery'], supported: ['infantry', 'mech'] },
  { boost: 'escort', supporters: ['fighter', 'tank'], supported: ['tactical-bomber'] },
] as const;

/** One power's dice in a round, from its lowest hit number up. */
export function firesOf(world: World, by: Holder, force: Force, role: Role): Fire[] {
  const fires: Fire[] = [];
  for (const { boost, supporters, supported } of role === 'attack' ? SUPPORTS : []) {
    let support = countOf(force, supporters);
    for (const unit of support > 0 ? supported : []) {
      const count = Math.min(support, force[unit] ?? 0);
      if (count > 0) fires.push({ by, unit, count, target: Math.min(world.figures(unit).attack + 1, 6), boost });
      support -= count;
    }
  }
  const kinds = (Object.keys(force) as Unit[]).sort((a, b) => UNITS.indexOf(a) - UNITS.indexOf(b));
  for (const unit of kinds) {
    const count = (force[unit] ?? 0) - (fires.find((fire) => fire.unit === unit)?.count ?? 0);
    const target = world.figures(unit)[role];
    if (count > 0 && target > 0) fires.push({ by, unit, count, target });
  }
  return fires.sort((a, b) => a.target - b.target);
}

/** C3 */
export function antiAircraftShots(guns: number, aircraft: number): number {
  return Math.min(aircraft, guns * SHOTS_PER_GUN);
}

export function hasDestroyer(side: readonly Piece[]): boolean {
  return side.some((piece) => piece.unit === 'destroyer');
}

/** C5: what a unit's hits can't be put on. */
export type Blindness = 'aircraft' | 'submarines' | 'nothing';

export function blindnessOf(unit: Unit, sideHasDestroyer: boolean): Blindness {
  if (unit === 'submarine') return 'aircraft';
  return isAircraft(unit) && !sideHasDestroyer ? 'submarines' : 'nothing';
}

export function canSee(blindness: Blindness, target: Unit): boolean {
  if (blindness === 'aircraft') return !isAircraft(target);
  return blindness === 'nothing' || target !== 'submarine';
}

/** The targets that some unit of a side could hit. */
export function exposed(world: World, side: readonly Piece[], role: Role, targets: readonly Piece[]): readonly Piece[] {
  const isEscorted = hasDestroyer(side);
  const sights: Blindness[] = [];
  for (const { unit } of side) {
    if (world.figures(unit)[role] === 0) continue;
    const blindness = blindnessOf(unit, isEscorted);
    if (blindness === 'nothing') return targets;
    if (!sights.includes(blindness)) sights.push(blindness);
  }
  return targets.filter((target) => sights.some((blindness) => canSee(blindness, target.unit)));
}

/** Q3 */
export function weigh(world: World, pieces: readonly Piece[], role: Role): number {
  const livesOf = (unit: Unit): number => (DAMAGED[unit] ? 2 : Number(!isUnarmed(unit)));
  return weightOf(forceOfPieces(pieces), (unit) => ({ lives: livesOf(unit), fire: world.figures(unit)[role] }));
}
