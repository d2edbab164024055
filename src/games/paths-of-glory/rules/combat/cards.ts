/** Combat cards and declared effects (C10 to C12, X2, Q3). */

import { distinct, named, phrase, placeName, type Refusal, refusal } from '../../../../kit/index.ts';
import type { Combat, Fighter, Role } from '../../position/position.ts';
import type { Situation } from '../../position/situation.ts';
import { cardName } from '../../world/phrases.ts';
import { without } from '../../world/pieces.ts';
import type { Drm } from '../../world/scenario.ts';
import { combatCardOf } from '../cards/index.ts';
import type { Draft } from '../draft.ts';
import { opposite } from '../fire/fire.ts';
import { type Choice, cardsNamedBy } from '../order.ts';
import type { Misfit, Question } from './question.ts';

/** C10. It rests only on what both sides can see. */
function mayUseCards(combat: Combat, role: Role): boolean {
  return role === 'attack' || (!combat.empty_fort && !combat.defend.fighters.some((fighter) => fighter.unsupplied));
}

/** C11. */
function conditionsHold(situation: Situation, combat: Combat, role: Role, drm: Drm): boolean {
  const { world, position } = situation;
  const space = world.space(combat.space);
  const season = world.season(position.turn);
  const among = (fighters: readonly Fighter[], nations?: readonly string[]): Fighter[] =>
    fighters.filter(({ counter }) => !nations || nations.includes(world.unit(counter).nation));
  const ownAttackers = role === 'attack' ? among(combat.attack.fighters, drm.own) : [];
  const ground = [space, ...ownAttackers.map((fighter) => world.space(fighter.space))];
  return [
    drm.role.includes(role),
    !drm.own || among(combat[role].fighters, drm.own).length > 0,
    !drm.enemy || among(combat[opposite(role)].fighters, drm.enemy).length > 0,
    !drm.trench || (!combat.empty_fort && situation.trenchOf(situation.enemy, space.id) > 0),
    !drm.fort_in || (space.nation === drm.fort_in && situation.fortOf(situation.enemy, space.id) > 0),
    !drm.weather || (season !== null && drm.weather[space.terrain]?.includes(season)),
    position.turn <= (drm.last_turn ?? position.turn),
    !drm.mountain || ground.some(({ terrain }) => terrain === 'mountain'),
  ].every(Boolean);
}

/** Why a side can't use one of its combat cards in this combat. */
export function cardRefusal(situation: Situation, combat: Combat, role: Role, id: string): Refusal | undefined {
  const camp = situation.campIn(role);
  const card = situation.world.card(id);
  const values = { card: cardName(id) };
  if (![...camp.hand, ...camp.face_up].includes(id)) return refusal('paths-of-glory.card-not-held', values, 'C10');
  if (!card.combat) return refusal('paths-of-glory.not-combat-card', values, 'C10');
  if (camp.used.includes(id)) return refusal('paths-of-glory.card-used', values, 'C10');
  if (!mayUseCards(combat, role)) return refusal('paths-of-glory.cards-barred', {}, 'C10');
  const fits = !card.drm || conditionsHold(situation, combat, role, card.drm);
  return fits ? situation.sequenceRefusal(card) : refusal('paths-of-glory.card-unfit', values, 'C11');
}

function usable(situation: Situation, combat: Combat, role: Role, cards: readonly string[]): string[] {
  return cards.filter((id) => !cardRefusal(situation, combat, role, id));
}

/** Those face up first, and then those in the hand. */
export function usableCards(situation: Situation, combat: Combat, role: Role): string[] {
  const { hand, face_up } = situation.campIn(role);
  return usable(situation, combat, role, [...face_up, ...hand]);
}

/** X2: only the attacks of an event declare effects with no card. */
export function declarationRefusal(on: Situation, combat: Combat, role: Role, card?: string): Refusal | undefined {
  if (card) return cardRefusal(on, combat, role, card);
  return role === 'attack' && on.action.event ? undefined : refusal('paths-of-glory.declare-needs-card', {}, 'X2');
}

function useCards(draft: Draft, combat: Combat, orders: readonly Choice[], role: Role): Misfit[] {
  const side = draft.sideIn(role);
  const camp = draft.campIn(role);
  const party = combat[role];
  const misfits = orders.flatMap((order) => {
    const refusals =
      order.verb === 'declare'
        ? [declarationRefusal(draft, combat, role, order.card)]
        : cardsNamedBy(order).map((id) => cardRefusal(draft, combat, role, id));
    return refusals.flatMap((found) => (found ? [{ order, ...found }] : []));
  });
  const unfit = misfits.map(({ order }) => order);
  const declarations = without(orders, unfit).filter((order) => order.verb === 'declare');
  const faceUp = camp.face_up.filter((id) => draft.world.card(id).drm);
  const cards = usable(draft, combat, role, orders.length > 0 ? distinct(orders.flatMap(cardsNamedBy)) : faceUp);
  if (cards.length + declarations.length === 0) return misfits;

  camp.hand = without(camp.hand, cards);
  camp.face_up = distinct([...camp.face_up, ...cards]);
  camp.used = [...camp.used, ...cards];
  party.cards = cards;
  party.effects = distinct(declarations.flatMap((order) => order.effects));
  const modifiers = [
    ...cards.map((id) => ({ source: id, add: draft.world.card(id).drm?.add ?? 0 })),
    ...declarations.map((order) => ({ source: order.card ?? 'declared', add: order.drm })),
  ];
  party.modifiers = [...party.modifiers, ...modifiers.filter((modifier) => modifier.add !== 0)];
  const declared = declarations.map(({ effects, drm, comment = '' }) => ({ effects, drm, reason: comment }));
  draft.report({ kind: 'cards', side, cards, declared });
  for (const id of cards) draft.addWarStatus(side, draft.world.card(id).war_status);
  return misfits;
}

/** C12. */
export function settleCards(draft: Draft, role: Role, winner: Role | undefined): void {
  const camp = draft.campIn(role);
  for (const id of draft.combat[role].cards) {
    const { removed, once } = draft.world.card(id);
    const isKept = winner === role || (winner === undefined && combatCardOf(id)?.staysOnTie);
    const unlessRemoved = isKept && !once ? 'face_up' : 'discard';
    const pile = removed ? 'out' : unlessRemoved;
    camp.face_up = without(camp.face_up, [id]);
    camp[pile] = [...camp[pile], id];
    draft.report({ kind: 'card-left', card: id, pile });
  }
}

export const COMBAT_CARDS: Question = {
  fits: (situation, combat, role, order) =>
    order.verb === 'use' || (order.verb === 'declare' && !declarationRefusal(situation, combat, role, order.card)),
  // Any card in the hand is enough: a question that only a combat card brought about would give the hand away.
  isOpen(situation, combat, role) {
    const { hand, face_up } = situation.campIn(role);
    const isAsked = role === 'defend' || combat.flank !== undefined;
    return isAsked && mayUseCards(combat, role) && hand.length + usable(situation, combat, role, face_up).length > 0;
  },
  decide: useCards,
  wording(situation, combat, role) {
    const offers = usableCards(situation, combat, role).map((id) => {
      const verb = situation.world.card(id).drm ? 'use' : 'declare';
      return phrase(`paths-of-glory.offer-${verb}`, { id, title: named('card', id) });
    });
    const answers = [...offers, phrase('paths-of-glory.offer-no-cards')];
    return phrase('paths-of-glory.ask-cards', { place: placeName(combat.space), answers });
  },
};
