import { leastBy } from './counts.ts';
import { nationOfArmy } from './position.ts';
import type { Realm } from './realm.ts';

/** C5: where a beaten army goes from the place that it stands in. `attackedFrom` is closed to it. */
export function landRetreat(realm: Realm, key: string, attackedFrom: string | undefined): string | undefined {
  const { world } = realm;
  const nation = nationOfArmy(key);
  const { at, retreatTo } = realm.army(key);
  const refuges = world.neighbours(at).filter((place) => {
    const controller = realm.controller(place);
    const isFriendly = controller === nation || realm.areAllies(nation, controller);
    if (!isFriendly || place === attackedFrom || realm.space(place).razed) return false;
    return realm.enemiesAt(nation, place).length === 0 && !realm.isStraitClosed(nation, at, place);
  });
  const preferred = [retreatTo, world.cityOf(at)].find((place) => place !== undefined && refuges.includes(place));
  return preferred ?? leastBy(refuges, (place) => world.distance(world.homeOf(nation), place));
}

/** F4. */
export function seaRetreat(
  realm: Realm,
  nation: string,
  sea: string,
  attackedFrom: string | undefined,
): string | undefined {
  const { world } = realm;
  const open = world.seasBy(sea).filter((zone) => zone !== attackedFrom && realm.enemiesAt(nation, zone).length === 0);
  return leastBy(open, (zone) => world.zoneNumber(zone));
}
