/** Finding the pieces that an order asks for, and saying why they can't be had. */

import { phrase } from '../../../base/phrase.ts';
import { only, sizeOf } from '../../../kit/board/counts.ts';
import { type Piece, without } from '../board/piece.ts';
import { DAMAGED, isDamaged, type Unit } from '../board/units.ts';
import { troops } from '../board/words.ts';
import type { World } from '../board/world.ts';
import type { Selection, UnitRequest } from '../orders/order.ts';
import { type Bar, enforce, refuse } from '../shared/refusal.ts';
import { placeName, unitName } from '../shared/report-parts.ts';
import type { Plan } from './plan.ts';

/** What keeps a piece from obeying the line, if anything does. */
export type Test = (piece: Piece) => Bar | undefined;

/** A unit obeys one move line a step, and a transport any number until it unloads. */
export function isFree(piece: Piece): boolean {
  if (piece.spent || piece.trapped) return false;
  return piece.unit === 'transport' ? !piece.landsIn : piece.line === undefined;
}

export function cargoValue(world: World, transport: Piece): number {
  return transport.cargo.reduce((value, piece) => value + world.cost(piece.unit), 0);
}

/** `battleship` and `carrier` take undamaged ships first. */
function typesFor(unit: Unit): Unit[] {
  const damaged = DAMAGED[unit];
  return damaged ? [unit, damaged] : [unit];
}

function answers(piece: Piece, { unit, state }: UnitRequest): boolean {
  const isInState = !state || (state === 'empty') === (piece.cargo.length === 0);
  return isInState && (piece.unit === unit || piece.unit === DAMAGED[unit]);
}

/** The pieces out of `free` that a selection takes. "All" is all that pass the test. */
export function draw(plan: Plan, place: string, free: readonly Piece[], selection: Selection, test: Test): Piece[] {
  if (selection === 'all') {
    if (free.length === 0) refuse(phrase('axis-allies.nothing-to-move', { place: placeName(place) }), 'K1');
    return passing(free, 'all', test);
  }
  const preferred = free.toSorted(
    (a, b) =>
      Number(isDamaged(a.unit)) - Number(isDamaged(b.unit)) ||
      cargoValue(plan.world, b) - cargoValue(plan.world, a) ||
      a.range - b.range,
  );
  // The choosier requests go first, so that "2 bb, 1 damaged bb" finds its damaged one.
  const isChoosy = ({ unit, state }: UnitRequest): number => Number(state !== undefined || isDamaged(unit));
  let drawn: Piece[] = [];
  for (const request of selection.toSorted((a, b) => isChoosy(b) - isChoosy(a))) {
    const likes = without(preferred, drawn).filter((piece) => answers(piece, request));
    const wanted = request.count === 'all' ? 1 : request.count;
    const earlier = drawn.filter((piece) => answers(piece, request)).length;
    if (likes.length < wanted) refuseShortage(plan, place, request, wanted + earlier, likes.length + earlier);
    drawn = [...drawn, ...passing(likes, request.count, test)];
  }
  return drawn;
}

function passing(pieces: readonly Piece[], count: number | 'all', test: Test): Piece[] {
  const bars = pieces.map(test);
  const able = pieces.filter((_, index) => !bars[index]);
  if (able.length < (count === 'all' ? 1 : count)) enforce(bars.findLast((bar) => bar));
  return count === 'all' ? able : able.slice(0, count);
}

function refuseShortage(plan: Plan, id: string, request: UnitRequest, wanted: number, left: number): never {
  const types = typesFor(request.unit);
  const held = only(plan.board.forceOf(plan.mover, id), types);
  const values = { place: placeName(id), unit: unitName(request.unit), held: troops(held), wanted, left };
  const isLike = (piece: Piece): boolean => types.includes(piece.unit);
  const present = plan.pieces.own(id).filter(isLike);
  const takers = plan.trips.filter((trip) => trip.route[0] === id && trip.pieces.some(isLike));
  if (present.some((piece) => piece.trapped)) refuse(phrase('aa1940.trapped', values), 'M10');
  if (present.some((piece) => piece.spent)) refuse(phrase('aa1940.spent', values), 'K1');
  if (request.unit === 'transport' && present.length > left) refuse(phrase('aa1940.no-such-transport', values), 'M11');
  if (takers.length > 0 && sizeOf(held) > left) {
    const lines = [...new Set(takers.map((taker) => taker.line))];
    refuse(
      phrase('axis-allies.already-moved', { ...values, lines, several: lines.length > 1, moved: sizeOf(held) - left }),
      'T3',
    );
  }
  if (present.length > left) refuse(phrase('aa1940.just-arrived', values), 'T3');
  return refuse(phrase(sizeOf(held) === 0 ? 'axis-allies.none-there' : 'axis-allies.too-few', values), 'T3');
}
