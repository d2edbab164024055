/** Buying and placing (section P). */

import { phrase } from '../../../base/phrase.ts';
import { minus, only, sizeOf, sumOf } from '../../axis-allies/force.ts';
import { refuse } from '../../axis-allies/refusal.ts';
import { placeName } from '../../axis-allies/report-parts.ts';
import { type Force, SHIP_UNITS, TROOPS, UNITS } from '../board/pieces.ts';
import type { Buy, Place } from '../orders/order.ts';
import { pieceName, troops } from '../views/words.ts';
import type { Detachment, Plan } from './plan.ts';

function total(detachments: readonly Detachment[]): Force {
  return sumOf(detachments.map((detachment) => detachment.units));
}

export function unspentMoney({ start, mover, purchases }: Plan): number {
  return start.position.treasury[mover] - start.world.price(total(purchases));
}

export function planPurchase(plan: Plan, line: number, { units, place }: Buy): void {
  const { start, mover } = plan;
  const { world, position } = start;
  if (start.hasLostCapital(mover)) {
    refuse(phrase('aa1914.capital-lost', { place: placeName(world.capitalOf(mover)) }), 'K1');
  }
  for (const unit of UNITS.filter((each) => units[each])) {
    const round = world.figures(unit).first_round;
    if (position.round < round) refuse(phrase('aa1914.not-yet-built', { unit: pieceName(unit), round }), 'P1');
  }
  if (sizeOf(only(units, SHIP_UNITS)) > 0 && start.shipyardsOf(mover).length === 0) {
    refuse(phrase('aa1914.no-shipyard'), 'P4');
  }
  const cost = world.price(units);
  const left = unspentMoney(plan);
  const treasury = position.treasury[mover];
  if (cost > left) refuse(phrase('aa1914.too-dear', { cost, treasury, spent: treasury - left, left }), 'P1');
  if (place !== undefined) checkDepot(plan, units, place);
  plan.purchases.push({ line, units });
  if (place !== undefined) plan.placements.push({ line, units, place });
}

export function planPlacement(plan: Plan, line: number, { units, place }: Place): void {
  checkDepot(plan, units, place);
  const unplaced = minus(total(plan.purchases), total(plan.placements));
  if (UNITS.some((unit) => (units[unit] ?? 0) > (unplaced[unit] ?? 0))) {
    refuse(phrase('aa1914.not-bought', { force: troops(units), unplaced: troops(unplaced) }), 'P5');
  }
  plan.placements.push({ line, units, place });
}

/** P3, P4 */
function checkDepot({ start, mover }: Plan, units: Force, place: string): void {
  const depots = start.world.depotsOf(mover).filter((depot) => start.at(depot).owner === mover);
  const shipyards = [...new Set(start.shipyardsOf(mover))];
  if (sizeOf(only(units, TROOPS)) > 0 && !depots.includes(place)) {
    const capital = start.world.capitalOf(mover);
    const places = (depots.length > 0 ? depots : [capital]).map(placeName);
    refuse(phrase('aa1914.not-a-depot', { place: placeName(place), places }), 'P3');
  }
  if (sizeOf(only(units, SHIP_UNITS)) === 0 || shipyards.includes(place)) return;
  if (shipyards.length === 0) refuse(phrase('aa1914.no-shipyard'), 'P4');
  refuse(phrase('aa1914.not-a-shipyard', { place: placeName(place), places: shipyards.map(placeName) }), 'P4');
}

/** P5: what no line has placed goes to the capital, or to the first working base. */
export function placeTheRest(plan: Plan): void {
  const { start, mover } = plan;
  let unplaced = minus(total(plan.purchases), total(plan.placements));
  for (const { line, units } of plan.purchases.filter((each) => !isPlacedByItsLine(plan, each))) {
    const share: Force = Object.fromEntries(
      UNITS.map((unit) => [unit, Math.min(units[unit] ?? 0, unplaced[unit] ?? 0)]),
    );
    unplaced = minus(unplaced, share);
    const [ashore, afloat] = [only(share, TROOPS), only(share, SHIP_UNITS)];
    if (sizeOf(ashore) > 0) plan.placements.push({ line, units: ashore, place: start.world.capitalOf(mover) });
    if (sizeOf(afloat) > 0) plan.placements.push({ line, units: afloat, place: start.shipyardsOf(mover)[0] as string });
  }
}

function isPlacedByItsLine(plan: Plan, purchase: Detachment): boolean {
  return plan.placements.some((placement) => placement.units === purchase.units);
}
