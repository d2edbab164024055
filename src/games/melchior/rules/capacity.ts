/** What a nation can raise, carry and supply, and what it may do. */

import { holderName, type Refusal, refusal, sizeOf, worthOf } from '../../../kit/index.ts';
import { personName } from '../position/position.ts';
import type { Situation } from '../position/situation.ts';
import type { Counts } from '../world/counts.ts';
import { exact, plain } from '../world/exact.ts';
import { armyKey } from '../world/pieces.ts';
import type { World } from '../world/world.ts';

/** M2. */
export function stepsFor(world: World, units: Readonly<Counts>): number {
  return Math.floor(worthOf(units, (id) => world.unit(world.kinOf(id)).steps) / sizeOf(units));
}

export function manpowerOf(world: World, units: Readonly<Counts>): number {
  return worthOf(units, (id) => world.unit(id).manpower);
}

/** E3. */
export function manpower(now: Situation, nation: string): { ceiling: number; used: number } {
  const { world } = now;
  const occupied = world.places.filter((place) => now.space(place).occupier === nation);
  return {
    ceiling: Math.floor(now.totalSize(now.homePlaces(nation)) / 2) + now.nation(nation).manpowerBonus,
    used: manpowerOf(world, now.allUnits(nation)) + occupied.length,
  };
}

/** S2. */
export function transportLimit(now: Situation, nation: string): number {
  const merchants = now.world.seas.reduce((sum, sea) => sum + now.merchants(nation, sea), 0);
  return plain(exact(now.nation(nation).cargo).times(merchants));
}

export function unitsAfloat(now: Situation, nation: string): number {
  return now.unitsIn(now.armiesOf(nation).filter((key) => now.world.isSea(now.army(key).at)));
}

export function warshipCount(now: Situation, nation: string): number {
  return sizeOf(now.world.unitsOfKind(now.allUnits(nation), 'warship'));
}

/** U3, before a commander's perk. */
export function supplyLimit(now: Situation, nation: string): number {
  const depots = now.buildingsIn(now.placesControlled(nation)).map((building) => building.supply);
  return now.nation(nation).supply + Math.max(0, ...depots);
}

/** A2. */
export function isMusterPlace(now: Situation, nation: string, place: string): boolean {
  if (!now.isHome(nation, place)) return false;
  const { capital } = now.nation(nation);
  return capital === undefined || capital === place || now.buildingsIn([place]).some((each) => each.muster);
}

export function musterPlaces(now: Situation, nation: string): string[] {
  return now.homePlaces(nation).filter((place) => isMusterPlace(now, nation, place));
}

/** A1: the numbers that a new army may take. */
export function freeSlots(now: Situation, nation: string): number[] {
  const slots = Array.from({ length: now.nation(nation).armyLimit }, (_, index) => index + 1);
  return slots.filter((slot) => !now.position.armies[armyKey(nation, slot)]);
}

/** P1. */
export function mayRaid(now: Situation, nation: string): boolean {
  const free = Object.values(now.position.commanders).filter((each) => each.nation === nation && !each.captor);
  return now.hasTrait(nation, 'raider') || free.some(({ perk }) => now.world.perk(perk)?.raids);
}

/** Z4. */
export function mayRaze(now: Situation, nation: string): boolean {
  const isRuthless = now.hasTrait(nation, 'horde') || now.hasTrait(nation, 'vandal');
  return isRuthless || now.nation(nation).piety > now.world.figures.razePiety;
}

/** K2. */
export function unfitToLead(now: Situation, id: string): Refusal | undefined {
  const { age, nation, captor, female, ruler } = now.commander(id);
  const person = personName(id, now.commander(id));
  const { youngestCommander: least, oldestCommander: most } = now.world.figures;
  if (captor) return refusal('melchior.lead-captive', { person, nation: holderName(captor) }, 'K2');
  if (age < least || age > most) return refusal('melchior.lead-age', { person, age, least, most }, 'K2');
  if (female) return refusal('melchior.lead-female', { person }, 'K2');
  const isCivilRuler = ruler && now.hasTrait(nation, 'civil_ruler');
  return isCivilRuler ? refusal('melchior.lead-civil', { person }, 'K2') : undefined;
}
