/** How a power with no industry, which is China, buys and places (G19, G20). */

import { placeName, refuse, unitName } from '../../../../kit/index.ts';
import { refuseAt } from '../../../axis-allies/index.ts';
import type { Situation } from '../../position/situation.ts';
import { GOODS, type Good, type Goods, isDamaged, isWork, type Power } from '../../world/pieces.ts';
import type { Plan } from './plan.ts';

export function checkIndustry({ world, mover }: Plan): void {
  if (!world.home(mover).industry) refuse('aa1940-global.no-industry', {}, 'G19');
}

export function isRoadOpen(now: Situation, power: Power): boolean {
  const { road, side } = now.world.home(power);
  return road?.through.every((id) => now.sideHolding(id) === side) ?? false;
}

/** B1, G19: all that a power could buy now, given the money. */
export function goodsForSale(now: Situation, power: Power): Good[] {
  const { buys, road, industry } = now.world.home(power);
  const imports = road && isRoadOpen(now, power) ? road.buys : [];
  const isAllowed = (good: Good): boolean => (isWork(good) ? industry : !buys || [...buys, ...imports].includes(good));
  return GOODS.filter((good) => !isDamaged(good) && isAllowed(good));
}

export function checkForSale({ board, world, mover }: Plan, goods: Goods): void {
  const forSale = goodsForSale(board, mover);
  const barred = GOODS.find((good) => goods[good] && !forSale.includes(good));
  if (!barred) return;
  const { road, side } = world.home(mover);
  const unit = unitName(barred);
  if (isDamaged(barred)) refuse('aa1940.not-for-sale', { unit }, 'B1');
  if (road?.buys.some((each) => each === barred)) {
    const places = road.through.filter((id) => board.sideHolding(id) !== side).map(placeName);
    refuse('aa1940-global.road-cut', { unit, places }, 'G19');
  }
  refuse('aa1940-global.not-for-you', { unit, units: forSale.map(unitName) }, 'G19');
}

/** G20: where the mover places any number of units with no factory. A power with industry has no such place. */
export function levyGrounds(now: Situation): string[] {
  const { world, mover } = now;
  if (world.home(mover).industry) return [];
  return now.territoriesOf(mover).filter((id) => world.space(id).original === mover);
}

export function checkLevyGround({ board }: Plan, place: string, factory: string | undefined): void {
  if (!levyGrounds(board).includes(place)) refuseAt('aa1940-global.no-levy-there', place, 'G20');
  if (factory && factory !== place) refuseAt('aa1940-global.no-factory-needed', place, 'G20');
}

/** G20: where the units go that no line places. Ties go by id. */
export function largestGarrison(plan: Plan): string | undefined {
  const strength = (id: string): number => plan.pieces.own(id).length;
  return levyGrounds(plan.board).sort((a, b) => strength(b) - strength(a))[0];
}
