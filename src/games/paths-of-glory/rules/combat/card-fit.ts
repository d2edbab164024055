/** Which cards a side can use in a combat (C10, B1 to B6). */

import { phrase, type Refusal, refusal } from '../../../../kit/index.ts';
import type { Combat, Role } from '../../position/action.ts';
import type { Situation } from '../../position/situation.ts';
import { cardName } from '../../world/phrases.ts';
import { COMMITMENTS } from '../../world/pieces.ts';
import type { Card } from '../../world/scenario.ts';
import { combatRulesOf, isForCombat, needsIn } from '../cards/combat/index.ts';

/** C10. It rests only on what both sides can see. */
export function mayUseCards(combat: Combat, role: Role): boolean {
  return role === 'attack' || (!combat.empty_fort && !combat.defend.fighters.some((fighter) => fighter.unsupplied));
}

/** B4: why a card doesn't fit a combat, whoever holds it. */
function fitRefusal(situation: Situation, combat: Combat, role: Role, card: Card): Refusal | undefined {
  const { rule, roles } = combatRulesOf(card);
  const lack = roles.includes(role)
    ? needsIn(situation.world, card).find((need) => !need.holds({ situation, combat, role }))?.wording
    : phrase(`paths-of-glory-combat.not-for-${role}`);
  if (!lack) return situation.sequenceRefusal(card);
  return refusal('paths-of-glory.card-unfit', { card: cardName(card.id), lack }, rule);
}

function holdingRefusal(situation: Situation, role: Role, card: Card): Refusal | undefined {
  const { hand, face_up, used } = situation.campIn(role);
  const { rule, isEvent } = combatRulesOf(card);
  const values = { card: cardName(card.id) };
  if (isEvent && situation.action.card !== card.id) return refusal('paths-of-glory-combat.not-its-event', values, rule);
  const isHeld = isEvent || hand.includes(card.id) || face_up.includes(card.id);
  if (!isHeld) return refusal('paths-of-glory.card-not-held', values, 'C10');
  if (!isForCombat(card)) return refusal('paths-of-glory.not-combat-card', values, 'C10');
  return used.includes(card.id) ? refusal('paths-of-glory.card-used', values, 'C10') : undefined;
}

/** Why a side can't use a card in this combat. */
export function cardRefusal(situation: Situation, combat: Combat, role: Role, id: string): Refusal | undefined {
  const card = situation.world.card(id);
  const barred = mayUseCards(combat, role) ? undefined : refusal('paths-of-glory.cards-barred', {}, 'C10');
  return holdingRefusal(situation, role, card) ?? barred ?? fitRefusal(situation, combat, role, card);
}

export function isEarly({ world }: Situation, id: string): boolean {
  return combatRulesOf(world.card(id)).isEarly === true;
}

export function usable(situation: Situation, combat: Combat, role: Role, cards: readonly string[]): string[] {
  return cards.filter((id) => !cardRefusal(situation, combat, role, id));
}

/** All that could be written under an attack: the action's event, those face up, and those in the hand. */
export function cardsForAttack(situation: Situation, combat: Combat): string[] {
  const { action, camp } = situation;
  return usable(situation, combat, 'attack', [...(action.card ? [action.card] : []), ...camp.face_up, ...camp.hand]);
}

/** B2: those of some cards that can be used once the flank roll is past. */
export function usableLate(situation: Situation, combat: Combat, role: Role, cards: readonly string[]): string[] {
  return usable(situation, combat, role, cards).filter((id) => !isEarly(situation, id));
}

/** The lawful answers to the `cards` question. */
export function cardsToOffer(situation: Situation, combat: Combat, role: Role): string[] {
  const { hand, face_up } = situation.campIn(role);
  return usableLate(situation, combat, role, [...face_up, ...hand]);
}

/** B5, B6: whether a hand might hold a card that fits, for all that the enemy can see. */
export function hasCandidate(situation: Situation, combat: Combat, role: Role): boolean {
  const { commitment, discard, out, face_up } = situation.campIn(role);
  const seen = [...discard, ...out, ...face_up];
  const isDealt = ({ side, deck }: Card): boolean =>
    side === situation.sideIn(role) && COMMITMENTS.indexOf(deck) <= COMMITMENTS.indexOf(commitment);
  const unseen = situation.world.files.cards.filter((card) => card.combat && isDealt(card) && !seen.includes(card.id));
  return unseen.some((card) => !isEarly(situation, card.id) && !fitRefusal(situation, combat, role, card));
}
