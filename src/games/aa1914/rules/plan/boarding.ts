/** Going aboard, for the `ship` and `load` orders (section T). */

import { enforce, groupBy, placeName, plus, refuse, sizeOf, unitName } from '../../../../kit/index.ts';
import { refuseAt } from '../../../axis-allies/index.ts';
import { type Force, isShip, type Piece, TROOPS } from '../../world/pieces.ts';
import type { Pickup } from '../order.ts';
import { type Plan, unitsOf } from './plan.ts';
import { drawUnits } from './stock.ts';

/** One unit on the quay. */
interface Waiting {
  readonly unit: Piece;
  readonly from: string;
}

/** The units of these pickups one by one: infantry, then artillery, tanks, fighters. */
export function muster(plan: Plan, pickups: readonly Pickup[]): Waiting[] {
  enforce(plan.start.isolationRefusal(plan.mover));
  const drawn = new Map<string, Force>();
  for (const { units, from } of pickups) {
    if (plan.world.isSea(from)) refuseAt('aa1914.boards-from-land', from, 'T2');
    const ship = units === 'all' ? undefined : units.find(({ unit }) => isShip(unit));
    if (ship) refuse('aa1914.not-cargo', { unit: unitName(ship.unit) }, 'T1');
    const force = drawUnits(plan, from, units, TROOPS, drawn.get(from));
    if (sizeOf(force) === 0) refuseAt('axis-allies.nothing-to-move', from, 'V1');
    drawn.set(from, plus(drawn.get(from), force));
  }
  const waiting: Waiting[] = [];
  for (const unit of TROOPS) {
    for (const [from, force] of drawn) {
      for (let count = force[unit] ?? 0; count > 0; count -= 1) waiting.push({ unit, from });
    }
  }
  return waiting;
}

export function leaveQuays(plan: Plan, line: number, waiting: readonly Waiting[]): void {
  for (const [from, party] of groupBy(waiting, (each) => each.from)) plan.depart(from, { line, units: unitsOf(party) });
}

/** T2 */
export function checkCoast({ world }: Plan, zone: string, territory: string): void {
  world.checkZone(zone, 'T2');
  world.checkTerritory(territory, 'T2');
  if (world.touches(zone, territory)) return;
  const zones = world.zonesBy(territory);
  const values = { zone: placeName(zone), place: placeName(territory), zones: zones.map(placeName) };
  refuse(zones.length > 0 ? 'aa1914.other-coast' : 'aa1914.landlocked', values, 'T2');
}
