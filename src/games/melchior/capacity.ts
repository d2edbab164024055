/** The ceilings on what a nation can raise, carry and supply. */

import { type Counts, totalOf } from './counts.ts';
import { exact, plain } from './exact.ts';
import type { Realm } from './realm.ts';
import type { World } from './world.ts';

/** M2. */
export function stepsOf(world: World, units: Readonly<Counts>): number {
  const steps = Object.entries(units).reduce((sum, [id, count]) => sum + count * world.unit(world.kinOf(id)).steps, 0);
  return Math.floor(steps / totalOf(units));
}

export function manpowerOf(world: World, units: Readonly<Counts>): number {
  return Object.entries(units).reduce((sum, [id, count]) => sum + count * world.unit(id).manpower, 0);
}

/** E3. */
export function manpower(realm: Realm, nation: string): { ceiling: number; used: number } {
  const { world } = realm;
  const occupied = world.places.filter((place) => realm.space(place).occupier === nation);
  return {
    ceiling: Math.floor(realm.totalSize(realm.homePlaces(nation)) / 2) + realm.nation(nation).manpowerBonus,
    used: manpowerOf(world, realm.allUnits(nation)) + occupied.length,
  };
}

/** S2. */
export function transportLimit(realm: Realm, nation: string): number {
  const merchants = realm.world.seas.reduce((sum, sea) => sum + realm.merchants(nation, sea), 0);
  return plain(exact(realm.nation(nation).cargo).times(merchants));
}

export function unitsAfloat(realm: Realm, nation: string): number {
  const armies = realm.armiesOf(nation).map((key) => realm.army(key));
  return armies.reduce((sum, army) => sum + (realm.world.isSea(army.at) ? totalOf(army.units) : 0), 0);
}

export function warshipCount(realm: Realm, nation: string): number {
  return totalOf(realm.world.unitsOfKind(realm.allUnits(nation), 'warship'));
}

/** U3, before a commander's perk. */
export function supplyLimit(realm: Realm, nation: string): number {
  const depots = realm.buildingsIn(realm.placesControlled(nation)).map((building) => building.supply);
  return realm.nation(nation).supply + Math.max(0, ...depots);
}

/** A2. */
export function isMusterPlace(realm: Realm, nation: string, place: string): boolean {
  if (!realm.isHome(nation, place)) return false;
  const { capital } = realm.nation(nation);
  return capital === undefined || capital === place || realm.buildingsIn([place]).some((each) => each.muster);
}

export function musterPlaces(realm: Realm, nation: string): string[] {
  return realm.homePlaces(nation).filter((place) => isMusterPlace(realm, nation, place));
}
