/** Works out how far a draft has come, for the verbs' offers. */

import { type Drafting, type Offer, type Offers, phrase, pickOne } from '../../../kit/index.ts';
import type { Situation } from '../position/situation.ts';
import { eventOf } from '../rules/cards/index.ts';
import { verbsAhead } from '../rules/combat/ahead.ts';
import { attacksAbove, type Order } from '../rules/order.ts';
import type { Plan } from '../rules/plan.ts';
import { cardName } from '../world/phrases.ts';
import type { Side } from '../world/pieces.ts';
import { planTurn } from './check.ts';
import { tryOrder } from './trial.ts';
import { VERBS, writeLine } from './verbs/index.ts';
import type { Offering } from './vocabulary.ts';

export function offers(situation: Situation, drafting: Drafting<Order>): Offers {
  const { due, draft } = drafting;
  const { phase, action } = situation.position;
  const isPlanned = due && !action?.combat && (draft.length > 0 || phase === 'replace' || action !== undefined);
  const plan = isPlanned ? planTurn(situation, draft, { isUnfinished: true }) : undefined;
  const under = attacksAbove([...draft.map(({ order }) => order), { verb: 'use', cards: [] }]).at(-1);
  const offering: Offering = {
    ...drafting,
    situation,
    seat: drafting.seat as Side,
    stage: stageOf(situation, drafting, plan),
    plan,
    attack: plan?.position.action?.attacks.find(({ space }) => space === under?.target),
    ahead: due && draft.length > 0 ? verbsAhead(situation.position) : [],
    mayStand: !under && !due?.question,
    allows: (order) => tryOrder(situation, draft, order).length === 0,
  };
  const { listed, at } = VERBS.offers(offering, {});
  return { listed: () => [...eventOffers(offering), ...listed()], at };
}

/** K5: what the draft's event still leaves to choose, whichever verb that takes. */
function eventOffers({ plan, seat, language }: Offering): Offer[] {
  const card = plan?.play && plan.action.card;
  const choice = eventOf(card)?.choice;
  if (!plan || !card || !choice) return [];
  const choices = choice.options(plan).map((order) => {
    const place = order.verb === 'place' ? order.to : order.units[0]?.from;
    const label = VERBS.get(order.verb).restate(order, plan, seat);
    return { text: writeLine(plan, order, language), label, place: place === 'reserve' ? undefined : place };
  });
  const title = phrase('paths-of-glory-events.tap-choice', { card: cardName(card) });
  return choices.length > 0 ? [{ title, verb: choice.verb, parts: [pickOne(title, choices)] }] : [];
}

function stageOf({ position }: Situation, { due, draft }: Drafting<Order>, plan: Plan | undefined): Offering['stage'] {
  if (!due || draft.some(({ order }) => order.verb === 'pass')) return 'none';
  if (position.phase === 'replace') return 'replace';
  if (position.action?.question) return position.action.question.kind;
  if (!plan) return 'card';
  if (plan.play?.mode === 'sr') return 'sr';
  if (plan.isPaidFor) return 'attack';
  return plan.action.ops > 0 ? 'ops' : 'none';
}
