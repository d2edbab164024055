/** Tries a draft on what its nation knows, and the verbs' offers after it. */

import { type Drafting, type Offers, refusalOf } from '../../../kit/index.ts';
import type { Draft } from '../position/draft.ts';
import type { Order } from '../rules/order.ts';
import type { Turn } from '../rules/turn/turn.ts';
import { armyKey } from '../world/pieces.ts';
import { itineraryOf, tryOrders } from './check.ts';
import { VERBS } from './verbs/index.ts';
import type { Offering } from './vocabulary.ts';

/** Takes `known` over. */
export function offers(known: Draft, drafting: Drafting<Order>): Offers {
  const { seat, due, draft, language } = drafting;
  const { names } = known.world;
  const itinerary = itineraryOf(known, seat, draft);
  const slots = [...itinerary.armies.keys()].sort();
  const opening = Object.keys(known.position.armies);
  const turn = tryOrders(known, seat, draft);
  const isOpen = due !== undefined && !draft.some(({ order }) => order.verb === 'pass');
  const timesAllowed = trialsAfter(turn, seat);
  // After a move that would be halted, no start is both accepted and true.
  const standsAt = (slot: number, place: string): boolean =>
    turn.position.armies[armyKey(seat, slot)]?.at === place && itinerary.armies.get(slot)?.at === place;
  const offering: Offering = {
    ...drafting,
    situation: turn,
    isOpen,
    mayRecruit: isOpen && !itinerary.hasMoved,
    armiesAt: (place) => slots.filter((slot) => standsAt(slot, place)),
    isOld: (slot) => opening.includes(armyKey(seat, slot)),
    timesAllowed: (order, most) => (isOpen ? timesAllowed(order, most) : 0),
    allows: (order) => isOpen && timesAllowed(order, 1) > 0,
    lineOf: (order) => VERBS.write(order, language, names, turn),
  };
  return VERBS.offers(offering, names);
}

/** A skipped order changes nothing (T4), so one copy of the turn serves until an order succeeds on it. */
function trialsAfter(turn: Turn, nation: string): Offering['timesAllowed'] {
  let spare: Turn | undefined;
  return (order, most) => {
    const action = { turn: spare ?? turn.copy(), nation };
    let times = 0;
    while (times < most && !refusalOf(() => VERBS.check(action, order, 0))) times += 1;
    spare = times === 0 ? action.turn : undefined;
    return times;
  };
}
