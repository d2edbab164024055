import { distinct, idsOf, once, type Route, sumOf } from '../../../../kit/index.ts';
import { refuseAt } from '../../../axis-allies/index.ts';
import { Draft } from '../../position/draft.ts';
import type { Situation } from '../../position/situation.ts';
import type { Economies, Economy } from '../../world/economies.ts';
import { type Goods, isLand, type Power, SHIPS } from '../../world/pieces.ts';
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
  /** By economy: what it has bought, and is not yet placed (G24). */
  readonly waiting: Map<Economy, Goods>;
  /** U1: which factory turns out each unit placed. */
  output = new Allotment((id) => this.board.outputOf(id));
  readonly factories = once(() => this.board.factories());
  readonly world: World;

  constructor({ world, position }: Situation) {
    this.world = world;
    this.board = new Draft(world, position);
    this.waiting = new Map(this.economies.map((economy) => [economy, this.board.boughtBy(economy) ?? {}]));
    this.pieces = new Whereabouts(this.board);
    this.terrain = new Terrain(this.board, this.defied, this.claimed);
  }

  get mover(): Power {
    return this.board.mover;
  }

  get economies(): Economies {
    return this.world.economiesOf(this.mover);
  }

  get unplaced(): Goods {
    return sumOf([...this.waiting.values()]);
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

  freeIn(id: string): Piece[] {
    return this.pieces.own(id).filter((piece) => piece.isFree);
  }

  /** C1: the mover's pieces in a space that would fight there. */
  attackersIn(id: string): Piece[] {
    return this.pieces.own(id).filter((piece) => !piece.trapped && !piece.raids && !piece.fought);
  }

  troopsLandingIn(place: string, zone?: string): Piece[] {
    const landings = this.landings.filter((each) => each.place === place && each.zone === (zone ?? each.zone));
    return landings.flatMap((landing) => landing.troops);
  }

  /** With the troops that are still to come ashore. */
  attackingForce(id: string): Piece[] {
    return [...this.attackersIn(id), ...this.troopsLandingIn(id)];
  }

  isLandingZone(zone: string): boolean {
    return [...this.ferries].some((transport) => transport.landsIn && transport.place === zone);
  }

  /** M3: the territories that tanks take on their way. */
  blitzed(): string[] {
    const overland = this.trips.filter((trip) => trip.pieces.some((piece) => isLand(piece.unit)));
    return [...new Set(overland.flatMap((trip) => trip.route.slice(1, -1)))].filter((id) => this.board.isHostile(id));
  }

  /** The hostile territories that units enter to fight, by id. */
  landBattles(): string[] {
    const beaches = new Set(this.landings.map((landing) => landing.place));
    const entered = this.world.territories.filter(({ id }) => beaches.has(id) || this.attackersIn(id).length > 0);
    return idsOf(entered).filter((id) => this.board.isHostile(id));
  }

  /** Every territory that the combat move attacks, be it by a raid or in passing. */
  targets(): string[] {
    const raided = this.travellers.filter((piece) => piece.raids).map((piece) => piece.place);
    return distinct([...this.landBattles(), ...this.blitzed(), ...raided]);
  }

  /** The zones in which the mover chooses or has to fight, by number (M6, C2). */
  seaBattles(): string[] {
    return idsOf(this.world.zones).filter((id) => this.fightsIn(id));
  }

  fightsIn(zone: string): boolean {
    const attackers = this.attackersIn(zone);
    if (attackers.length === 0 || !this.board.enemyHas(zone, SHIPS)) return false;
    if (this.board.isHostile(zone)) return true;
    const stances = this.tactics.filter(({ verb }) => verb === 'attack' || verb === 'ignore');
    const stance = stances.findLast(({ place }) => place === zone);
    if (stance) return stance.verb === 'attack';
    return attackers.some((piece) => piece.hasMoved && piece.unit !== 'transport') && !this.isLandingZone(zone);
  }

  /** Q8: whether the orders bring an attack there. A scramble may make a battle of any landing (S2). */
  attacks(id: string): boolean {
    return this.world.isSea(id) ? this.fightsIn(id) || this.isLandingZone(id) : this.hasBattleIn(id);
  }

  /** Whether the mover has units there, and an enemy whom they could fight. */
  hasBattleIn(id: string): boolean {
    const hasEnemy = this.world.isSea(id) ? this.board.enemyHas(id, SHIPS) : this.board.isHostile(id);
    return hasEnemy && this.attackingForce(id).length > 0;
  }

  /** C1: a tactic needs a battle. Gives the attackers. */
  checkBattle({ verb, place }: Tactic): Piece[] {
    const { board, world } = this;
    const attackers = this.attackingForce(place);
    // A scramble may force a battle on a landing whose zone holds no enemy (S2).
    const mayBeFought = world.isSea(place)
      ? board.enemyHas(place, SHIPS) || (verb !== 'attack' && this.isLandingZone(place))
      : board.isHostile(place);
    if (attackers.length === 0 || !mayBeFought) refuseAt('aa1940.no-battle-there', place, 'C1');
    return attackers;
  }
}
