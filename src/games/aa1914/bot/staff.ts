import { type Chance, plus } from '../../../kit/index.ts';
import { BaseStaff } from '../../axis-allies/index.ts';
import { requestsFor } from '../orders/parts.ts';
import { VERBS } from '../orders/verbs/index.ts';
import type { Situation } from '../position/situation.ts';
import type { Order } from '../rules/order.ts';
import type { Plan } from '../rules/plan/plan.ts';
import type { Force, Power } from '../world/pieces.ts';
import type { World } from '../world/world.ts';
import { Fronts } from './fronts.ts';

export class Staff extends BaseStaff<Order, Plan> {
  readonly world: World;
  readonly now: Situation;
  readonly power: Power;
  readonly fronts: Fronts;
  private readonly columns = new Map<string, { readonly index: number; readonly force: Force }>();

  constructor(plan: Plan, chance: Chance) {
    super(VERBS, plan, chance);
    this.now = plan.start;
    this.world = plan.start.world;
    this.power = plan.mover;
    this.fronts = new Fronts(this.now, this.power);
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
