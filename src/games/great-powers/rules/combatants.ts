import { worthOf } from '../../../kit/index.ts';
import { hasHostileNatives } from '../position/province.ts';
import type { Situation } from '../position/situation.ts';
import { type Force, flagOf, inTenths, NATIVES, TROOPS, type Troop } from '../world/pieces.ts';
import type { Tables } from '../world/tables.ts';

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
  const province = now.province(place);
  if (!hasHostileNatives(province, power)) return undefined;
  return { holder: NATIVES, units: { native: province.natives }, ratings: ratingsWith(now.tables, 0, 0) };
}
