/** The two sides of a battle that one of them must win. */

import { sum } from '../../base/collections.ts';
import type { Odds } from '../views.ts';

export const ROLES = ['attacker', 'defender'] as const;
export type Role = (typeof ROLES)[number];
export type ByRole<T> = Readonly<Record<Role, T>>;

export function opposite(role: Role): Role {
  return role === 'attacker' ? 'defender' : 'attacker';
}

export function fromWinner<T>(winner: Role, won: T, lost: T): ByRole<T> {
  return winner === 'attacker' ? { attacker: won, defender: lost } : { attacker: lost, defender: won };
}

export interface BattleEnd {
  readonly winner: Role;
  readonly losses: ByRole<number>;
  /** How likely it is beside the others. Default: 1. */
  readonly weight?: number;
}

/** Exact odds, from every way that the battle can end. */
export function oddsOver(ends: readonly BattleEnd[]): Odds {
  const total = sum(ends.map(({ weight = 1 }) => weight));
  const mean = (value: (end: BattleEnd) => number): number =>
    sum(ends.map((end) => (end.weight ?? 1) * value(end))) / total;
  return {
    win: mean(({ winner }) => Number(winner === 'attacker')),
    hold: mean(({ winner }) => Number(winner === 'defender')),
    mutual: 0,
    undecided: 0,
    attackerLosses: mean(({ losses }) => losses.attacker),
    defenderLosses: mean(({ losses }) => losses.defender),
  };
}
