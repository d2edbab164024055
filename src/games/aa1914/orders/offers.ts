/** Works out how far a draft has come, for the verbs' offers. */

import type { Drafting, Offers } from '../../../kit/index.ts';
import type { Situation } from '../position/situation.ts';
import type { Order } from '../rules/order.ts';
import type { Power } from '../world/pieces.ts';
import { draftTurn } from './check.ts';
import { VERBS } from './verbs/index.ts';
import type { Offering } from './vocabulary.ts';

export function offers(situation: Situation, drafting: Drafting<Order>): Offers {
  const { due, draft } = drafting;
  const seat = drafting.seat as Power;
  const isMoving = due?.question === false && !draft.some(({ order }) => order.verb === 'pass');
  const plan = isMoving ? draftTurn(situation, draft).plan : undefined;
  const asked = draft.length === 0 ? situation.askedOf(seat) : undefined;
  const offering: Offering = { ...drafting, situation, plan, seat, asked };
  return VERBS.offers(offering, situation.world.names);
}
