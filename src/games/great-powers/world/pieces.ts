/** The things that the rules name. A scenario gives their figures. */

import type { Force as AnyForce } from '../../../kit/index.ts';

/** Whoever holds a force that is no power's. */
export const NATIVES = 'natives';

/** What an army is made of, in the order in which units of equal power fall (B8). */
export const UNITS = ['militia', 'mercenary', 'guard'] as const;
export type Unit = (typeof UNITS)[number];

export const TROOPS = [...UNITS, 'native'] as const;
export type Troop = (typeof TROOPS)[number];
export type Force = AnyForce<Troop>;

export const BUILDINGS = ['port', 'road', 'temple'] as const;
export const IMPROVEMENTS = [...BUILDINGS, 'post'] as const;
export type Improvement = (typeof IMPROVEMENTS)[number];
export type Work = Improvement | 'games';

export function armyId(power: string, number: number): string {
  return `${power}-${number}`;
}

export function flagOf(army: string): string {
  return army.slice(0, army.lastIndexOf('-'));
}

export function numberOf(army: string): number {
  return Number(army.slice(army.lastIndexOf('-') + 1));
}

/** G6: sums are kept in tenths, which makes them exact. */
export function inTenths(value: number): number {
  return Math.round(value * 10);
}
