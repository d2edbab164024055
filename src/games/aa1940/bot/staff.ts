import { sizeOf, sumOf, worthOf } from '../../../kit/index.ts';
import { BaseStaff } from '../../axis-allies/index.ts';
import { requestsFor } from '../orders/parts.ts';
import type { Role } from '../rules/combat/fire.ts';
import type { Order, UnitRequest } from '../rules/order.ts';
import { forceOfPieces, ofType, type Piece } from '../rules/piece.ts';
import type { Plan } from '../rules/plan/plan.ts';
import { type Force, isArmy, isWarship, UNITS, type Unit } from '../world/pieces.ts';

export function requestsOf(pieces: readonly Piece[]): UnitRequest[] {
  return requestsFor(forceOfPieces(pieces), UNITS);
}

export class Staff extends BaseStaff<Order, Plan> {
  readonly world = this.plan.world;
  readonly board = this.plan.board;

  move(pieces: readonly Piece[], from: string, to: string): boolean {
    return pieces.length > 0 && from !== to && this.give({ verb: 'move', units: requestsOf(pieces), from, to });
  }

  /** Those that have not moved. */
  idleTransports(zone: string, areLaden: boolean): Piece[] {
    const transports = ofType(this.plan.freeIn(zone), 'transport');
    return transports.filter((each) => !each.hasMoved && each.cargo.length > 0 === areLaden);
  }

  escorts(zone: string): Piece[] {
    return this.free(zone, (unit) => isWarship(unit) && unit !== 'carrier');
  }

  free(id: string, isWanted: (unit: Unit) => boolean): Piece[] {
    return this.plan.freeIn(id).filter((piece) => isWanted(piece.unit));
  }

  /** The spaces in which the mover had units when the step began. */
  get posts(): string[] {
    return this.board.spacesWhere(({ units }) => units[this.plan.mover]);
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

  /** The troops in a territory that can be spared: a capital keeps a match for the enemies next to it. */
  spareTroops(id: string, target?: string): Piece[] {
    const { board, world } = this;
    const troops = this.free(id, isArmy);
    if (id !== board.capitalOf(board.mover)) return troops;
    const menace = sizeOf(this.threatTo(id, target));
    const transports = world.zonesBy(id).reduce((sum, zone) => sum + (board.enemyForceIn(zone).transport ?? 0), 0);
    return troops.slice(Math.max(2, menace + 3 * transports));
  }
}
