import { type AnyOrder, type Chance, type OrderLine, refusalOf } from '../../../kit/index.ts';

/** A bot at work on one turn. It tries each order on a plan of its own, as a player might with `check`. */
export class BaseStaff<Order extends AnyOrder, Plan> {
  readonly orders: Order[] = [];

  constructor(
    private readonly verbs: { check(plan: Plan, order: Order, line: number): void },
    readonly plan: Plan,
    readonly chance: Chance,
  ) {}

  /** Gives an order if it is lawful, and says whether it was. */
  give(order: Order): boolean {
    const isLawful = !refusalOf(() => this.verbs.check(this.plan, order, this.orders.length + 1));
    if (isLawful) this.orders.push(order);
    return isLawful;
  }
}

export function numbered<Order>(orders: readonly Order[]): OrderLine<Order>[] {
  return orders.map((order, index) => ({ number: index + 1, text: '', order }));
}
