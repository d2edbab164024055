import { nationOfArmy } from '../../position/position.ts';
import type { Situation } from '../../position/situation.ts';
import { leastBy } from '../../world/counts.ts';

/** C5: where a beaten army goes from the place that it stands in. `attackedFrom` is closed to it. */
export function landRetreat(situation: Situation, key: string, attackedFrom: string | undefined): string | undefined {
  const { world } = situation;
  const nation = nationOfArmy(key);
  const { at, retreatTo } = situation.army(key);
  const refuges = world.neighbours(at).filter((place) => {
    const controller = situation.controller(place);
    const isFriendly = controller === nation || situation.areAllies(nation, controller);
    if (!isFriendly || place === attackedFrom || situation.space(place).razed) return false;
    return situation.enemiesAt(nation, place).length === 0 && !situation.isStraitClosed(nation, at, place);
  });
  const preferred = [retreatTo, world.cityOf(at)].find((place) => place !== undefined && refuges.includes(place));
  return preferred ?? leastBy(refuges, (place) => world.distance(world.homeOf(nation), place));
}

/** F4. */
export function seaRetreat(
  situation: Situation,
  nation: string,
  sea: string,
  attackedFrom: string | undefined,
): string | undefined {
  const { world } = situation;
  const open = world
    .seasBy(sea)
    .filter((zone) => zone !== attackedFrom && situation.enemiesAt(nation, zone).length === 0);
  return leastBy(open, (zone) => world.zoneNumber(zone));
}
