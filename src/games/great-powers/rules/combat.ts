/** The arithmetic of battle. The resolver gives it two dice, and the odds give it every pair, so they can't differ. */

import type { BattleEnd, ByRole, Odds } from '../../../kit/index.ts';
import { fromWinner, oddsOver, opposite, sizeOf, worthOf } from '../../../kit/index.ts';
import { hasHostileNatives, type Situation } from '../position/situation.ts';
import { type Force, flagOf, inTenths, NATIVES, TROOPS, type Troop } from '../world/pieces.ts';
import type { Tables } from '../world/scenario.ts';

/** One side of a battle. */
export interface Combatant {
  /** A power, or the natives. */
  readonly holder: string;
  readonly units: Force;
  /** The combat power of one unit of each kind. */
  readonly ratings: Readonly<Record<Troop, number>>;
}

/** A7 */
export function combatPower({ units, ratings }: Combatant): number {
  return worthOf(units, (troop) => inTenths(ratings[troop])) / 10;
}

/** B5, B8: the units that so many losses take. */
export function weakest({ units, ratings }: Combatant, losses: number): Force {
  const taken: Partial<Record<Troop, number>> = {};
  let left = losses;
  for (const troop of TROOPS.toSorted((a, b) => ratings[a] - ratings[b])) {
    const count = Math.min(left, units[troop] ?? 0);
    if (count > 0) taken[troop] = count;
    left -= count;
  }
  return taken;
}

export function ratingsWith(tables: Tables, militia: number, guard: number): Combatant['ratings'] {
  return { militia, guard, mercenary: tables.mercenaries.power, native: tables.natives.power };
}

export function combatantOf(now: Situation, army: string): Combatant {
  const { units, commander } = now.army(army);
  const holder = flagOf(army);
  const ratings = ratingsWith(now.tables, now.power(holder).militiaPower, now.family(commander).guardPower);
  return { holder, units, ratings };
}

/** M5: whom an army of this power would have to fight first in a province. */
export function defenderOf(now: Situation, place: string, power: string): Combatant | undefined {
  const army = now.armyAt(place, power);
  if (army) return combatantOf(now, army);
  return hasHostileNatives(now.province(place), power) ? nativesOf(now, place) : undefined;
}

export function nativesOf(now: Situation, place: string): Combatant {
  return { holder: NATIVES, units: { native: now.province(place).natives }, ratings: ratingsWith(now.tables, 0, 0) };
}

export interface Engagement extends ByRole<Combatant> {
  readonly isLanding: boolean;
  /** Which side would have nowhere to retreat (M7, B6, B9). */
  readonly cornered: ByRole<boolean>;
}

/** The losses are in units or squadrons. */
export interface Clash extends BattleEnd {
  readonly strengths: ByRole<number>;
}

/** B1 to B4, B8. The losses are those of the fight itself, before any retreat. */
export function clash(tables: Tables, engagement: Engagement, rolls: ByRole<number>): Clash {
  const penalty = engagement.isLanding ? tables.landingPenalty : 0;
  const exact = {
    attacker: inTenths(combatPower(engagement.attacker) - penalty + rolls.attacker),
    defender: inTenths(combatPower(engagement.defender) + rolls.defender),
  };
  const winner = exact.attacker > exact.defender ? 'attacker' : 'defender';
  const loser = opposite(winner);
  const column = lossColumn(tables, exact[winner], exact[loser]);
  const beaten = engagement[loser];
  const winnerLosses = Math.min(column.winner, sizeOf(engagement[winner].units) - 1);
  const loserLosses = beaten.holder === NATIVES ? sizeOf(beaten.units) : Math.min(column.loser, sizeOf(beaten.units));
  const strengths = { attacker: exact.attacker / 10, defender: exact.defender / 10 };
  return { winner, strengths, losses: fromWinner(winner, winnerLosses, loserLosses) };
}

function lossColumn({ losses }: Tables, winner: number, loser: number): Tables['losses'][number] {
  const ratio = loser > 0 ? winner / loser : Number.POSITIVE_INFINITY;
  return losses.findLast((column, index) => index === 0 || ratio >= column.minRatio) as Tables['losses'][number];
}

/** N3 */
export function seaClash(squadrons: ByRole<number>, rolls: ByRole<number>): Clash {
  const strengths = { attacker: squadrons.attacker + rolls.attacker, defender: squadrons.defender + rolls.defender };
  const winner = strengths.attacker > strengths.defender ? 'attacker' : 'defender';
  const sunk = squadrons[opposite(winner)];
  const winnerLosses = Math.min(Math.floor(sunk / 2), squadrons[winner] - 1);
  return { winner, strengths, losses: fromWinner(winner, winnerLosses, sunk) };
}

/** A battle is two dice, so its odds are exact when every pair is counted. */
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
