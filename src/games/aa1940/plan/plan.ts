import { Draft } from '../board/draft.ts';
import { forceOfPieces, type Piece } from '../board/piece.ts';
import { Pieces } from '../board/pieces.ts';
import type { Position } from '../board/position.ts';
import type { Power } from '../board/units.ts';
import type { World } from '../board/world.ts';
import type { Tactic } from '../orders/order.ts';
import type { Route } from '../shared/routes.ts';
import type { Event } from '../turn/events.ts';
import { Terrain } from './terrain.ts';

export interface Trip {
  readonly line: number;
  readonly route: Route;
  readonly pieces: readonly Piece[];
}

/** The troops that one transport puts ashore. */
export interface Landing {
  readonly zone: string;
  readonly place: string;
  readonly transport: Piece;
  readonly troops: readonly Piece[];
}

/** All of a step that needs no dice. A line that is refused leaves it as it was. */
export class Plan {
  /** The board after declarations, purchases and repairs. Moves are judged on it, so none clears the way for another. */
  readonly board: Draft;
  /** Where the lines read so far leave the units. */
  readonly pieces: Pieces;
  readonly terrain: Terrain;
  readonly events: Event[] = [];
  readonly trips: Trip[] = [];
  readonly tactics: (Tactic & { readonly line: number })[] = [];
  /** N5: the line that declares war on each strict neutral. */
  readonly defied = new Map<string, number>();
  /** N2: the neutrals that the mover's troops enter as friends. */
  readonly claimed = new Set<string>();
  /** P4: declarations that wait for the income. */
  readonly lateEnemies = new Set<Power>();
  /** The transports that load or unload. */
  readonly ferries = new Set<Piece>();

  constructor(
    readonly world: World,
    position: Position,
  ) {
    this.board = new Draft(world, position);
    this.pieces = new Pieces(this.board);
    this.terrain = new Terrain(this.board, this.defied, this.claimed);
  }

  get mover(): Power {
    return this.board.mover;
  }

  get landings(): Landing[] {
    return [...this.ferries].flatMap((transport) => {
      const troops = transport.cargo.filter((piece) => piece.landsIn);
      return transport.landsIn ? [{ zone: transport.place, place: transport.landsIn, transport, troops }] : [];
    });
  }

  /** Notes that a line takes pieces along a route, for the report and for later refusals. */
  note(line: number, route: Route, pieces: readonly Piece[]): void {
    this.trips.push({ line, route, pieces });
    this.events.push({ kind: 'moved', line, route, force: forceOfPieces(pieces) });
  }

  send(line: number, route: Route, pieces: readonly Piece[]): void {
    this.pieces.move(pieces, route);
    for (const piece of pieces) {
      piece.line = line;
      piece.range -= route.length - 1;
    }
    this.note(line, route, pieces);
  }
}
