import { enforce, type OrderLine, type Remark, refusalOf, refusalsOf, refuse } from '../../../kit/index.ts';

interface AimedOrder {
  readonly verb: string;
  readonly to?: string;
  readonly place?: string;
}

/** A plan, with the orders that it was made of and the faults that were found in them. */
export interface Planned<Plan, Order> {
  readonly plan: Plan;
  readonly orders: readonly OrderLine<Order>[];
  readonly refusals: readonly Remark[];
}

/** A lawful move or purchase uses up units or money, but nothing else limits these. */
const MOST_TACTICS = 200;

/** Checks lines one after another. `tactics` are the verbs that speak of a battle which other lines bring about. */
export function planOrders<Order extends AimedOrder>(
  lines: Iterable<OrderLine<Order>>,
  tactics: readonly Order['verb'][],
  check: (order: Order, line: number) => void,
): Remark[] {
  const unreached = new Set<string | undefined>();
  let tacticsGiven = 0;
  return refusalsOf(lines, ({ number, order }) => {
    const isTactic = tactics.includes(order.verb);
    if (isTactic) tacticsGiven += 1;
    if (isTactic && tacticsGiven > MOST_TACTICS) refuse('axis-allies.too-many-tactics', { limit: MOST_TACTICS });
    const found = refusalOf(() => check(order, number));
    if (found && !isTactic) unreached.add(order.to);
    // A tactic for a battle whose troops were refused their move is no second fault.
    if (!(isTactic && unreached.has(order.place))) enforce(found);
  });
}
