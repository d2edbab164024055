import { nationOfArmy } from '../../position/position.ts';
import type { Situation } from '../../position/situation.ts';
import { leastBy } from '../../world/counts.ts';

/** C5: where a beaten army goes from the place that it stands in. `attackedFrom` is closed to it. */
export function landRetreat(now: Situation, key: string, attackedFrom: string | undefined): string | undefined {
  const { world } = now;
  const nation = nationOfArmy(key);
  const { at, retreatTo } = now.army(key);
  const refuges = world.neighbours(at).filter((place) => {
    const controller = now.controller(place);
    const isFriendly = controller === nation || now.areAllies(nation, controller);
    if (!isFriendly || place === attackedFrom || now.space(place).razed) return false;
    return now.enemiesAt(nation, place).length === 0 && !now.isStraitClosed(nation, at, place);
  });
  const preferred = [retreatTo, world.cityOf(at)].find((place) => place !== undefined && refuges.includes(place));
  return preferred ?? leastBy(refuges, (place) => world.distance(world.homeOf(nation), place));
}

/** F4. */
export function seaRetreat(
  now: Situation,
  nation: string,
  sea: string,
  attackedFrom: string | undefined,
): string | undefined {
  const { world } = now;
  const open = world.seasBy(sea).filter((zone) => zone !== attackedFrom && now.enemiesAt(nation, zone).length === 0);
  return leastBy(open, (zone) => world.zoneNumber(zone));
}
