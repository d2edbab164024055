/** Paying for things, refitting ships, and placing what was bought (sections B and U). */

import { forceOf, idsOf, minus, only, plus, refuse, sizeOf, sumOf, withForce } from '../../../../kit/index.ts';
import type { Economy } from '../../world/economies.ts';
import { economyName, troops } from '../../world/names.ts';
import { AIRCRAFT, type Goods, isDamaged, isShip, LAND, repaired, SHIPS, UNITS } from '../../world/pieces.ts';
import { piecesOf } from '../piece.ts';
import { largestGarrison } from './levies.ts';
import type { Plan } from './plan.ts';

/** The line of a piece that no line placed. Lines count from 1. */
const BY_DEFAULT = 0;

/** L3, G25 */
export function checkCapital({ board }: Plan, { id, board: half }: Economy): void {
  if (!board.hasLostCapital(id)) return;
  if (half) refuse('aa1940-global.economy-stopped', { economy: economyName(id) }, 'L3', 'G25');
  refuse('aa1940.capital-lost', {}, 'L3');
}

export function spend({ board }: Plan, economy: Economy, cost: number, rule: string): void {
  const money = board.moneyOf(economy.id);
  if (cost > money) {
    const basket = board.boughtBy(economy);
    const values = { cost, money, bought: basket ? troops(basket) : null };
    if (economy.board) refuse('aa1940-global.too-dear', { ...values, economy: economyName(economy.id) }, rule, 'G24');
    refuse('aa1940.too-dear', values, rule);
  }
  board.pay(economy.id, -cost);
}

/** U4: each economy uses its own factories, and gets its own refund (G24). */
export function placeTheRest(plan: Plan): void {
  for (const economy of plan.economies) {
    for (const [place, goods] of defaultSites(plan, economy)) put(plan, economy, goods, place);
    const goods = plan.waiting.get(economy) ?? {};
    if (sizeOf(goods) === 0) continue;
    const amount = plan.world.price(goods);
    plan.board.pay(economy.id, amount);
    plan.events.push({ kind: 'refunded', economy: economy.id, goods, amount });
  }
}

function defaultSites(plan: Plan, economy: Economy): Map<string, Goods> {
  const { world, board } = plan;
  const waiting = plan.waiting.get(economy) ?? {};
  const garrison = largestGarrison(plan);
  const levies = only(waiting, [...LAND, ...AIRCRAFT]);
  if (garrison && sizeOf(levies) > 0) return new Map([[garrison, levies]]);
  const factories = board.factories([economy]);
  const placed = new Map<string, Goods>();
  for (const unit of idsOf(world.files.units.units)) {
    let left = waiting[unit] ?? 0;
    for (const factory of factories) {
      const place = isShip(unit) ? world.zonesBy(factory)[0] : factory;
      for (; place && left > 0 && plan.output.claim([factory]); left -= 1)
        placed.set(place, plus(placed.get(place), forceOf(unit)));
    }
  }
  return placed;
}

export function put(plan: Plan, economy: Economy, goods: Goods, place: string, line?: number): void {
  const pieces = piecesOf(plan.mover, only(goods, UNITS), place);
  for (const piece of pieces) piece.line = line ?? BY_DEFAULT;
  plan.pieces.add(pieces, place);
  plan.waiting.set(economy, minus(plan.waiting.get(economy), goods));
  plan.events.push({ kind: 'placed', line: line ?? null, place, goods });
}

/** B3. What counts is the capital of the economy to which the base's territory would belong (G25). */
export function refitShips({ board, world, mover, events }: Plan): void {
  if (!board.isCombatStep) return;
  const isDockyard = (id: string): boolean =>
    board.baseWorks(id, 'naval-base') && !board.hasLostCapital(world.economyAt(mover, id).id);
  const wrecks = SHIPS.filter(isDamaged);
  for (const { id: zone } of world.zones) {
    const fleet = board.forceOf(mover, zone);
    const damaged = only(fleet, wrecks);
    if (sizeOf(damaged) === 0 || !world.territoriesBy(zone).some(isDockyard)) continue;
    const force = sumOf(wrecks.map((unit) => forceOf(repaired(unit), damaged[unit] ?? 0)));
    board.change(zone, { units: withForce(board.at(zone).units, mover, plus(minus(fleet, damaged), force)) });
    events.push({ kind: 'refitted', zone, force });
  }
}
