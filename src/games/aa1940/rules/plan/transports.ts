/** What `load`, `unload` and `ship` share (M11, M12, K2). */

import { countOf, enforce, placeName, refusal, refuse, unitName } from '../../../../kit/index.ts';
import { refuseAt } from '../../../axis-allies/index.ts';
import { fitsTransport, isArmy, isLand, SURFACE_WARSHIPS, type Unit } from '../../world/pieces.ts';
import type { World } from '../../world/world.ts';
import type { Selection } from '../order.ts';
import { ofType, type Piece, troopsOf, without } from '../piece.ts';
import { isLandlocked } from '../politics/frontiers.ts';
import { bulk, enterAsFriends } from './moves.ts';
import type { Plan } from './plan.ts';
import { draw } from './stock.ts';

/** Each passenger's transport. */
export type Berths = Map<Piece, Piece>;

export function refuseCoast(zone: string, place: string, ...rules: readonly string[]): never {
  return refuse('aa1940.not-off-the-coast', { zone: placeName(zone), place: placeName(place) }, ...rules);
}

export function checkCoast(world: World, place: string, zone: string): void {
  world.checkTerritory(place, 'M11');
  if (!world.zonesBy(place).includes(zone)) refuseCoast(zone, place, 'M11');
}

export function checkQuay(plan: Plan, place: string, zone: string): void {
  checkCoast(plan.world, place, zone);
  if (isBlockaded(plan, zone)) refuseAt('aa1940.no-loading-there', zone, 'M11');
}

export function isBlockaded({ board }: Plan, zone: string): boolean {
  const hasWarships = (enemy: string): boolean => countOf(board.forceOf(enemy, zone), SURFACE_WARSHIPS) > 0;
  const blockaders = board.enemiesIn(zone).filter(hasWarships);
  return blockaders.some((enemy) => !board.isCombatStep || board.isOldEnemy(enemy));
}

/** Whether troops may go ashore there in this step. */
export function isBeach({ board, terrain }: Plan, zone: string, place: string): boolean {
  return (
    !terrain.entryRefusal('infantry', zone, place) &&
    (board.isCombatStep ? board.isHostile(place) : !board.isHostile(zone))
  );
}

export function mayBoard(plan: Plan, unit: Unit): boolean {
  if (isLandlocked(plan.world, plan.mover)) return false;
  return plan.board.isCombatStep ? isArmy(unit) : isLand(unit);
}

/** The last check of a line, since troops that may enter a friendly neutral claim it. */
export function checkBeach(plan: Plan, zone: string, place: string, passengers: readonly Piece[]): void {
  const { board, terrain } = plan;
  checkCoast(plan.world, place, zone);
  enforce(terrain.entryRefusal('infantry', zone, place));
  if (board.isCombatStep) {
    if (!board.isHostile(place)) refuseAt('aa1940.no-attack-there', place, 'M1');
    if (ofType(passengers, 'aa-gun').length > 0) refuse('aa1940.guns-never-attack', {}, 'M2');
  } else if (board.isHostile(zone)) refuseAt('aa1940.no-loading-there', zone, 'K2');
  enterAsFriends(plan, place, passengers);
}

export function drawPassengers(
  plan: Plan,
  from: string,
  selection: Selection,
  promised: readonly Piece[] = [],
): Piece[] {
  if (isLandlocked(plan.world, plan.mover)) refuse('aa1940-global.never-at-sea', {}, 'G18');
  return draw(plan, from, without(plan.freeIn(from), promised), selection, ({ unit }) => {
    if (!isLand(unit)) return refusal('aa1940.only-land-units-board', { unit: unitName(unit) }, 'M11');
    return unit === 'aa-gun' && plan.board.isCombatStep ? refusal('aa1940.guns-never-attack', {}, 'M2') : undefined;
  });
}

/** Other units board before infantry, each on the fullest transport with room. */
export function stowage(passengers: readonly Piece[], transports: readonly Piece[], zone: string): Berths {
  const holds = transports.map((transport) => ({ transport, load: transport.cargo.map((piece) => piece.unit) }));
  const berths: Berths = new Map();
  for (const passenger of passengers.toSorted((a, b) => bulk([b]) - bulk([a]))) {
    const roomy = holds.filter(({ load }) => fitsTransport([...load, passenger.unit]));
    const [hold] = roomy.sort((a, b) => b.load.length - a.load.length || a.transport.range - b.transport.range);
    if (!hold) refuse('aa1940.no-room-aboard', { zone: placeName(zone), force: troopsOf(passengers) }, 'M11');
    hold.load.push(passenger.unit);
    berths.set(passenger, hold.transport);
  }
  return berths;
}

export function embark(plan: Plan, line: number, berths: Berths, route: readonly [string, string]): void {
  for (const [passenger, transport] of berths) {
    passenger.boardedOn = line;
    transport.cargo.push(passenger);
    plan.ferries.add(transport);
  }
  plan.pieces.remove([...berths.keys()], route[0]);
  plan.note(line, route, [...berths.keys()]);
}

/** The troops stay aboard until the step knows that they get ashore (A1). */
export function disembark(plan: Plan, line: number, berths: Berths, route: readonly [string, string]): void {
  for (const [passenger, transport] of berths) {
    passenger.line = line;
    passenger.landsIn = route[1];
    transport.landsIn = route[1];
    plan.ferries.add(transport);
  }
  plan.note(line, route, [...berths.keys()]);
}
