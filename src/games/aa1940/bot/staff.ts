import type { Chance } from '../../../dice/chance.ts';
import { sizeOf, worthOf } from '../../../kit/board/counts.ts';
import type { Draft } from '../board/draft.ts';
import { forceOfPieces, type Piece } from '../board/piece.ts';
import type { Position } from '../board/position.ts';
import { type Force, UNITS, type Unit } from '../board/units.ts';
import type { World } from '../board/world.ts';
import type { Role } from '../combat/fire.ts';
import type { Buy, Declare, Move, Place, Repair, Ship, UnitRequest, Unload } from '../orders/order.ts';
import { Plan } from '../plan/plan.ts';
import { planOrder } from '../plan/planner.ts';
import { isFree } from '../plan/stock.ts';
import { faultOf } from '../shared/refusal.ts';

export type BotOrder = Declare | Buy | Repair | Move | Ship | Unload | Place | { readonly verb: 'pass' };

export function requestsFor(pieces: readonly Piece[]): UnitRequest[] {
  const force = forceOfPieces(pieces);
  return UNITS.filter((unit) => force[unit]).map((unit) => ({ unit, count: force[unit] ?? 0 }));
}

/** A bot's orders so far. Each is tried on a plan, so only lawful lines are kept. */
export class Staff {
  readonly orders: BotOrder[] = [];
  readonly plan: Plan;
  readonly board: Draft;

  constructor(
    readonly world: World,
    position: Position,
    readonly chance: Chance,
  ) {
    this.plan = new Plan(world, position);
    this.board = this.plan.board;
  }

  give(order: BotOrder): boolean {
    const line = this.orders.length + 1;
    const isLawful = !faultOf(line, () => planOrder(this.plan, line, order));
    if (isLawful) this.orders.push(order);
    return isLawful;
  }

  move(pieces: readonly Piece[], from: string, to: string): boolean {
    return pieces.length > 0 && from !== to && this.give({ verb: 'move', units: requestsFor(pieces), from, to });
  }

  free(id: string, isWanted: (unit: Unit) => boolean): Piece[] {
    return this.plan.pieces.own(id).filter((piece) => isWanted(piece.unit) && isFree(piece));
  }

  /** The spaces in which the mover had units when the step began. */
  get posts(): string[] {
    return this.world.spaces.map(({ id }) => id).filter((id) => this.board.at(id).units[this.plan.mover]);
  }

  /** Firepower times staying power: by Lanchester's square law, the greater figure wins. */
  might(force: Force, role: Role): number {
    const support = role === 'attack' ? Math.min(force.artillery ?? 0, force.infantry ?? 0) : 0;
    const pips = worthOf(force, (unit) => this.world.figures(unit)[role]) + support;
    return pips * (sizeOf(force) - (force.transport ?? 0) + (force.battleship ?? 0));
  }
}
