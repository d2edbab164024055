/** A3: which ships cover which landing. */

import { placeName, refuse, sum } from '../../../../kit/index.ts';
import { repaired, type Unit } from '../../world/pieces.ts';
import type { Bombard } from '../order.ts';
import { ofType, type Piece, troopsOf, without } from '../piece.ts';
import type { Plan } from './plan.ts';
import { draw } from './stock.ts';

/** A3: battleships first. A ship that retreats into the zone has had its battle. */
function gunsIn(plan: Plan, zone: string): Piece[] {
  const ships = plan.attackersIn(zone);
  return [...ships.filter((piece) => repaired(piece.unit) === 'battleship'), ...ofType(ships, 'cruiser')];
}

/** A3: the ships that each `bombard` line for a zone names, by territory. `extra` is a line being judged. */
export function orderedGuns(plan: Plan, zone: string, extra: readonly Bombard[] = []): Map<string, Piece[]> {
  const orders = [...plan.tactics.filter((tactic) => tactic.verb === 'bombard'), ...extra];
  const batteries = new Map<string, Piece[]>();
  let idle = gunsIn(plan, zone);
  for (const order of orders.filter((each) => each.zone === zone)) {
    const { place, ships } = order;
    const firing = batteries.get(place) ?? [];
    const room = plan.troopsLandingIn(place, zone).length - firing.length;
    checkGuns(order, idle, room);
    const named = (ships === 'all' ? idle : draw(plan, zone, idle, ships, () => undefined)).slice(0, room);
    batteries.set(place, [...firing, ...named]);
    idle = without(idle, named);
  }
  return batteries;
}

function checkGuns({ ships, place, zone }: Bombard, idle: readonly Piece[], room: number): void {
  if (ships === 'all') return;
  const asked = ships.map(({ unit, count }) => ({ unit, count: count === 'all' ? 0 : count }));
  const likes = (unit: Unit): Piece[] => idle.filter((ship) => ship.unit === unit || repaired(ship.unit) === unit);
  const wanted = sum(asked.map(({ count }) => count));
  if (wanted > room) refuse('aa1940.too-many-guns', { place: placeName(place), room }, 'A3');
  if (asked.some(({ unit, count }) => likes(unit).length < count)) {
    refuse('aa1940.too-few-guns', { zone: placeName(zone), force: troopsOf(idle) }, 'A3');
  }
}

/** A3: the ships of a zone with no battle that cover each landing from it. `isDefended` says where there is anything to hit. */
export function batteriesIn(plan: Plan, zone: string, isDefended: (place: string) => boolean): Map<string, Piece[]> {
  const batteries = orderedGuns(plan, zone);
  const idle = without(gunsIn(plan, zone), [...batteries.values()].flat());
  for (const place of plan.world.territoriesBy(zone)) {
    if (!isDefended(place)) batteries.delete(place);
    else if (!batteries.has(place)) batteries.set(place, idle.splice(0, plan.troopsLandingIn(place, zone).length));
  }
  return batteries;
}
