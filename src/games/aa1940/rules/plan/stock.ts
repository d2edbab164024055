/** Finding the pieces that an order asks for, and saying why they can't be had. */

import { enforce, only, placeName, type Refusal, refuse, sizeOf, unitName } from '../../../../kit/index.ts';
import { refuseAlreadyMoved, refuseAt } from '../../../axis-allies/index.ts';
import { troops } from '../../world/names.ts';
import { DAMAGED, isDamaged } from '../../world/pieces.ts';
import type { Selection, UnitRequest } from '../order.ts';
import { type Piece, without } from '../piece.ts';
import type { Plan } from './plan.ts';

/** What keeps a piece from obeying the line, if anything does. */
export type Test = (piece: Piece) => Refusal | undefined;

/** `battleship` and `carrier` take damaged ships too. */
function answers(piece: Piece, { unit, state }: UnitRequest): boolean {
  const isInState = !state || (state === 'empty') === (piece.load === 0);
  return isInState && (piece.unit === unit || piece.unit === DAMAGED[unit]);
}

/** The pieces out of `free` that a selection takes. "All" is all that pass the test. */
export function draw(plan: Plan, place: string, free: readonly Piece[], selection: Selection, test: Test): Piece[] {
  if (selection === 'all') {
    if (free.length === 0) refuseAt('axis-allies.nothing-to-move', place, 'K1');
    return passing(free, 'all', test);
  }
  const preferred = free.toSorted(
    (a, b) =>
      Number(isDamaged(a.unit)) - Number(isDamaged(b.unit)) ||
      plan.world.cargoPrice(b.cargo) - plan.world.cargoPrice(a.cargo) ||
      a.aboard.length - b.aboard.length ||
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
  const obstacles = pieces.map(test);
  const able = pieces.filter((_, index) => !obstacles[index]);
  if (able.length < (count === 'all' ? 1 : count)) enforce(obstacles.findLast((obstacle) => obstacle));
  return count === 'all' ? able : able.slice(0, count);
}

function refuseShortage(plan: Plan, id: string, request: UnitRequest, wanted: number, left: number): never {
  const types = [request.unit, DAMAGED[request.unit] ?? request.unit];
  const held = only(plan.board.forceOf(plan.mover, id), types);
  const values = { place: placeName(id), unit: unitName(request.unit), held: troops(held), wanted, left };
  const isLike = (piece: Piece): boolean => types.includes(piece.unit);
  const present = plan.pieces.own(id).filter(isLike);
  const takers = plan.trips.filter((trip) => trip.route[0] === id && trip.pieces.some(isLike));
  if (present.some((piece) => piece.stays)) refuse('axis-allies.told-to-stay', values, 'T3');
  if (present.some((piece) => piece.trapped)) refuse('aa1940.trapped', values, 'M10');
  if (present.some((piece) => piece.spent)) refuse('aa1940.spent', values, 'K1');
  if (request.unit === 'transport' && present.length > left) refuse('aa1940.no-such-transport', values, 'M11');
  if (takers.length > 0 && sizeOf(held) > left) refuseAlreadyMoved(values, takers, 'T3');
  if (present.length > left) refuse('aa1940.just-arrived', values, 'T3');
  return refuse(sizeOf(held) === 0 ? 'axis-allies.none-there' : 'axis-allies.too-few', values, 'T3');
}
