/** Playing a card as an action (G1, A1 to A7). */

import { type Named, type Phrase, type Refusal, refusal } from '../../../../kit/index.ts';
import type { Situation } from '../../position/situation.ts';
import { cardName, nationName } from '../../world/phrases.ts';
import { type Mode, without } from '../../world/pieces.ts';
import type { Card } from '../../world/scenario.ts';
import type { Draft } from '../draft.ts';
import { liftExcusedMandates } from '../mandate.ts';
import type { Ordered } from '../order.ts';
import type { Plan } from '../plan.ts';
import { enterWar } from './arrivals.ts';

type Play = Pick<Ordered<'play'>, 'card' | 'mode'>;

export function playRefusal(situation: Situation, { card, mode }: Play): Refusal | undefined {
  const { hand, last } = situation.camp;
  const opening = situation.openingCard();
  if (opening && (card !== opening || mode !== 'event')) return refusal('paths-of-glory.opening-play', {}, 'G1');
  if (card === undefined) return undefined;
  const values = { card: cardName(card), hand: hand.toSorted() };
  if (!hand.includes(card)) return refusal('paths-of-glory.not-in-hand', values, 'A1');
  if (mode === 'event') return eventRefusal(situation, situation.world.card(card));
  if (situation.isHeldForEvent(card)) return refusal('paths-of-glory.event-only', values, 'A2');
  return mode !== 'ops' && last === mode ? refusal(`paths-of-glory.${mode}-twice`, {}, 'A2') : undefined;
}

function eventRefusal(situation: Situation, card: Card): Refusal | undefined {
  const { turn, entered } = situation.position;
  const { id, needs, reinforces, enters } = card;
  const values = { card: cardName(id), id };
  const about = (nation: string): { card: Phrase; nation: Named } => ({ ...values, nation: nationName(nation) });
  if (card.combat && !situation.world.cardsWith('also-event').includes(id))
    return refusal('paths-of-glory.combat-card-event', values, 'A4');
  if (needs && situation.isNeutral(needs)) return refusal('paths-of-glory.event-needs', about(needs), 'A4');
  if (turn === 1 && reinforces) return refusal('paths-of-glory.not-turn-one', values, 'A5');
  if (turn === 1 && situation.world.cardsWith('entrenching').includes(id))
    return refusal('paths-of-glory.not-turn-one', values, 'A4');
  const isReinforced = reinforces && situation.camp.reinforced.includes(reinforces);
  if (isReinforced) return refusal('paths-of-glory.reinforced-twice', about(reinforces), 'A5');
  if (enters && entered) return refusal('paths-of-glory.entered-twice', values, 'A7');
  if (enters && !situation.isNeutral(enters)) return refusal('paths-of-glory.at-war-already', about(enters), 'A7');
  return situation.sequenceRefusal(card);
}

/** The OPS or SR that a play gives. */
function pointsOf(card: Card | undefined, mode: Mode): number {
  if (!card) return 1;
  if (mode === 'sr') return card.sr;
  return mode === 'ops' || (mode === 'event' && card.with_ops) ? card.ops : 0;
}

/** Plays a card, but for the units that its player places. */
export function playCard(plan: Plan, { card: id, mode }: Play): void {
  const { camp } = plan;
  const card = id === undefined ? undefined : plan.world.card(id);
  const points = pointsOf(card, mode);
  plan.play = { card, mode, points };
  camp.last = mode;
  plan.tell({ kind: 'played', side: plan.active, card: id, mode, points });
  if (!card) return;

  const pile = mode === 'event' && card.removed ? 'out' : 'discard';
  camp.hand = without(camp.hand, [card.id]);
  camp[pile] = [...camp[pile], card.id];
  if (mode === 'rp') addReplacements(plan, card);
  if (mode === 'event') noteEvent(plan, card);
}

/** A3. */
function addReplacements(draft: Draft, { side, rp }: Card): void {
  for (const [pool, points] of Object.entries(rp)) {
    if (!draft.world.has('nation', pool) || !draft.isNeutral(pool)) draft.addRp(side, pool, points, 'card');
  }
  if (side === 'ap' && draft.hasCome('us-replacements')) draft.addRp(side, 'us', 1, 'card');
}

/** A4, A5 and A7. */
function noteEvent(plan: Plan, { id, side, war_status, reinforces, enters, units }: Card): void {
  const { position, camp } = plan;
  position.events = { ...position.events, [id]: position.turn };
  plan.retrace();
  plan.addWarStatus(side, war_status);
  liftExcusedMandates(plan);
  plan.arriving = (enters ? plan.world.nation(enters).entry?.choose : units) ?? [];
  if (reinforces) camp.reinforced = [...camp.reinforced, reinforces];
  if (enters) {
    position.entered = true;
    enterWar(plan, enters);
  }
}
