import { type Counted, endOf, sum, tally } from '../../../kit/index.ts';
import { troops } from '../world/names.ts';
import { DECK_SPACE, type Force, type Holder, type Target, type Unit } from '../world/pieces.ts';

/** One unit, followed through a step. */
export class Piece {
  /** Every space that it is in during the step, first to last. */
  route: readonly string[];
  /** The latest line that it obeyed. */
  line?: number;
  /** It cannot move again this turn (K1). */
  spent = false;
  /** A `garrison` line keeps it where it is. */
  stays = false;
  /** An aircraft that has flown or fought this turn. */
  flown = false;
  /** M10 */
  trapped = false;
  /** It has had its battle or raid in this step. */
  fought = false;
  /** For a transport. */
  cargo: Piece[] = [];
  /** M10: for a carrier, its guests and any trapped aircraft. Its own power's others are free to use any deck. */
  aboard: Piece[] = [];
  /** The territory that a transport unloads into, or that a passenger leaves it for. */
  landsIn?: string;
  /** For a passenger that boards in this step: the line that loads it. */
  boardedOn?: number;
  /** R1 */
  raids?: Target;
  /** S1: the base of a scrambled aircraft. */
  base?: string;
  /** C6, C8: how it has left its battle. */
  left?: 'submerged' | 'retreated';

  constructor(
    readonly power: Holder,
    public unit: Unit,
    start: string,
    /** The movement that it has left. */
    public range = 0,
  ) {
    this.route = [start];
  }

  get start(): string {
    return this.route[0] as string;
  }

  get place(): string {
    return endOf(this.route);
  }

  get hasMoved(): boolean {
    return this.route.length > 1;
  }

  /** How many units ride on a transport or a carrier. */
  get load(): number {
    return this.cargo.length + this.aboard.length;
  }

  /** A unit obeys one move line a step, and a transport any number until it unloads. */
  get isFree(): boolean {
    if (this.spent || this.trapped || this.stays) return false;
    return this.unit === 'transport' ? !this.landsIn : this.line === undefined;
  }
}

export function piecesOf(power: Holder, force: Force, place: string): Piece[] {
  const pieces: Piece[] = [];
  for (const [unit, count] of Object.entries(force) as [Unit, number][]) {
    for (let made = 0; made < count; made += 1) pieces.push(new Piece(power, unit, place));
  }
  return pieces;
}

export function forceOfPieces(pieces: readonly Piece[]): Force {
  return tally(pieces.map((piece) => piece.unit));
}

/** For a message. */
export function troopsOf(pieces: readonly Piece[]): Counted {
  return troops(forceOfPieces(pieces));
}

export function ofType(pieces: readonly Piece[], unit: Unit): Piece[] {
  return pieces.filter((piece) => piece.unit === unit);
}

export function without(pieces: readonly Piece[], gone: readonly Piece[]): Piece[] {
  const left = new Set(gone);
  return pieces.filter((piece) => !left.has(piece));
}

/** M9: the places on the undamaged carriers among these pieces. */
export function decksOf(pieces: readonly Piece[]): number {
  return ofType(pieces, 'carrier').length * DECK_SPACE;
}

/** M9: those of them that no guest stands on. */
export function decksWithoutGuests(pieces: readonly Piece[]): number {
  return decksOf(pieces) - sum(ofType(pieces, 'carrier').map(({ load }) => load));
}

/** M10: the places in the damaged ones. */
export function hangarsOf(pieces: readonly Piece[]): number {
  return ofType(pieces, 'damaged-carrier').length * DECK_SPACE;
}
