/** The powers and units that the rules name. A scenario gives their figures and names. */

import type { Force as AnyForce, Forces as AnyForces } from '../../../kit/index.ts';
import type { Fire as AnyFire, Volley as AnyVolley } from '../../axis-allies/index.ts';

export const POWERS = ['austria', 'russia', 'germany', 'france', 'britain', 'ottoman', 'italy', 'usa'] as const;
export type Power = (typeof POWERS)[number];

export const SIDES = ['central', 'allies'] as const;
export type Side = (typeof SIDES)[number];

export const LAND_UNITS = ['infantry', 'artillery', 'tank'] as const;
/** What stands in a territory or rides a transport, in the default order of loss (D1). */
export const TROOPS = [...LAND_UNITS, 'fighter'] as const;
export const SHIP_UNITS = ['battleship', 'cruiser', 'submarine', 'transport'] as const;
export const UNITS = [...TROOPS, ...SHIP_UNITS] as const;
export type Unit = (typeof UNITS)[number];

/** A position counts damaged battleships apart from whole ones (S3). */
export const DAMAGED = 'damaged-battleship';
export type Piece = Unit | typeof DAMAGED;

export const BATTLESHIPS = ['battleship', DAMAGED] as const;
/** G4: these make a zone hostile, and escort their own transports. */
export const ESCORTS = [...BATTLESHIPS, 'cruiser'] as const;
export const WARSHIPS = [...ESCORTS, 'submarine'] as const;
export const SHIPS = [...WARSHIPS, 'transport'] as const;
export const PIECES = [...TROOPS, ...SHIPS] as const;

export type Force = AnyForce<Piece>;
export type Forces = AnyForces<Power, Piece>;
export type Fire = AnyFire<Power, Piece>;
export type Volley = AnyVolley<Power, Piece>;

export function isShip(piece: Piece): boolean {
  return (SHIPS as readonly Piece[]).includes(piece);
}

export function unitOf(piece: Piece): Unit {
  return piece === DAMAGED ? 'battleship' : piece;
}
