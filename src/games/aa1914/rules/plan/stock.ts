/** Finding the units that an order asks for, and saying where they went if they aren't there. */

import { countOf, minus, only, placeName, refuse, sizeOf, unitName } from '../../../../kit/index.ts';
import { refuseAlreadyMoved } from '../../../axis-allies/index.ts';
import { troops } from '../../world/names.ts';
import { BATTLESHIPS, DAMAGED, type Force, type Piece } from '../../world/pieces.ts';
import type { Selection, UnitRequest } from '../order.ts';
import type { Plan } from './plan.ts';
import type { Transport } from './transport.ts';

/** The pieces that can answer a request, in the order taken: `bb` takes whole battleships first. */
function piecesFor({ unit, state }: UnitRequest): readonly Piece[] {
  if (unit !== 'battleship') return [unit];
  return state === 'damaged' ? [DAMAGED] : BATTLESHIPS;
}

/** The unmoved units that a selection takes from a place, less any `promised` by the same line. "All" is of the kinds `among`. */
export function drawUnits(
  plan: Plan,
  place: string,
  selection: Selection,
  among: readonly Piece[],
  promised: Force = {},
): Force {
  const unmoved = plan.free(place);
  if (selection === 'all') return minus(only(unmoved, among), promised);
  const drawn: Partial<Record<Piece, number>> = {};
  // The choosier requests go first, so that "2 bb, 1 damaged bb" finds its damaged one.
  for (const request of selection.toSorted((a, b) => Number(!a.state) - Number(!b.state))) {
    const pieces = piecesFor(request);
    const taken = countOf(drawn, pieces) + countOf(promised, pieces);
    const left = countOf(unmoved, pieces) - taken;
    let wanted = request.count === 'all' ? Math.max(left, 1) : request.count;
    if (wanted > left) refuseShortage(plan, place, pieces, wanted + taken);
    for (const piece of pieces) {
      const earlier = drawn[piece] ?? 0;
      const count = Math.min(wanted, (unmoved[piece] ?? 0) - (promised[piece] ?? 0) - earlier);
      if (count > 0) drawn[piece] = earlier + count;
      wanted -= count;
    }
  }
  return drawn;
}

function refuseShortage(plan: Plan, id: string, pieces: readonly Piece[], wanted: number): never {
  const held = only(plan.start.forceOf(plan.mover, id), pieces);
  const takers = plan.departuresFrom(id).filter(({ units }) => countOf(units, pieces) > 0);
  const values = { place: placeName(id), unit: unitName(pieces[0] as Piece), held: troops(held), wanted };
  if (sizeOf(held) === 0) {
    const isComing = countOf(plan.arriving(id), pieces) > 0;
    refuse(isComing ? 'aa1914.just-arrived' : 'axis-allies.none-there', values, 'V1');
  }
  if (countOf(plan.garrisons.get(id), pieces) > 0) refuse('axis-allies.told-to-stay', values, 'V1');
  if (takers.length === 0) refuse('axis-allies.too-few', values, 'V1');
  return refuseAlreadyMoved({ ...values, left: countOf(plan.unmoved(id), pieces) }, takers, 'V1');
}

export function withoutTransports(selection: Selection): Selection {
  return selection === 'all' ? selection : selection.filter(({ unit }) => unit !== 'transport');
}

/** The mover's that may sail from a zone, as `tt` takes them: loaded ones first, dearest cargo first. */
export function freeTransports({ world, transports, mover }: Plan, zone: string): Transport[] {
  const free = transports.filter((each) => each.owner === mover && each.zone === zone && each.maySail);
  return free.sort((a, b) => world.cargoPrice(b.cargo) - world.cargoPrice(a.cargo));
}

export function drawTransports(free: readonly Transport[], zone: string, selection: Selection): Transport[] {
  if (selection === 'all') return free.filter((each) => each.stepsTaken === 0);

  const drawn = new Set<Transport>();
  const requests = selection.filter(({ unit }) => unit === 'transport');
  for (const request of requests.toSorted((a, b) => Number(!a.state) - Number(!b.state))) {
    const fitting = free.filter((each) => !drawn.has(each) && fits(each, request));
    const wanted = request.count === 'all' ? Math.max(fitting.length, 1) : request.count;
    if (wanted > fitting.length) {
      const values = { zone: placeName(zone), wanted, free: fitting.length, state: request.state ?? null };
      refuse('aa1914.too-few-to-sail', values, 'V1', 'T2');
    }
    for (const transport of fitting.slice(0, wanted)) drawn.add(transport);
  }
  return [...drawn];
}

function fits({ cargo }: Transport, { state }: UnitRequest): boolean {
  return state === undefined || (state === 'empty') === (cargo.length === 0);
}
