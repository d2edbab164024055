import { plus } from '../../../kit/index.ts';
import { BaseStaff } from '../../axis-allies/index.ts';
import { requestsFor } from '../orders/parts.ts';
import type { Order } from '../rules/order.ts';
import type { Plan } from '../rules/plan/plan.ts';
import type { Force } from '../world/pieces.ts';
import { Fronts } from './fronts.ts';

export class Staff extends BaseStaff<Order, Plan> {
  readonly world = this.plan.world;
  readonly now = this.plan.start;
  readonly power = this.plan.mover;
  readonly fronts = new Fronts(this.now, this.power);
  private readonly columns = new Map<string, { readonly index: number; readonly force: Force }>();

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

  /** A territory whose troops can reach no fight overland. */
  isStranded(id: string): boolean {
    return this.fronts.pull(id) === Infinity;
  }
}
