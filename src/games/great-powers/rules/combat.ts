/** The arithmetic of battle. The resolver gives it two dice, and the odds give it every pair, so they can't differ. */

import { type Dice, sizeOf, type Throw } from '../../../kit/index.ts';
import { inTenths, NATIVES } from '../world/pieces.ts';
import type { Tables } from '../world/tables.ts';
import { type Combatant, combatPower } from './combatants.ts';

export interface Sides<T> {
  readonly attacker: T;
  readonly defender: T;
}
export type Side = keyof Sides<unknown>;

export interface Engagement extends Sides<Combatant> {
  readonly isLanding: boolean;
  /** Which side would have nowhere to retreat (M7, B6, B9). */
  readonly cornered: Sides<boolean>;
}

export interface Clash {
  readonly winner: Side;
  readonly strengths: Sides<number>;
  /** In units or squadrons. */
  readonly losses: Sides<number>;
}

export function otherSide(side: Side): Side {
  return side === 'attacker' ? 'defender' : 'attacker';
}

function fromWinner<T>(winner: Side, won: T, lost: T): Sides<T> {
  return winner === 'attacker' ? { attacker: won, defender: lost } : { attacker: lost, defender: won };
}

/** B1 to B4, B8. The losses are those of the fight itself, before any retreat. */
export function clash(tables: Tables, engagement: Engagement, rolls: Sides<number>): Clash {
  const penalty = engagement.isLanding ? tables.landingPenalty : 0;
  const exact = {
    attacker: inTenths(combatPower(engagement.attacker) - penalty + rolls.attacker),
    defender: inTenths(combatPower(engagement.defender) + rolls.defender),
  };
  const winner = exact.attacker > exact.defender ? 'attacker' : 'defender';
  const loser = otherSide(winner);
  const column = lossColumn(tables, exact[winner], exact[loser]);
  const beaten = engagement[loser];
  const winnerLosses = Math.min(column.winner, sizeOf(engagement[winner].units) - 1);
  const loserLosses = beaten.holder === NATIVES ? sizeOf(beaten.units) : Math.min(column.loser, sizeOf(beaten.units));
  return {
    winner,
    strengths: { attacker: exact.attacker / 10, defender: exact.defender / 10 },
    losses: fromWinner(winner, winnerLosses, loserLosses),
  };
}

function lossColumn({ losses }: Tables, winner: number, loser: number): Tables['losses'][number] {
  const ratio = loser > 0 ? winner / loser : Number.POSITIVE_INFINITY;
  return losses.findLast((column, index) => index === 0 || ratio >= column.minRatio) as Tables['losses'][number];
}

/** N3 */
export function seaClash(squadrons: Sides<number>, rolls: Sides<number>): Clash {
  const strengths = { attacker: squadrons.attacker + rolls.attacker, defender: squadrons.defender + rolls.defender };
  const winner = strengths.attacker > strengths.defender ? 'attacker' : 'defender';
  const sunk = squadrons[otherSide(winner)];
  const winnerLosses = Math.min(Math.floor(sunk / 2), squadrons[winner] - 1);
  return { winner, strengths, losses: fromWinner(winner, winnerLosses, sunk) };
}

export function dieOf([lowest, highest]: readonly [number, number]): Pick<Throw, 'min' | 'sides'> {
  return { min: lowest, sides: highest - lowest + 1 };
}

/** B1, N3: one die a side, the attacker's first. */
export function rollForSides(dice: Dice, die: Omit<Throw, 'by'>, by: Sides<string>): Sides<number> {
  return { attacker: dice.rollOne({ ...die, by: by.attacker }), defender: dice.rollOne({ ...die, by: by.defender }) };
}
