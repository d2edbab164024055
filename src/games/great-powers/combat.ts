/** The arithmetic of battle. The resolver gives it two dice, and the odds give it every pair, so they can't differ. */

import type { Odds } from '../../kit/views.ts';
import { combatPower, type Force, inTenths, sizeOf } from './forces.ts';
import { NATIVES } from './scenario.ts';
import type { Tables } from './tables.ts';

export interface Sides<T> {
  readonly attacker: T;
  readonly defender: T;
}
export type Side = keyof Sides<unknown>;

export interface Engagement extends Sides<Force> {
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

function everyRoll([lowest, highest]: readonly [number, number]): Sides<number>[] {
  const rolls: Sides<number>[] = [];
  for (let attacker = lowest; attacker <= highest; attacker += 1) {
    for (let defender = lowest; defender <= highest; defender += 1) rolls.push({ attacker, defender });
  }
  return rolls;
}

/** The equally likely ends of a battle, in which a cornered loser loses all. */
export function battleEnds(tables: Tables, engagement: Engagement): Clash[] {
  return everyRoll(tables.battleRoll).map((rolls) => {
    const end = clash(tables, engagement, rolls);
    const loser = otherSide(end.winner);
    if (!engagement.cornered[loser]) return end;
    return { ...end, losses: { ...end.losses, [loser]: sizeOf(engagement[loser].units) } };
  });
}

export interface WeightedEnd {
  readonly end: Clash;
  readonly weight: number;
}

export function weightedOdds(ends: readonly WeightedEnd[]): Odds {
  const total = ends.reduce((sum, { weight }) => sum + weight, 0);
  const mean = (value: (end: Clash) => number): number =>
    ends.reduce((sum, { end, weight }) => sum + weight * value(end), 0) / total;
  return {
    win: mean((end) => Number(end.winner === 'attacker')),
    hold: mean((end) => Number(end.winner === 'defender')),
    mutual: 0,
    undecided: 0,
    attackerLosses: mean((end) => end.losses.attacker),
    defenderLosses: mean((end) => end.losses.defender),
  };
}

export function battleOdds(tables: Tables, engagement: Engagement): Odds {
  return weightedOdds(battleEnds(tables, engagement).map((end) => ({ end, weight: 1 })));
}

export function seaOdds(tables: Tables, squadrons: Sides<number>): Odds {
  return weightedOdds(everyRoll(tables.navalRoll).map((rolls) => ({ end: seaClash(squadrons, rolls), weight: 1 })));
}
