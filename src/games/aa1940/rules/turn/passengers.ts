/** M10: aircraft that ride through an attack go down with their carriers, and retreat with them. */

import { isAircraft } from '../../world/pieces.ts';
import { decksOf, hangarsOf, type Piece, without } from '../piece.ts';
import type { Step } from './step.ts';

function passengersIn({ pieces, mover }: Step, zone: string): Piece[] {
  return pieces.friendly(zone).filter((piece) => isAircraft(piece.unit) && (piece.power !== mover || piece.trapped));
}

function berths(ships: readonly Piece[]): number {
  return decksOf(ships) + hangarsOf(ships);
}

export function drownPassengers(step: Step, zone: string): void {
  step.ditch(passengersIn(step, zone).slice(berths(step.pieces.friendly(zone))), zone, 'M10');
}

export function ridersOf(step: Step, zone: string, leaving: readonly Piece[]): Piece[] {
  if (!step.world.isSea(zone)) return [];
  return passengersIn(step, zone).slice(berths(without(step.pieces.friendly(zone), leaving)));
}
