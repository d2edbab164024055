/** Peace terms (O3). */

import { type Decision, type Dice, phrase, type Refusal, refusal, seatName } from '../../../kit/index.ts';
import type { ActionTask } from '../position/action.ts';
import type { Situation } from '../position/situation.ts';
import type { Draft } from './draft.ts';
import type { Order } from './order.ts';
import type { Plan } from './plan.ts';

/** The VP from which each side counts as ahead. */
const AHEAD_AT = { cp: 11, ap: 9 };
const LATE_WAR = 20;
const BACKFIRES_ON = 6;

export function offerRefusal(situation: Situation): Refusal | undefined {
  const { world, position, active } = situation;
  const { vp } = position;
  if (!world.options.peaceTerms) return refusal('paths-of-glory-events.no-peace-terms', {}, 'O3');
  if (situation.openingCard()) return refusal('paths-of-glory.opening-play', {}, 'G1');
  const isCentral = active === 'cp';
  if (isCentral && situation.hasCome('no-peace')) return refusal('paths-of-glory-events.peace-barred', {}, 'O3');
  const needed = AHEAD_AT[active];
  const isAhead = isCentral ? vp >= needed : vp <= needed;
  return isAhead ? undefined : refusal('paths-of-glory-events.peace-not-ahead', { vp, needed, isCentral }, 'O3');
}

export function offerPeace(plan: Plan): void {
  plan.camp.last = 'event';
  plan.action.agenda.push({ task: 'peace' }, { task: 'peace-die' });
  plan.tell({ kind: 'peace', side: plan.active, move: 'offer' });
}

/** `status` picks the row. */
export function throwPeaceDie(draft: Draft, dice: Dice, status = draft.combinedStatus): void {
  const side = draft.active;
  const needed = status >= LATE_WAR ? 2 : 3;
  const die = dice.rollOne({ kind: 'peace', by: side, sides: 6, target: { atMost: needed } });
  const gain = Number(die <= needed) - Number(die === BACKFIRES_ON);
  const change = side === 'cp' ? gain : 0 - gain;
  draft.position.vp += change;
  draft.tell({ kind: 'peace-die', side, die, needed, change });
}

export const PEACE_OFFER: Decision<Situation, Plan, ActionTask, Order> = {
  asks: (plan) => [plan.enemy],
  question: (situation) => ({
    task: phrase('paths-of-glory-events.ask-peace', { side: seatName(situation.active) }),
    fallback: phrase('paths-of-glory-events.default-peace'),
  }),
  decide(plan, _, answers) {
    const said = answers[plan.enemy]?.filter(({ order }) => order.verb === 'peace') ?? [];
    const [answer, ...more] = said;
    const move = answer?.order.verb === 'peace' ? answer.order.move : 'refuse';
    const unfit = move === 'offer' ? said : more;
    plan.tell({ kind: 'peace', side: plan.enemy, move });
    if (move === 'accept') endInDraw(plan);
    return unfit.map(({ number }) => ({ line: number, ...refusal('paths-of-glory-events.peace-answers', {}, 'O3') }));
  },
};

function endInDraw(draft: Draft): void {
  draft.action.agenda = [];
  draft.position.phase = 'over';
  draft.position.winner = 'draw';
  draft.tell({ kind: 'ended', winner: 'draw' });
}
