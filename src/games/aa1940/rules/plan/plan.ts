import { once, type Remark, type Route } from '../../../../kit/index.ts';
import { Draft } from '../../position/draft.ts';
import type { Situation } from '../../position/situation.ts';
import type { Goods, Power } from '../../world/pieces.ts';
import type { World } from '../../world/world.ts';
import { Allotment } from '../allotment.ts';
import type { Event } from '../events.ts';
import type { Tactic } from '../order.ts';
import { forceOfPieces, type Piece } from '../piece.ts';
import { Terrain } from './terrain.ts';
import { Whereabouts } from './whereabouts.ts';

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

export interface PlannedStep {
  readonly plan: Plan;
  readonly refusals: readonly Remark[];
}

/** All of a step that needs no dice. A line that is refused leaves it as it was. */
export class Plan {
  /** The board after declarations, purchases and repairs. Moves are judged on it, so none clears the way for another. */
  readonly board: Draft;
  /** Where the lines read so far leave the units. */
  readonly pieces: Whereabouts;
  readonly terrain: Terrain;
  readonly events: Event[] = [];
  readonly trips: Trip[] = [];
  readonly tactics: Tactic[] = [];
  /** N5: the line that declares war on each strict neutral. */
  readonly defied = new Map<string, number>();
  /** N2: the neutrals that the mover's troops enter as friends. */
  readonly claimed = new Set<string>();
  /** P4: declarations that wait for the income. */
  readonly lateEnemies = new Set<Power>();
  /** The transports that load or unload. */
  readonly ferries = new Set<Piece>();
  /** U3: the kinds of facility that lines have put in each territory. */
  readonly sites = new Set<string>();
  /** What was bought, and is not yet placed. */
  unplaced: Goods;
  /** U1: which factory turns out each unit placed. */
  output = new Allotment((id) => this.board.outputOf(id));
  readonly factories = once(() => this.board.factories());
  readonly world: World;

  constructor({ world, position }: Situation) {
    this.world = world;
    this.unplaced = position.bought ?? {};
    this.board = new Draft(world, position);
    this.pieces = new Whereabouts(this.board);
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

  /** Every piece that a line has sent anywhere. */
  get travellers(): Piece[] {
    return this.trips.flatMap((trip) => trip.pieces);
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
