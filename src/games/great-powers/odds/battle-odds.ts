/** Exact odds: a battle is two dice, and every pair is counted. */

import { type Odds, sizeOf, sum } from '../../../kit/index.ts';
import { type Clash, clash, type Engagement, otherSide, type Sides, seaClash } from '../rules/combat.ts';
import type { Tables } from '../world/tables.ts';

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
  const total = sum(ends.map(({ weight }) => weight));
  const mean = (value: (end: Clash) => number): number =>
    sum(ends.map(({ end, weight }) => weight * value(end))) / total;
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
