/** `load`, `unload` and `ship` (M11, M12, K2). */

import { phrase } from '../../../base/phrase.ts';
import { minus, only, sizeOf, sumOf } from '../../../kit/board/counts.ts';
import { forceOfPieces, ofType, type Piece } from '../board/piece.ts';
import { type Force, fitsTransport, isLand, LAND, SURFACE_WARSHIPS, UNITS } from '../board/units.ts';
import { troops } from '../board/words.ts';
import type { Load, Selection, Ship, Unload } from '../orders/order.ts';
import { type Bar, barred, enforce, refuse } from '../shared/refusal.ts';
import { placeName, powerName, unitName } from '../shared/report-parts.ts';
import { bulk, enterAsFriends } from './moves.ts';
import type { Plan } from './plan.ts';
import { draw, isFree } from './stock.ts';

export function planLoad(plan: Plan, line: number, { units, from, to: zone, carrier = plan.mover }: Load): void {
  checkQuay(plan, from, zone);
  const values = { zone: placeName(zone), power: powerName(carrier) };
  if (!plan.board.areFriends(plan.mover, carrier)) refuse(phrase('aa1940.not-a-friends-ship', values), 'P5');
  const passengers = drawPassengers(plan, from, units);
  const transports = ofType(plan.pieces.in(zone), 'transport').filter((each) => each.power === carrier && isFree(each));
  if (transports.length === 0) refuse(phrase('aa1940.no-transport', values), 'M11');
  board(plan, line, stowage(passengers, transports, zone), [from, zone]);
}

export function planShipment(plan: Plan, line: number, { units, from, to, via }: Ship): void {
  const [first, last] = [via?.[0], via?.at(-1)];
  if (!via || !first || !last || (plan.world.isSea(to) && to !== last))
    refuse(phrase('aa1940.ship-needs-route'), 'M11');
  checkQuay(plan, from, first);
  const passengers = drawPassengers(plan, from, units);
  const needed = Math.max(Math.ceil(passengers.length / 2), passengers.length - ofType(passengers, 'infantry').length);
  const empty = ofType(plan.pieces.own(first), 'transport').filter((each) => isFree(each) && each.cargo.length === 0);
  if (empty.length < needed) {
    const values = { zone: placeName(first), force: troops(forceOfPieces(passengers)), needed, left: empty.length };
    refuse(phrase('aa1940.too-few-transports', values), 'M11');
  }
  const transports = draw(plan, first, empty, [{ unit: 'transport', count: needed }], (transport) => {
    const way = plan.terrain.checked('transport', transport.range, via);
    if (!way.ok) return way.error;
    return transport.hasMoved && via.length > 1 ? plan.terrain.passageBar('transport', first) : undefined;
  });
  const berths = stowage(passengers, transports, first);
  if (to !== last) checkBeach(plan, last, to, passengers);

  board(plan, line, berths, [from, first]);
  if (via.length > 1) plan.send(line, via, transports);
  if (to !== last) disembark(plan, line, berths, [last, to]);
}

export function planUnload(plan: Plan, line: number, { units, from: zone, to }: Unload): void {
  if (!plan.world.isSea(zone)) enforce(barred('axis-allies.not-a-zone', zone, 'M11'));
  const transports = ofType(plan.pieces.friendly(zone), 'transport');
  const mayLeave = (transport: Piece): Piece[] =>
    aboard(plan, transport).filter((piece) => !unloadingBar(transport, piece, to));
  const ready = transports.flatMap(mayLeave);
  const wanted = wantedOf(plan, units, ready);
  const offered = forceOfPieces(ready);
  const lacking = UNITS.filter((unit) => (wanted[unit] ?? 0) > (offered[unit] ?? 0));
  if (lacking.length > 0 || sizeOf(wanted) === 0) {
    for (const transport of transports) {
      const held = aboard(plan, transport).filter((piece) => lacking.length === 0 || lacking.includes(piece.unit));
      for (const piece of held) enforce(unloadingBar(transport, piece, to));
    }
    refuse(phrase('aa1940.not-aboard', { zone: placeName(zone), force: troops(offered) }), 'M11');
  }
  const berths = fewestTransports(transports, mayLeave, wanted);
  checkBeach(plan, zone, to, [...berths.keys()]);
  disembark(plan, line, berths, [zone, to]);
}

/** Each passenger's transport. */
type Berths = Map<Piece, Piece>;

function aboard(plan: Plan, transport: Piece): Piece[] {
  return transport.cargo.filter((piece) => piece.power === plan.mover && !piece.landsIn);
}

function unloadingBar(transport: Piece, passenger: Piece, to: string): Bar | undefined {
  if (transport.spent) return barred('aa1940.transport-spent', transport.place, 'K1');
  if (transport.landsIn && transport.landsIn !== to) return barred('aa1940.one-beach', transport.landsIn, 'M11');
  const isJustAboard = passenger.boardedOn !== undefined && transport.power !== passenger.power;
  return isJustAboard ? { reason: phrase('aa1940.friends-transport-waits'), rule: 'M12' } : undefined;
}

function wantedOf(plan: Plan, selection: Selection, ready: readonly Piece[]): Force {
  const all = forceOfPieces(ready);
  if (selection === 'all')
    return only(
      all,
      LAND.filter((unit) => unit !== 'aa-gun' || !plan.board.isCombatStep),
    );
  return sumOf(selection.map(({ unit, count }) => ({ [unit]: count === 'all' ? (all[unit] ?? 1) : count })));
}

/** Transports that are unloading anyway go first, then those that give most, then those that it empties. */
function fewestTransports(transports: readonly Piece[], mayLeave: (transport: Piece) => Piece[], asked: Force): Berths {
  const berths: Berths = new Map();
  const unused = new Set(transports);
  for (let wanted = asked; sizeOf(wanted) > 0; ) {
    const offers = [...unused].map((transport) => {
      const given = LAND.flatMap((unit) => ofType(mayLeave(transport), unit).slice(0, wanted[unit] ?? 0));
      const justLoaded = given.filter((piece) => piece.boardedOn !== undefined).length;
      return {
        transport,
        given,
        justLoaded,
        isOpen: Number(transport.landsIn !== undefined),
        kept: transport.cargo.length - given.length,
      };
    });
    const [best] = offers
      .filter((offer) => offer.given.length > 0)
      .sort(
        (a, b) =>
          b.isOpen - a.isOpen ||
          bulk(b.given) - bulk(a.given) ||
          b.justLoaded - a.justLoaded ||
          a.kept - b.kept ||
          a.transport.range - b.transport.range,
      );
    if (!best) break;
    for (const piece of best.given) berths.set(piece, best.transport);
    unused.delete(best.transport);
    wanted = minus(wanted, forceOfPieces(best.given));
  }
  return berths;
}

function checkCoast({ world }: Plan, place: string, zone: string): void {
  if (world.isSea(place)) enforce(barred('axis-allies.not-a-territory', place, 'M11'));
  if (!world.zonesBy(place).includes(zone))
    refuse(phrase('aa1940.not-off-the-coast', { zone: placeName(zone), place: placeName(place) }), 'M11');
}

function checkQuay(plan: Plan, place: string, zone: string): void {
  const { board } = plan;
  checkCoast(plan, place, zone);
  const hasWarships = (enemy: string): boolean => sizeOf(only(board.forceOf(enemy, zone), SURFACE_WARSHIPS)) > 0;
  const blockaders = board.enemiesIn(zone).filter(hasWarships);
  const isBlockaded = blockaders.some((enemy) => !board.isCombatStep || board.isOldEnemy(enemy));
  if (isBlockaded) enforce(barred('aa1940.no-loading-there', zone, 'M11'));
}

/** The last check of a line, since troops that may enter a friendly neutral claim it. */
function checkBeach(plan: Plan, zone: string, place: string, passengers: readonly Piece[]): void {
  const { board, terrain } = plan;
  checkCoast(plan, place, zone);
  enforce(terrain.entryBar('infantry', zone, place));
  if (board.isCombatStep) {
    if (!board.isHostile(place)) enforce(barred('aa1940.no-attack-there', place, 'M1'));
    if (ofType(passengers, 'aa-gun').length > 0) refuse(phrase('aa1940.guns-never-attack'), 'M2');
  } else if (board.isHostile(zone)) enforce(barred('aa1940.no-loading-there', zone, 'K2'));
  enterAsFriends(plan, place, passengers);
}

function drawPassengers(plan: Plan, from: string, selection: Selection): Piece[] {
  return draw(plan, from, plan.pieces.own(from).filter(isFree), selection, ({ unit }) => {
    if (!isLand(unit)) return { reason: phrase('aa1940.only-land-units-board', { unit: unitName(unit) }), rule: 'M11' };
    return unit === 'aa-gun' && plan.board.isCombatStep
      ? { reason: phrase('aa1940.guns-never-attack'), rule: 'M2' }
      : undefined;
  });
}

/** Other units board before infantry, each on the fullest transport with room. */
function stowage(passengers: readonly Piece[], transports: readonly Piece[], zone: string): Berths {
  const holds = transports.map((transport) => ({ transport, load: transport.cargo.map((piece) => piece.unit) }));
  const berths: Berths = new Map();
  for (const passenger of passengers.toSorted((a, b) => bulk([b]) - bulk([a]))) {
    const roomy = holds.filter(({ load }) => fitsTransport([...load, passenger.unit]));
    const [hold] = roomy.sort((a, b) => b.load.length - a.load.length || a.transport.range - b.transport.range);
    if (!hold)
      refuse(
        phrase('aa1940.no-room-aboard', { zone: placeName(zone), force: troops(forceOfPieces(passengers)) }),
        'M11',
      );
    hold.load.push(passenger.unit);
    berths.set(passenger, hold.transport);
  }
  return berths;
}

function board(plan: Plan, line: number, berths: Berths, route: readonly [string, string]): void {
  for (const [passenger, transport] of berths) {
    passenger.boardedOn = line;
    transport.cargo.push(passenger);
    plan.ferries.add(transport);
  }
  plan.pieces.remove([...berths.keys()], route[0]);
  plan.note(line, route, [...berths.keys()]);
}

/** The troops stay aboard until the step knows that they get ashore (A1). */
function disembark(plan: Plan, line: number, berths: Berths, route: readonly [string, string]): void {
  for (const [passenger, transport] of berths) {
    passenger.line = line;
    passenger.landsIn = route[1];
    transport.landsIn = route[1];
    plan.ferries.add(transport);
  }
  plan.note(line, route, [...berths.keys()]);
}
