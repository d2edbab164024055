import { distinct, kept, only, plus, sizeOf, sum, sumOf, tally, worthOf } from '../../../kit/index.ts';
import { BaseStaff } from '../../axis-allies/index.ts';
import { requestsFor } from '../orders/parts.ts';
import type { Role } from '../rules/combat/fire.ts';
import type { Order, UnitRequest } from '../rules/order.ts';
import { forceOfPieces, ofType, type Piece } from '../rules/piece.ts';
import type { Plan } from '../rules/plan/plan.ts';
import { AIRCRAFT, type Force, isArmy, isWarship, type Power, UNITS, type Unit, WARSHIPS } from '../world/pieces.ts';

/** The ratio of might that a bot needs to attack at all. */
export const NEEDED = 1.4;
const LEAST_GARRISON = 2;

/** Units that can join one attack together. */
export interface Column {
  readonly pieces: readonly Piece[];
  send(): void;
}

export function requestsOf(pieces: readonly Piece[]): UnitRequest[] {
  return requestsFor(forceOfPieces(pieces), UNITS);
}

export class Staff extends BaseStaff<Order, Plan> {
  readonly world = this.plan.world;
  readonly board = this.plan.board;
  /** The spaces in which the mover had units when the step began. */
  readonly posts = this.board.spacesWhere(({ units }) => units[this.plan.mover]);
  readonly fleets = this.posts.filter((id) => this.world.isSea(id));
  private readonly perils = new Map<string, number>();

  move(pieces: readonly Piece[], from: string, to: string): boolean {
    return pieces.length > 0 && from !== to && this.give({ verb: 'move', units: requestsOf(pieces), from, to });
  }

  /** Those that have yet to unload. */
  transportsIn(zone: string, state: 'empty' | 'laden'): Piece[] {
    const transports = ofType(this.plan.freeIn(zone), 'transport');
    return transports.filter(({ cargo }) => (cargo.length === 0) === (state === 'empty'));
  }

  /** A carrier's aircraft follow it by themselves (K4). */
  escorts(zone: string): Piece[] {
    return this.free(zone, isWarship);
  }

  /** The spare troops of a territory that so many empty transports could take (M11). */
  passengersIn(id: string, transports: number): Piece[] {
    const troops = this.spareTroops(id);
    const heavy = troops.filter((piece) => piece.unit !== 'infantry').slice(0, transports);
    return [...heavy, ...ofType(troops, 'infantry').slice(0, 2 * transports - heavy.length)];
  }

  free(id: string, isWanted: (unit: Unit) => boolean): Piece[] {
    return this.plan.freeIn(id).filter((piece) => isWanted(piece.unit));
  }

  /** The other side's units in the held territories next to one. */
  threatTo(id: string, except?: string): Force {
    const held = this.world.territoriesBy(id).filter((next) => next !== except && this.board.at(next).owner);
    return sumOf(held.map((next) => this.board.enemyForceIn(next)));
  }

  /** Firepower times staying power: by Lanchester's square law, the greater figure wins. */
  might(force: Force, role: Role): number {
    const support = role === 'attack' ? Math.min(force.artillery ?? 0, force.infantry ?? 0) : 0;
    const pips = worthOf(force, (unit) => this.world.figures(unit)[role]) + support;
    return pips * (sizeOf(force) - (force.transport ?? 0) + (force.battleship ?? 0));
  }

  /** The might of the strongest attack that one enemy could make on a zone. */
  perilAt(zone: string): number {
    const { board, world } = this;
    return kept(this.perils, zone, () => {
      const enemies = world.powers.filter((power) => board.areEnemies(board.mover, power));
      return Math.max(0, ...enemies.map((enemy) => this.might(this.strikeForce(enemy, zone), 'attack')));
    });
  }

  /** Whether the ships in a zone, with some more, would be a match for any one enemy within reach. */
  isSafeAtSea(zone: string, more: readonly Unit[]): boolean {
    const fleet = plus(forceOfPieces(this.plan.pieces.friendly(zone)), tally(more));
    return this.perilAt(zone) <= this.might(fleet, 'defence') * NEEDED;
  }

  isCapital(id: string): boolean {
    return this.board.economyWithCapital(id)?.power === this.board.mover;
  }

  /** The troops in a territory that can be spared. */
  spareTroops(id: string, target?: string): Piece[] {
    const troops = this.free(id, isArmy);
    return troops.length > 0 ? troops.slice(this.garrisonFor(id, target)) : [];
  }

  /** A capital keeps a match for the enemies next to it, and any city for those that could land there. */
  private garrisonFor(id: string, target?: string): number {
    const { board, world } = this;
    const isCapital = this.isCapital(id);
    if (!isCapital && !world.space(id).victory_city) return 0;
    const waters = distinct(world.zonesBy(id).flatMap((zone) => [zone, ...world.zonesBy(zone)]));
    const seaborne = 2 * sum(waters.map((zone) => board.enemyForceIn(zone).transport ?? 0));
    const overland = isCapital ? sizeOf(this.threatTo(id, target)) : 0;
    return Math.max(isCapital || world.isIsland(id) ? LEAST_GARRISON : 0, overland + seaborne);
  }

  /** What an enemy could bring against a zone: its warships and aircraft within two steps. */
  private strikeForce(enemy: Power, zone: string): Force {
    const { board, world } = this;
    const within = (exits: (id: string) => readonly string[]): Force =>
      sumOf(distinct([zone, ...exits(zone), ...exits(zone).flatMap(exits)]).map((id) => board.forceOf(enemy, id)));
    const byWater = within((id) => world.zonesBy(id));
    const byAir = within((id) => world.space(id).neighbours);
    return plus<Unit>(only(byWater, WARSHIPS), only(byAir, AIRCRAFT));
  }
}
