/** Using combat cards, and what becomes of them (C10 to C12, Q3). */

import { distinct, named, phrase, placeName, type Refusal, refusal } from '../../../../kit/index.ts';
import type { Combat, Role } from '../../position/action.ts';
import type { Situation } from '../../position/situation.ts';
import { cardName } from '../../world/phrases.ts';
import { without } from '../../world/pieces.ts';
import { benefitsOf, combatRulesOf, effectsOf } from '../cards/combat/index.ts';
import type { Draft } from '../draft.ts';
import { type Choice, cardsNamedBy } from '../order.ts';
import { cardRefusal, cardsToOffer, hasCandidate, isEarly, mayUseCards, usableLate } from './card-fit.ts';
import type { Misfit, Question } from './question.ts';

/** Those that lie on the table while they are used: an event has gone to its pile already. */
function onTable({ world }: Situation, cards: readonly string[]): string[] {
  return cards.filter((id) => !combatRulesOf(world.card(id)).isEvent);
}

/** B4. The cards must be usable. */
export function useCards(draft: Draft, combat: Combat, role: Role, cards: readonly string[]): void {
  if (cards.length === 0) return;
  const side = draft.sideIn(role);
  const camp = draft.campIn(role);
  const party = combat[role];
  party.cards = [...party.cards, ...cards];
  party.from_hand = [...party.from_hand, ...cards.filter((id) => camp.hand.includes(id))];
  camp.hand = without(camp.hand, cards);
  camp.face_up = distinct([...camp.face_up, ...onTable(draft, cards)]);
  camp.used = [...camp.used, ...cards];
  draft.report({ kind: 'cards', side, cards });

  for (const id of cards) {
    const card = draft.world.card(id);
    const { add, isEvent } = combatRulesOf(card);
    const effects = effectsOf(card, combat.flanking);
    if (add) party.modifiers = [...party.modifiers, { source: id, add }];
    party.effects = distinct([...party.effects, ...effects]);
    if (effects.length > 0) draft.report({ kind: 'card-effects', card: id, effects });
    if (!isEvent) draft.addWarStatus(side, card.war_status);
  }
}

/** C12. */
export function settleCards(draft: Draft, role: Role, winner: Role | undefined): void {
  const camp = draft.campIn(role);
  for (const id of onTable(draft, draft.combat[role].cards)) {
    const card = draft.world.card(id);
    const isKept = winner === role || (winner === undefined && combatRulesOf(card).staysOnTie);
    const unlessRemoved = isKept && !card.once ? 'face_up' : 'discard';
    const pile = card.removed ? 'out' : unlessRemoved;
    camp.face_up = without(camp.face_up, [id]);
    camp[pile] = [...camp[pile], id];
    draft.report({ kind: 'card-left', card: id, pile });
  }
}

/** Z64: the attacker's cards go back where they were, unused. */
export function takeCardsBack({ camp, combat }: Draft): void {
  const { cards, from_hand } = combat.attack;
  camp.hand = [...camp.hand, ...from_hand].sort();
  camp.face_up = without(camp.face_up, from_hand);
  camp.used = without(camp.used, cards);
}

function lateRefusal(situation: Situation, combat: Combat, role: Role, id: string): Refusal | undefined {
  const tooLate = refusal('paths-of-glory-combat.card-too-late', { card: cardName(id) }, 'B2');
  return cardRefusal(situation, combat, role, id) ?? (isEarly(situation, id) ? tooLate : undefined);
}

function decideCards(draft: Draft, combat: Combat, orders: readonly Choice[], role: Role): Misfit[] {
  const misfits = orders.flatMap((order) => {
    const refusals = cardsNamedBy(order).flatMap((id) => lateRefusal(draft, combat, role, id) ?? []);
    return refusals.map((found) => ({ order, ...found }));
  });
  const wanted = orders.length > 0 ? distinct(orders.flatMap(cardsNamedBy)) : draft.campIn(role).face_up;
  useCards(draft, combat, role, usableLate(draft, combat, role, wanted));
  return misfits;
}

export const COMBAT_CARDS: Question = {
  // B6: of the hand it knows only the size. A question that a fitting card brought about would give the hand away.
  isOpen(situation, combat, role) {
    const { hand, face_up } = situation.campIn(role);
    if ((role === 'attack' && !combat.flank) || !mayUseCards(combat, role)) return false;
    const hasFaceUp = usableLate(situation, combat, role, face_up).length > 0;
    return hasFaceUp || (hand.length > 0 && hasCandidate(situation, combat, role));
  },
  decide: decideCards,
  wording(situation, combat, role) {
    const place = placeName(combat.space);
    const offers = cardsToOffer(situation, combat, role).map((id) => {
      const effects = benefitsOf(situation.world.card(id), combat.flanking);
      return phrase('paths-of-glory.offer-use', { id, title: named('card', id), effects });
    });
    if (offers.length === 0) return phrase('paths-of-glory-combat.ask-no-cards', { place });
    return phrase('paths-of-glory.ask-cards', { place, answers: [...offers, phrase('paths-of-glory.offer-no-cards')] });
  },
};
