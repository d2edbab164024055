/** Works out how far a draft has come, for the verbs' offers. */

import type { Drafting, Offers } from '../../../kit/index.ts';
import type { Situation } from '../position/situation.ts';
import type { Order } from '../rules/order.ts';
import type { Plan } from '../rules/plan/plan.ts';
import { draftStep } from './check.ts';
import { VERBS } from './verbs/index.ts';
import type { Offering } from './vocabulary.ts';

export function offers(situation: Situation, drafting: Drafting<Order>): Offers {
  const { due, draft } = drafting;
  const plan = due && !draft.some(({ order }) => order.verb === 'pass') ? draftStep(situation, draft).plan : undefined;
  const after = (order: Order): Plan => draftStep(situation, [...draft, { number: 0, text: '', order }]).plan;
  const offering: Offering = { ...drafting, situation, plan, after };
  return VERBS.offers(offering, situation.world.names);
}
