/** Buying and placing (section P). */

import { countOf, mapValues, minus, only, placeName, refuse, sizeOf } from '../../../../kit/index.ts';
import { type Force, isShip, type Piece, SHIP_UNITS, TROOPS } from '../../world/pieces.ts';
import { type Plan, unitsIn } from './plan.ts';

/** P3, P4 */
export function mayPlace({ start, mover }: Plan, unit: Piece, place: string): boolean {
  return (isShip(unit) ? start.shipyardsOf(mover) : start.depotsOf(mover)).includes(place);
}

/** P3, P4 */
export function checkDepot({ start, mover }: Plan, units: Force, place: string): void {
  const depots = start.depotsOf(mover);
  const shipyards = start.shipyardsOf(mover);
  if (countOf(units, TROOPS) > 0 && !depots.includes(place)) {
    const capital = start.world.capitalOf(mover);
    const places = (depots.length > 0 ? depots : [capital]).map(placeName);
    refuse('aa1914.not-a-depot', { place: placeName(place), places }, 'P3');
  }
  if (countOf(units, SHIP_UNITS) === 0 || shipyards.includes(place)) return;
  if (shipyards.length === 0) refuse('aa1914.no-shipyard', {}, 'P4');
  refuse('aa1914.not-a-shipyard', { place: placeName(place), places: shipyards.map(placeName) }, 'P4');
}

/** P5: what no line has placed goes to the capital, or to the first working base. */
export function placeTheRest(plan: Plan): void {
  const { start, mover } = plan;
  let unplaced = minus(unitsIn(plan.purchases), unitsIn(plan.placements));
  const placedByTheirLines = new Set(plan.placements.map(({ units }) => units));
  for (const { line, units } of plan.purchases.filter((each) => !placedByTheirLines.has(each.units))) {
    const share: Force = mapValues(units, (count, unit) => Math.min(count, unplaced[unit as Piece] ?? 0));
    unplaced = minus(unplaced, share);
    const [ashore, afloat] = [only(share, TROOPS), only(share, SHIP_UNITS)];
    if (sizeOf(ashore) > 0) plan.placements.push({ line, units: ashore, place: start.world.capitalOf(mover) });
    if (sizeOf(afloat) > 0) plan.placements.push({ line, units: afloat, place: start.shipyardsOf(mover)[0] as string });
  }
}
