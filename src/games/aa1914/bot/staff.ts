import type { Chance } from '../../../dice/chance.ts';
import { plus } from '../../axis-allies/force.ts';
import { faultOf } from '../../axis-allies/refusal.ts';
import { DAMAGED, type Force, PIECES, type Power, unitOf } from '../board/pieces.ts';
import type { Situation } from '../board/situation.ts';
import type { World } from '../board/world.ts';
import type { Attack, Buy, Move, Ship, UnitRequest, Unload } from '../orders/order.ts';
import type { Plan } from '../plan/plan.ts';
import { planOrder } from '../plan/planner.ts';
import { Fronts } from './fronts.ts';

export type BotOrder = Buy | Move | Ship | Unload | Attack | { readonly verb: 'pass' } | { readonly verb: 'declare' };

/** A bot at work on one turn. It tries each order on a plan of its own, as a player might with `check`. */
export class Staff {
  readonly world: World;
  readonly now: Situation;
  readonly power: Power;
  readonly fronts: Fronts;
  readonly orders: BotOrder[] = [];
  private readonly columns = new Map<string, { readonly index: number; readonly force: Force }>();

  constructor(
    readonly plan: Plan,
    readonly chance: Chance,
  ) {
    this.now = plan.start;
    this.world = plan.start.world;
    this.power = plan.mover;
    this.fronts = new Fronts(this.now, this.power);
  }

  /** Gives an order if it is lawful, and says whether it was. */
  give(order: BotOrder): boolean {
    const line = this.orders.length + 1;
    const isLawful = faultOf(line, () => planOrder(this.plan, line, order)) === undefined;
    if (isLawful) this.orders.push(order);
    return isLawful;
  }

  move(force: Force, from: string, to: string): boolean {
    if (!this.give({ verb: 'move', units: requestsFor(force), from, to })) return false;
    // Two columns on one road make one line.
    const earlier = this.columns.get(`${from} ${to}`);
    const column = { index: earlier?.index ?? this.orders.length - 1, force: plus(earlier?.force, force) };
    if (earlier) this.orders.pop();
    this.orders[column.index] = { verb: 'move', units: requestsFor(column.force), from, to };
    this.columns.set(`${from} ${to}`, column);
    return true;
  }
}

export function requestsFor(force: Force): UnitRequest[] {
  return PIECES.filter((piece) => force[piece]).map((piece) => ({
    unit: unitOf(piece),
    count: force[piece] ?? 0,
    state: piece === DAMAGED ? 'damaged' : undefined,
  }));
}
