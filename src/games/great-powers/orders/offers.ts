/** Works out what a draft has used up. Every order is judged at the stage's start (T2), so none opens another. */

import { type Drafting, type Offers, refusalOf } from '../../../kit/index.ts';
import type { Situation } from '../position/situation.ts';
import type { Order } from '../rules/order.ts';
import { costOf, isInStage, mayOrder, planOrder } from './check.ts';
import { Plan } from './plan.ts';
import { VERBS } from './verbs/index.ts';
import type { Offering } from './vocabulary.ts';

export function offers(now: Situation, drafting: Drafting<Order>): Offers {
  const { seat, due, draft, language } = drafting;
  const drafted = (): Plan => {
    const plan = new Plan(now, seat);
    for (const { order, number } of draft) refusalOf(() => planOrder(plan, order, number));
    return plan;
  };
  const plan = drafted();
  const allows = (order: Order): boolean => {
    const isOpen = due !== undefined && isInStage(now, order.verb) && costOf(order, now.tables) <= plan.talentsLeft;
    // Most fail by themselves, which is quicker to see than after the whole draft.
    return isOpen && mayOrder(now, seat, order) && !refusalOf(() => planOrder(drafted(), order, 0));
  };
  const write = (order: Order): string => VERBS.write(order, language, now.world.names, now);
  const offering: Offering = { ...drafting, situation: now, plan, allows, write };
  return VERBS.offers(offering, now.world.names);
}
