/** What holds wherever troops and ships are raised (R1, R3, H2, E3). */

import { counted, phrase, refuse, sizeOf, unitName } from '../../../../kit/index.ts';
import { addAll, adjust, type Counts, removeAll, without } from '../../world/counts.ts';
import { exactWorth } from '../../world/exact.ts';
import { goodsList } from '../../world/names.ts';
import type { World } from '../../world/world.ts';
import { manpower, manpowerOf } from '../capacity.ts';
import type { Turn } from './turn.ts';

export function goodsFor(world: World, units: Readonly<Counts>): Counts {
  const goods: Counts = {};
  for (const [unit, count] of Object.entries(units)) {
    for (const [good, each] of Object.entries(world.unit(unit).goods)) adjust(goods, good, each * count);
  }
  return goods;
}

function checkSupplyOf(turn: Turn, nation: string, unit: string, count: number): void {
  const { world } = turn;
  const { offers, limits } = turn.nation(nation);
  const [limit, used] = [limits[unit] ?? 0, turn.used(nation, 'limits', unit)];
  if (world.isMercenary(unit)) {
    if (count <= (offers[unit] ?? 0)) return;
    refuse('melchior.no-offer', { units: counted({ [unit]: count }), offers: world.listed(offers) }, 'H2');
  }
  const isOver = world.unit(unit).kind === 'land' && used + count > limit;
  if (isOver) refuse('melchior.over-limit', { unit: unitName(unit), limit, used }, 'R1');
}

/** Pays for units that are to join `held`, or refuses them. */
export function purchase(turn: Turn, nation: string, units: Readonly<Counts>, held: Readonly<Counts>): void {
  const { world } = turn;
  const { goods, offers } = turn.nation(nation);
  for (const [unit, count] of Object.entries(units)) {
    const isOddHalf = !Number.isInteger(count) && Number.isInteger(held[unit] ?? 0);
    if (isOddHalf) refuse('melchior.no-damaged', { unit: unitName(unit) }, 'R3');
    checkSupplyOf(turn, nation, unit, count);
  }
  const lacking = without(goodsFor(world, units), goods);
  if (sizeOf(lacking) > 0) refuse('melchior.no-goods', { goods: goodsList(lacking) }, 'R1');
  const needed = manpowerOf(world, units);
  const { ceiling, used } = manpower(turn, nation);
  if (needed > 0 && used + needed > ceiling) refuse('melchior.no-manpower', { needed, used, ceiling }, 'E3');

  const price = exactWorth(units, (unit) => world.unit(unit).price);
  turn.spend(nation, phrase('melchior.money-units', { units: world.listed(units) }), price);
  for (const [good, count] of Object.entries(goodsFor(world, units))) goods[good] = (goods[good] ?? 0) - count;
  removeAll(offers, units);
  addAll(turn.book(nation, 'limits'), units);
  turn.record({ type: 'gained', nation, units });
}
