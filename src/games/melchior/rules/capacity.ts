/** What a nation can raise, carry and supply, and what it may do. */

import { holderName, type Refusal, refusal, sizeOf, worthOf } from '../../../kit/index.ts';
import { personName } from '../position/position.ts';
import type { Situation } from '../position/situation.ts';
import type { Counts } from '../world/counts.ts';
import { exact, plain } from '../world/exact.ts';
import type { World } from '../world/world.ts';

/** M2. */
export function stepsFor(world: World, units: Readonly<Counts>): number {
  return Math.floor(worthOf(units, (id) => world.unit(world.kinOf(id)).steps) / sizeOf(units));
}

export function manpowerOf(world: World, units: Readonly<Counts>): number {
  return worthOf(units, (id) => world.unit(id).manpower);
}

/** E3. */
export function manpower(situation: Situation, nation: string): { ceiling: number; used: number } {
  const { world } = situation;
  const occupied = world.places.filter((place) => situation.space(place).occupier === nation);
  return {
    ceiling: Math.floor(situation.totalSize(situation.homePlaces(nation)) / 2) + situation.nation(nation).manpowerBonus,
    used: manpowerOf(world, situation.allUnits(nation)) + occupied.length,
  };
}

/** S2. */
export function transportLimit(situation: Situation, nation: string): number {
  const merchants = situation.world.seas.reduce((sum, sea) => sum + situation.merchants(nation, sea), 0);
  return plain(exact(situation.nation(nation).cargo).times(merchants));
}

export function unitsAfloat(situation: Situation, nation: string): number {
  return situation.unitsIn(situation.armiesOf(nation).filter((key) => situation.world.isSea(situation.army(key).at)));
}

export function warshipCount(situation: Situation, nation: string): number {
  return sizeOf(situation.world.unitsOfKind(situation.allUnits(nation), 'warship'));
}

/** U3, before a commander's perk. */
export function supplyLimit(situation: Situation, nation: string): number {
  const depots = situation.buildingsIn(situation.placesControlled(nation)).map((building) => building.supply);
  return situation.nation(nation).supply + Math.max(0, ...depots);
}

/** A2. */
export function isMusterPlace(situation: Situation, nation: string, place: string): boolean {
  if (!situation.isHome(nation, place)) return false;
  const { capital } = situation.nation(nation);
  return capital === undefined || capital === place || situation.buildingsIn([place]).some((each) => each.muster);
}

export function musterPlaces(situation: Situation, nation: string): string[] {
  return situation.homePlaces(nation).filter((place) => isMusterPlace(situation, nation, place));
}

/** P1. */
export function mayRaid(situation: Situation, nation: string): boolean {
  const free = Object.values(situation.position.commanders).filter((each) => each.nation === nation && !each.captor);
  return situation.hasTrait(nation, 'raider') || free.some(({ perk }) => situation.world.perk(perk)?.raids);
}

/** Z4. */
export function mayRaze(situation: Situation, nation: string): boolean {
  const isRuthless = situation.hasTrait(nation, 'horde') || situation.hasTrait(nation, 'vandal');
  return isRuthless || situation.nation(nation).piety > situation.world.figures.razePiety;
}

/** K2. */
export function unfitToLead(situation: Situation, id: string): Refusal | undefined {
  const { age, nation, captor, female, ruler } = situation.commander(id);
  const person = personName(id, situation.commander(id));
  const { youngestCommander: least, oldestCommander: most } = situation.world.figures;
  if (captor) return refusal('melchior.lead-captive', { person, nation: holderName(captor) }, 'K2');
  if (age < least || age > most) return refusal('melchior.lead-age', { person, age, least, most }, 'K2');
  if (female) return refusal('melchior.lead-female', { person }, 'K2');
  const isCivilRuler = ruler && situation.hasTrait(nation, 'civil_ruler');
  return isCivilRuler ? refusal('melchior.lead-civil', { person }, 'K2') : undefined;
}
