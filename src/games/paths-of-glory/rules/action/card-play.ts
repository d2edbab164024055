/** Playing a card as an action (G1, A1 to A7, K2, K3). */

import { type Phrase, phrase, type Refusal, refusal } from '../../../../kit/index.ts';
import type { Situation } from '../../position/situation.ts';
import { cardName, nationName } from '../../world/phrases.ts';
import { type Mode, without } from '../../world/pieces.ts';
import type { Card } from '../../world/scenario.ts';
import { after, before } from '../cards/conditions.ts';
import { eventOf, inForce } from '../cards/index.ts';
import type { Draft } from '../draft.ts';
import { enterWar } from '../entry.ts';
import { liftExcusedMandates } from '../mandate.ts';
import type { Ordered } from '../order.ts';
import type { Plan } from '../plan.ts';

export type Play = Pick<Ordered<'play'>, 'card' | 'mode'>;

export function playRefusal(situation: Situation, { card, mode }: Play): Refusal | undefined {
  const { hand, last } = situation.camp;
  const opening = situation.openingCard();
  if (opening && (card !== opening || mode !== 'event')) return refusal('paths-of-glory.opening-play', {}, 'G1');
  if (card === undefined) return undefined;
  const values = { card: cardName(card), hand: hand.toSorted() };
  if (!hand.includes(card)) return refusal('paths-of-glory.not-in-hand', values, 'A1');
  if (mode === 'event') return eventRefusal(situation, situation.world.card(card));
  if (situation.isHeldForEvent(card)) return refusal('paths-of-glory.event-only', values, 'A2');
  if (mode !== 'ops' && last === mode) return refusal(`paths-of-glory.${mode}-twice`, {}, 'A2');
  return inForce(situation, 'playBan')
    .map((event) => event.playBan?.(mode))
    .find(Boolean);
}

function eventRefusal(situation: Situation, card: Card): Refusal | undefined {
  const values = { card: cardName(card.id) };
  if (!isEvent(situation, card)) return refusal('paths-of-glory.combat-card-event', values, 'A4');
  const obstacles = obstaclesTo(situation, card);
  if (obstacles.length === 0) return undefined;
  const reasons = obstacles.map(({ reason }) => reason);
  return refusal(
    'paths-of-glory-events.no-event',
    { ...values, reasons },
    ...new Set(obstacles.map(({ rule }) => rule)),
  );
}

/** A4: whether it can ever be an action's event. */
export function isEvent({ world }: Situation, { id, combat }: Card): boolean {
  return !combat || world.cardsWith('also-event').includes(id);
}

/** K2: each condition of an event that fails, by its figures in the scenario and then by its own declaration. */
export function obstaclesTo(situation: Situation, card: Card): { reason: Phrase; rule: string }[] {
  const { world, position } = situation;
  const { id, side, needs, reinforces, enters } = card;
  const { conditions = [], rule: own = 'A4' } = eventOf(id) ?? {};
  const tooSoon = position.turn === 1 && phrase('paths-of-glory-events.needs-second-turn');
  const about = (nation: string, code: 'needs-war' | 'needs-neutral' | 'needs-unreinforced'): Phrase =>
    phrase(`paths-of-glory-events.${code}`, { nation: nationName(nation) });
  const findings: (readonly [string, Phrase | false | '' | undefined])[] = [
    ['A4', needs && situation.isNeutral(needs) && about(needs, 'needs-war')],
    ['A4', card.after && after(card.after)(situation)],
    ['A4', card.before && before(card.before)(situation)],
    ['A4', world.cardsWith('entrenching').includes(id) && tooSoon],
    ['A5', reinforces && tooSoon],
    ['A5', reinforces && position[side].reinforced.includes(reinforces) && about(reinforces, 'needs-unreinforced')],
    ['A7', enters && position.entered && phrase('paths-of-glory-events.needs-no-entry')],
    ['A7', enters && !situation.isNeutral(enters) && about(enters, 'needs-neutral')],
    ...conditions.map((condition) => [own, condition(situation)] as const),
  ];
  return findings.flatMap(([rule, reason]) => (reason ? [{ reason, rule }] : []));
}

/** The OPS or SR that a play gives. */
function pointsOf(card: Card | undefined, mode: Mode): number {
  if (!card) return 1;
  if (mode === 'sr') return card.sr;
  return mode === 'ops' || (mode === 'event' && card.with_ops) ? card.ops : 0;
}

/** Plays a card, but for what its player chooses. */
export function playCard(plan: Plan, { card: id, mode }: Play): void {
  const { camp } = plan;
  const card = id === undefined ? undefined : plan.world.card(id);
  const points = pointsOf(card, mode);
  plan.play = { card, mode, points };
  plan.action.ops = mode === 'sr' ? 0 : points;
  camp.last = mode;
  plan.tell({ kind: 'played', side: plan.active, card: id, mode, points });
  if (!card) return;

  const pile = mode === 'event' && card.removed ? 'out' : 'discard';
  camp.hand = without(camp.hand, [card.id]);
  camp[pile] = [...camp[pile], card.id];
  if (mode === 'rp') addReplacements(plan, card);
  if (mode !== 'event') return;
  noteEvent(plan, card);
  applyEvent(plan, card.id);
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
  plan.action.card = id;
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

function applyEvent(plan: Plan, id: string): void {
  const event = eventOf(id);
  if (event?.vp) plan.scoreFor(id, event.vp);
  event?.onPlay?.(plan);
  if (event?.lasts?.(plan, id)) plan.tell({ kind: 'in-force', card: id });
}
