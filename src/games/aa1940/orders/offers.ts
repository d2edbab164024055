/** Works out how far a draft has come, for the verbs' offers. */

import { byKey, type Drafting, type Offer, type Offers, only } from '../../../kit/index.ts';
import { askedOf } from '../position/position.ts';
import { Situation } from '../position/situation.ts';
import type { Choices } from '../rules/choices.ts';
import type { Order } from '../rules/order.ts';
import { goodsForSale } from '../rules/plan/levies.ts';
import type { Plan } from '../rules/plan/plan.ts';
import { GOODS, type Good } from '../world/pieces.ts';
import { askedAfter, isAnswerVerb } from './answers.ts';
import { planBid } from './bid.ts';
import { draftStep } from './check.ts';
import { halfway, halvesOf } from './quiet-turn.ts';
import { VERBS } from './verbs/index.ts';
import type { Offering } from './vocabulary.ts';

export function offers(before: Situation, drafting: Drafting<Order>, choices: Choices): Offers {
  if (drafting.due?.question) return answerOffers(before, drafting, choices);
  // Q14: below `noncombat`, the offers are those of the second step.
  const halves = halvesOf(before, drafting.draft);
  const reached = halves ? new Situation(before.world, halfway(before, halves.combat).position) : before;
  const supposesPurchases = halves !== undefined && drafting.isAhead;
  const situation = supposesPurchases ? withEveryPurchase(reached) : reached;
  const draft = halves?.noncombat ?? drafting.draft;
  const isOpen = drafting.due !== undefined && !draft.some(({ order }) => order.verb === 'pass');
  const plan = isOpen && !situation.isBidStep ? draftStep(situation, draft).plan : undefined;
  const bid = isOpen && situation.isBidStep ? planBid(situation, draft).plan : undefined;
  const after = (order: Order): Plan => draftStep(situation, [...draft, { number: 0, text: '', order }]).plan;
  const offering: Offering = { ...drafting, situation, plan, bid, after, supposesPurchases };
  return VERBS.offers(offering, situation.world.names);
}

/** As many of each thing as the money would buy. */
function withEveryPurchase(now: Situation): Situation {
  const { world, mover, position } = now;
  const baskets = world.economiesOf(mover).map(({ id, basket }) => {
    const most = (good: Good): number => Math.floor(now.moneyOf(id) / world.cost(good));
    return [basket, only(byKey(goodsForSale(now, mover), most), GOODS)];
  });
  return new Situation(world, { ...position, ...Object.fromEntries(baskets) });
}

/** Q1: a standing order with the verb of an answer would be read as one, so none is offered. */
function answerOffers(situation: Situation, drafting: Drafting<Order>, choices: Choices): Offers {
  const kind = askedOf(situation, drafting.seat);
  const after = (): Plan => draftStep(situation, []).plan;
  const offering: Offering = { ...drafting, situation, after, asked: askedAfter(situation, choices, drafting) };
  const all = VERBS.offers(offering, situation.world.names);
  const fits = ({ verb, isStanding }: Offer): boolean => !isStanding || !isAnswerVerb(kind, verb);
  return { listed: (verbs) => all.listed(verbs).filter(fits), at: (place, verbs) => all.at(place, verbs).filter(fits) };
}
