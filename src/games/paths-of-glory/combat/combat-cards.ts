/** Combat cards and declared effects (C10 to C12, X2, Q3). */

import { distinct } from '../../../base/collections.ts';
import { named, type Phrase } from '../../../base/phrase.ts';
import { without } from '../counters.ts';
import type { Draft } from '../draft.ts';
import { fortOf, trenchOf, wasPlayed } from '../ground.ts';
import { CARDS } from '../landmarks.ts';
import { type Choice, type OrderOf, ordersOf } from '../orders/order.ts';
import { cardsNamedBy } from '../orders/standing.ts';
import type { Combat, Fighter, Role, Scene } from '../position.ts';
import type { Card, Drm } from '../scenario.ts';
import { cardName, type Objection, object, placeName, say } from '../speech.ts';
import { type Decision, type Misfit, report } from './decision.ts';
import { actionOf, opposite, sideIn } from './engagement.ts';

/** A4: the order in which events must come. */
export function sequenceObjection(scene: Scene, { id, after, before }: Card): Objection | undefined {
  const card = cardName(id);
  if (after && !wasPlayed(scene, after)) return object('A4', 'event-too-early', { card, other: cardName(after) });
  if (before && wasPlayed(scene, before)) return object('A4', 'event-too-late', { card, other: cardName(before) });
  return undefined;
}

/** C10. It rests only on what both sides can see. */
function mayUseCards(combat: Combat, role: Role): boolean {
  return role === 'attack' || (!combat.empty_fort && !combat.defend.fighters.some((fighter) => fighter.unsupplied));
}

/** C11. */
function conditionsHold(scene: Scene, combat: Combat, role: Role, drm: Drm): boolean {
  const { game, position } = scene;
  const space = game.space(combat.space);
  const defender = sideIn(scene, 'defend');
  const season = game.season(position.turn);
  const among = (fighters: readonly Fighter[], nations?: readonly string[]): Fighter[] =>
    fighters.filter(({ counter }) => !nations || nations.includes(game.unit(counter).nation));
  const ownAttackers = role === 'attack' ? among(combat.attack.fighters, drm.own) : [];
  const ground = [space, ...ownAttackers.map((fighter) => game.space(fighter.space))];
  return [
    drm.role.includes(role),
    !drm.own || among(combat[role].fighters, drm.own).length > 0,
    !drm.enemy || among(combat[opposite(role)].fighters, drm.enemy).length > 0,
    !drm.trench || (!combat.empty_fort && trenchOf(scene, defender, space.id) > 0),
    !drm.fort_in || (space.nation === drm.fort_in && fortOf(scene, defender, space.id) > 0),
    !drm.weather || (season !== null && drm.weather[space.terrain]?.includes(season)),
    position.turn <= (drm.last_turn ?? position.turn),
    !drm.mountain || ground.some(({ terrain }) => terrain === 'mountain'),
  ].every(Boolean);
}

/** Why a side can't use one of its combat cards in this combat. */
export function cardObjection(scene: Scene, combat: Combat, role: Role, id: string): Objection | undefined {
  const camp = scene.position[sideIn(scene, role)];
  const card = scene.game.card(id);
  const values = { card: cardName(id) };
  if (!camp.hand.includes(id) && !camp.face_up.includes(id)) return object('C10', 'card-not-held', values);
  if (!card.combat) return object('C10', 'not-combat-card', values);
  if (camp.used.includes(id)) return object('C10', 'card-used', values);
  if (!mayUseCards(combat, role)) return object('C10', 'cards-barred');
  if (card.drm && !conditionsHold(scene, combat, role, card.drm)) return object('C11', 'card-unfit', values);
  return sequenceObjection(scene, card);
}

export function usableCards(scene: Scene, combat: Combat, role: Role, cards: readonly string[]): string[] {
  return cards.filter((id) => !cardObjection(scene, combat, role, id));
}

function declarationObjection(
  scene: Scene,
  combat: Combat,
  role: Role,
  order: OrderOf<'declare'>,
): Objection | undefined {
  if (order.card) return cardObjection(scene, combat, role, order.card);
  return role === 'attack' && actionOf(scene).event ? undefined : object('X2', 'declare-needs-card');
}

/** What a side's orders bring to a combat. It changes nothing, so a flank attempt and a forecast can look ahead. */
export function cardPlay(
  scene: Scene,
  combat: Combat,
  role: Role,
  orders: readonly Choice[],
): { cards: string[]; declarations: OrderOf<'declare'>[] } {
  const { game, position } = scene;
  const declarations = ordersOf(orders, 'declare').filter((order) => !declarationObjection(scene, combat, role, order));
  const faceUp = position[sideIn(scene, role)].face_up.filter((id) => game.card(id).drm);
  const wanted = orders.length > 0 ? orders.flatMap(cardsNamedBy) : faceUp;
  return { cards: usableCards(scene, combat, role, distinct(wanted)), declarations };
}

function misfitsAmong(scene: Scene, combat: Combat, role: Role, orders: readonly Choice[]): Misfit[] {
  return orders.flatMap((order) => {
    const objections =
      order.verb === 'declare'
        ? [declarationObjection(scene, combat, role, order)]
        : cardsNamedBy(order).map((id) => cardObjection(scene, combat, role, id));
    return objections.flatMap((objection) => (objection ? [{ order, objection }] : []));
  });
}

function useCards(draft: Draft, combat: Combat, role: Role, orders: readonly Choice[]): Misfit[] {
  const side = sideIn(draft, role);
  const camp = draft.position[side];
  const party = combat[role];
  const misfits = misfitsAmong(draft, combat, role, orders);
  const { cards, declarations } = cardPlay(draft, combat, role, orders);
  if (cards.length + declarations.length === 0) return misfits;

  camp.hand = without(camp.hand, cards);
  camp.face_up = distinct([...camp.face_up, ...cards]);
  camp.used = [...camp.used, ...cards];
  party.cards = cards;
  party.effects = distinct(declarations.flatMap((order) => order.effects));
  const modifiers = [
    ...cards.map((id) => ({ source: id, add: draft.game.card(id).drm?.add ?? 0 })),
    ...declarations.map((order) => ({ source: order.card ?? 'declared', add: order.drm })),
  ];
  party.modifiers = [...party.modifiers, ...modifiers.filter((modifier) => modifier.add !== 0)];
  const declared = declarations.map(({ effects, drm, comment = '' }) => ({ effects, drm, reason: comment }));
  report(draft, combat, { kind: 'cards', side, cards, declared });
  for (const id of cards) draft.addWarStatus(side, draft.game.card(id).war_status);
  return misfits;
}

/** C12. */
export function settleCards(draft: Draft, combat: Combat, role: Role, winner: Role | undefined): void {
  const camp = draft.position[sideIn(draft, role)];
  for (const id of combat[role].cards) {
    const { removed, once } = draft.game.card(id);
    const isKept = winner === role || (winner === undefined && id === CARDS.theyShallNotPass);
    const unlessRemoved = isKept && !once ? 'face_up' : 'discard';
    const pile = removed ? 'out' : unlessRemoved;
    camp.face_up = without(camp.face_up, [id]);
    camp[pile] = [...camp[pile], id];
    report(draft, combat, { kind: 'card-left', card: id, pile });
  }
}

export const COMBAT_CARDS: Decision = {
  fits: (scene, combat, role, order) =>
    order.verb === 'use' || (order.verb === 'declare' && !declarationObjection(scene, combat, role, order)),
  // Any card in the hand is enough: a question that only a combat card brought about would give the hand away.
  isOpen(scene, combat, role) {
    const { hand, face_up } = scene.position[sideIn(scene, role)];
    const isAsked = role === 'defend' || combat.flank !== undefined;
    return isAsked && mayUseCards(combat, role) && hand.length + usableCards(scene, combat, role, face_up).length > 0;
  },
  decide: useCards,
  question(scene, combat, role) {
    const { hand, face_up } = scene.position[sideIn(scene, role)];
    const usable = usableCards(scene, combat, role, [...face_up, ...hand]);
    const offer = (id: string): Phrase =>
      say(scene.game.card(id).drm ? 'offer-use' : 'offer-declare', { id, title: named('card', id) });
    return say('ask-cards', { place: placeName(combat.space), answers: [...usable.map(offer), say('offer-no-cards')] });
  },
};
