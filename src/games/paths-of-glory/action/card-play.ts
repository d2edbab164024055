/** Playing a card as an action (G1, A1 to A7). */

import type { Values } from '../../../base/phrase.ts';
import { sequenceObjection } from '../combat/combat-cards.ts';
import { without } from '../counters.ts';
import type { Draft } from '../draft.ts';
import { isNeutral, wasPlayed } from '../ground.ts';
import { CARDS, ENTRENCH_CARDS, WAVERING_CARDS } from '../landmarks.ts';
import type { OrderOf } from '../orders/order.ts';
import type { Scene } from '../position.ts';
import type { Card } from '../scenario.ts';
import type { Mode } from '../sides.ts';
import { cardName, nationName, type Objection, object } from '../speech.ts';
import { liftExcusedMandates } from '../turn/mandate.ts';
import { enterWar } from './arrivals.ts';

export type Play = Pick<OrderOf<'play'>, 'card' | 'mode'>;

export const OPENING_PLAY: Play = { card: CARDS.gunsOfAugust, mode: 'event' };

/** G1. */
export function isOpening({ position }: Scene): boolean {
  const { turn, round, active, phase, cp } = position;
  return phase === 'action' && turn === 1 && round === 1 && active === 'cp' && cp.hand.includes(CARDS.gunsOfAugust);
}

/** A2. */
export function isHeldForEvent({ position }: Scene, card: string): boolean {
  return WAVERING_CARDS.includes(card) && position.cp.commitment === 'total' && position.ap.commitment !== 'total';
}

export function playObjection(scene: Scene, { card, mode }: Play): Objection | undefined {
  const camp = scene.position[scene.position.active];
  if (isOpening(scene) && (card !== OPENING_PLAY.card || mode !== 'event')) return object('G1', 'opening-play');
  if (card === undefined) return undefined;
  const values = { card: cardName(card), hand: camp.hand.toSorted() };
  if (!camp.hand.includes(card)) return object('A1', 'not-in-hand', values);
  if (mode === 'event') return eventObjection(scene, scene.game.card(card));
  if (isHeldForEvent(scene, card)) return object('A2', 'event-only', values);
  return mode !== 'ops' && camp.last === mode ? object('A2', mode === 'sr' ? 'sr-twice' : 'rp-twice') : undefined;
}

function eventObjection(scene: Scene, card: Card): Objection | undefined {
  const { turn, active, entered } = scene.position;
  const { id, needs, reinforces, enters } = card;
  const values = { card: cardName(id), id };
  const about = (nation: string): Values => ({ ...values, nation: nationName(nation) });
  if (card.combat && id !== CARDS.placeOfExecution) return object('A4', 'combat-card-event', values);
  if (needs && isNeutral(scene, needs)) return object('A4', 'event-needs', about(needs));
  if (turn === 1 && (reinforces || ENTRENCH_CARDS.includes(id)))
    return object(reinforces ? 'A5' : 'A4', 'not-turn-one', values);
  if (reinforces && scene.position[active].reinforced.includes(reinforces)) {
    return object('A5', 'reinforced-twice', about(reinforces));
  }
  if (enters && entered) return object('A7', 'entered-twice', values);
  if (enters && !isNeutral(scene, enters)) return object('A7', 'at-war-already', about(enters));
  return sequenceObjection(scene, card);
}

/** The OPS or SR that a play gives. */
function pointsOf(card: Card | undefined, mode: Mode): number {
  if (!card) return 1;
  if (mode === 'sr') return card.sr;
  return mode === 'ops' || (mode === 'event' && card.with_ops) ? card.ops : 0;
}

/** Plays a card, but for the units that its player places. It returns the OPS or SR that it gives. */
export function playCard(draft: Draft, { card: id, mode }: Play): number {
  const side = draft.position.active;
  const camp = draft.position[side];
  const card = id === undefined ? undefined : draft.game.card(id);
  const points = pointsOf(card, mode);
  camp.last = mode;
  draft.tell({ kind: 'played', side, card: id, mode, points });
  if (!card) return points;

  const pile = mode === 'event' && card.removed ? 'out' : 'discard';
  camp.hand = without(camp.hand, [card.id]);
  camp[pile] = [...camp[pile], card.id];
  if (mode === 'rp') addReplacements(draft, card);
  if (mode === 'event') noteEvent(draft, card);
  return points;
}

/** A3. */
function addReplacements(draft: Draft, { side, rp }: Card): void {
  for (const [pool, points] of Object.entries(rp)) {
    if (!draft.game.has('nation', pool) || !isNeutral(draft, pool)) draft.addRp(side, pool, points, 'card');
  }
  if (side === 'ap' && wasPlayed(draft, CARDS.overThere)) draft.addRp(side, 'us', 1, 'card');
}

/** A4, A5 and A7. */
function noteEvent(draft: Draft, { id, side, war_status, reinforces, enters }: Card): void {
  const { position } = draft;
  position.events = { ...position.events, [id]: position.turn };
  draft.retrace();
  draft.addWarStatus(side, war_status);
  liftExcusedMandates(draft);
  if (reinforces) position[side].reinforced = [...position[side].reinforced, reinforces];
  if (enters) {
    position.entered = true;
    enterWar(draft, enters);
  }
}
