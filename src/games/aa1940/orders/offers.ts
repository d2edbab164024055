/** Works out how far a draft has come, for the verbs' offers. */

import type { Drafting, Offers } from '../../../kit/index.ts';
import { Situation } from '../position/situation.ts';
import type { Order } from '../rules/order.ts';
import type { Plan } from '../rules/plan/plan.ts';
import { planBid } from './bid.ts';
import { draftStep } from './check.ts';
import { halfway, halvesOf } from './quiet-turn.ts';
import { VERBS } from './verbs/index.ts';
import type { Offering } from './vocabulary.ts';

export function offers(before: Situation, drafting: Drafting<Order>): Offers {
  // Q14: below `noncombat`, the offers are those of the second step.
  const halves = halvesOf(before, drafting.draft);
  const situation = halves ? new Situation(before.world, halfway(before, halves.combat).position) : before;
  const draft = halves?.noncombat ?? drafting.draft;
  const isOpen = drafting.due !== undefined && !draft.some(({ order }) => order.verb === 'pass');
  const plan = isOpen && !situation.isBidStep ? draftStep(situation, draft).plan : undefined;
  const bid = isOpen && situation.isBidStep ? planBid(situation, draft).plan : undefined;
  const after = (order: Order): Plan => draftStep(situation, [...draft, { number: 0, text: '', order }]).plan;
  const offering: Offering = { ...drafting, situation, plan, bid, after };
  return VERBS.offers(offering, situation.world.names);
}
