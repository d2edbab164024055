import { type Chance, plus, refusalOf } from '../../../kit/index.ts';
import { requestsFor } from '../orders/parts.ts';
import { VERBS } from '../orders/verbs/index.ts';
import type { Situation } from '../position/situation.ts';
import type { Order } from '../rules/order.ts';
import type { Plan } from '../rules/plan/plan.ts';
import type { Force, Power } from '../world/pieces.ts';
import type { World } from '../world/world.ts';
import { Fronts } from './fronts.ts';

/** A bot at work on one turn. It tries each order on a plan of its own, as a player might with `check`. */
export class Staff {
  readonly world: World;
  readonly now: Situation;
  readonly power: Power;
  readonly fronts: Fronts;
  readonly orders: Order[] = [];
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
  give(order: Order): boolean {
    const line = this.orders.length + 1;
    const isLawful = refusalOf(() => VERBS.check(this.plan, order, line)) === undefined;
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
