/** Exact odds: a battle is two dice, and every pair is counted. */

import { type ByRole, type Odds, oddsOver, opposite, sizeOf } from '../../../kit/index.ts';
import { type Clash, clash, type Engagement, seaClash } from '../rules/combat.ts';
import type { Tables } from '../world/scenario.ts';

function everyRoll([lowest, highest]: readonly [number, number]): ByRole<number>[] {
  const rolls: ByRole<number>[] = [];
  for (let attacker = lowest; attacker <= highest; attacker += 1) {
    for (let defender = lowest; defender <= highest; defender += 1) rolls.push({ attacker, defender });
  }
  return rolls;
}

/** The equally likely ends of a battle, in which a cornered loser loses all. */
export function battleEnds(tables: Tables, engagement: Engagement): Clash[] {
  return everyRoll(tables.battleRoll).map((rolls) => {
    const end = clash(tables, engagement, rolls);
    const loser = opposite(end.winner);
    if (!engagement.cornered[loser]) return end;
    return { ...end, losses: { ...end.losses, [loser]: sizeOf(engagement[loser].units) } };
  });
}

export function battleOdds(tables: Tables, engagement: Engagement): Odds {
  return oddsOver(battleEnds(tables, engagement));
}

export function seaOdds(tables: Tables, squadrons: ByRole<number>): Odds {
  return oddsOver(everyRoll(tables.navalRoll).map((rolls) => seaClash(squadrons, rolls)));
}
