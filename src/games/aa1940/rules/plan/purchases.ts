/** Paying for things, refitting ships, and placing what was bought (sections B and U). */

import { forceOf, idsOf, minus, only, plus, refuse, sizeOf, sumOf, withForce } from '../../../../kit/index.ts';
import { troops } from '../../world/names.ts';
import { type Goods, isDamaged, isShip, repaired, SHIPS, UNITS } from '../../world/pieces.ts';
import { piecesOf } from '../piece.ts';
import type { Plan } from './plan.ts';

/** The line of a piece that no line placed. Lines count from 1. */
const BY_DEFAULT = 0;

export function checkCapital({ board, mover }: Plan): void {
  if (board.hasLostCapital(mover)) refuse('aa1940.capital-lost', {}, 'L3');
}

export function spend({ board, mover }: Plan, cost: number, rule: string): void {
  const money = board.moneyOf(mover);
  const bought = board.position.bought ? troops(board.position.bought) : null;
  if (cost > money) refuse('aa1940.too-dear', { cost, money, bought }, rule);
  board.pay(mover, -cost);
}

/** U4 */
export function placeTheRest(plan: Plan): void {
  const { world, board } = plan;
  const factories = plan.factories();
  const placed = new Map<string, Goods>();
  for (const unit of idsOf(world.files.units.units)) {
    let left = plan.unplaced[unit] ?? 0;
    for (const factory of factories) {
      const place = isShip(unit) ? world.zonesBy(factory)[0] : factory;
      for (; place && left > 0 && plan.output.claim([factory]); left -= 1)
        placed.set(place, plus(placed.get(place), forceOf(unit)));
    }
  }
  for (const [place, goods] of placed) put(plan, goods, place);
  if (sizeOf(plan.unplaced) === 0) return;
  const amount = world.price(plan.unplaced);
  board.pay(board.mover, amount);
  plan.events.push({ kind: 'refunded', goods: plan.unplaced, amount });
}

export function put(plan: Plan, goods: Goods, place: string, line?: number): void {
  const pieces = piecesOf(plan.mover, only(goods, UNITS), place);
  for (const piece of pieces) piece.line = line ?? BY_DEFAULT;
  plan.pieces.add(pieces, place);
  plan.unplaced = minus(plan.unplaced, goods);
  plan.events.push({ kind: 'placed', line: line ?? null, place, goods });
}

/** B3 */
export function refitShips({ board, world, mover, events }: Plan): void {
  if (!board.isCombatStep || board.hasLostCapital(mover)) return;
  const wrecks = SHIPS.filter(isDamaged);
  for (const { id: zone } of world.zones) {
    const fleet = board.forceOf(mover, zone);
    const damaged = only(fleet, wrecks);
    if (sizeOf(damaged) === 0 || !board.hasHarbour(zone)) continue;
    const force = sumOf(wrecks.map((unit) => forceOf(repaired(unit), damaged[unit] ?? 0)));
    board.change(zone, { units: withForce(board.at(zone).units, mover, plus(minus(fleet, damaged), force)) });
    events.push({ kind: 'refitted', zone, force });
  }
}
