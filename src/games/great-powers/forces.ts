/** Units and their combat power. Sums are kept in tenths, which makes them exact (G6). */

import { armyOf, familyOf, flagOf, type Position, powerOf, UNITS, type Units } from './position.ts';
import { governedBy } from './realm.ts';
import { NATIVES } from './scenario.ts';
import { hasProperty, known, type World } from './world.ts';

export const TROOPS = [...UNITS, 'native'] as const;
export type Troop = (typeof TROOPS)[number];
export type Troops = Partial<Record<Troop, number>>;

/** One side of a battle. */
export interface Force {
  /** A power, or the natives. */
  readonly holder: string;
  readonly units: Troops;
  /** The combat power of one unit of each kind. */
  readonly ratings: Readonly<Record<Troop, number>>;
}

export function inTenths(value: number): number {
  return Math.round(value * 10);
}

export function sizeOf(units: Troops): number {
  return TROOPS.reduce((size, troop) => size + (units[troop] ?? 0), 0);
}

export function withUnits(units: Troops, added: Troops, sign: 1 | -1 = 1): Troops {
  const sum: Troops = {};
  for (const troop of TROOPS) {
    const count = (units[troop] ?? 0) + sign * (added[troop] ?? 0);
    if (count > 0) sum[troop] = count;
  }
  return sum;
}

export function withoutUnits(units: Troops, removed: Troops): Troops {
  return withUnits(units, removed, -1);
}

/** A7 */
export function combatPower({ units, ratings }: Force): number {
  return TROOPS.reduce((sum, troop) => sum + (units[troop] ?? 0) * inTenths(ratings[troop]), 0) / 10;
}

/** B5, B8: the units that so many losses take. */
export function weakest({ units, ratings }: Force, losses: number): Units {
  const taken: Troops = {};
  let left = losses;
  for (const troop of TROOPS.toSorted((a, b) => ratings[a] - ratings[b])) {
    const count = Math.min(left, units[troop] ?? 0);
    if (count > 0) taken[troop] = count;
    left -= count;
  }
  return taken;
}

export function ratingsWith(world: World, militia: number, guard: number): Force['ratings'] {
  return { militia, guard, mercenary: world.tables.mercenaries.power, native: world.tables.natives.power };
}

export function armyForce(world: World, position: Position, army: string): Force {
  const { units, commander } = armyOf(position, army);
  const holder = flagOf(army);
  const ratings = ratingsWith(world, powerOf(position, holder).militiaPower, familyOf(position, commander).guardPower);
  return { holder, units, ratings };
}

export function nativeForce(world: World, natives: number): Force {
  return { holder: NATIVES, units: { native: natives }, ratings: ratingsWith(world, 0, 0) };
}

/** U3 */
export function militiaPowerAt(world: World, freedom: number): number {
  const band = world.tables.militiaPower.find((each) => each.minFreedom <= freedom && freedom <= each.maxFreedom);
  return known(band, `freedom ${freedom}`).power;
}

/** U6 */
export function guardPowerFor(world: World, position: Position, family: string): number {
  const isWarlike = governedBy(world, position, family).some((place) => hasProperty(world, place, 'warlike'));
  return world.tables.guardPower[isWarlike ? 'warlike' : 'normal'];
}
