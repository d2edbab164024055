/** From one seat's orders to its plan, in the steps of an action, of an answer or of the replacements. */

import { enforce, phrase, type Refusal, refusal, refuse, sum, type Verdict } from '../../../kit/index.ts';
import { newAction, type QuestionKind } from '../position/action.ts';
import type { Situation } from '../position/situation.ts';
import { payForActivations } from '../rules/action/activation.ts';
import { AFTERMATH } from '../rules/action/aftermath.ts';
import { placeArrival } from '../rules/action/arrivals.ts';
import { queueAttacks } from '../rules/action/attacks.ts';
import { checkSieges, checkStacking } from '../rules/action/movement.ts';
import { warnOfStranded } from '../rules/action/stranding.ts';
import { EVENT_VERBS } from '../rules/cards/hooks.ts';
import { eventOf } from '../rules/cards/index.ts';
import { verbsAhead } from '../rules/combat/ahead.ts';
import { answerInCombat } from '../rules/combat/combat.ts';
import { ANSWER_VERBS, CHOICE_VERBS, hasVerb, type Lines, linesOf, type Order, type VerbName } from '../rules/order.ts';
import { Plan } from '../rules/plan.ts';
import { cardName, poolName } from '../world/phrases.ts';
import type { Side } from '../world/pieces.ts';
import { choiceReader } from './standing.ts';
import { VERBS } from './verbs/index.ts';

const ACTIONS: readonly VerbName[] = ['play', 'pass', 'peace'];
const ATTACKS: readonly VerbName[] = ['attack', 'flank', ...CHOICE_VERBS];
const OPERATIONS: readonly VerbName[] = ['move', 'entrench', 'activate', ...ATTACKS];
const ANSWERS = {
  ...ANSWER_VERBS,
  ops: OPERATIONS,
  attack: ATTACKS,
  africa: ['remove'],
  peace: ['peace'],
} as const;

/** It bounds the work of a check. The largest real turns name some sixty units, spaces and cards. */
const MOST_NAMES = 400;

export function check(situation: Situation, lines: Lines): Verdict {
  const { refusals, warnings } = planTurn(situation, lines);
  return { refusals, warnings: refusals.length > 0 ? [] : warnings };
}

/** An unfinished plan keeps the RP that are left, and takes no default for its event. */
export function planTurn(situation: Situation, lines: Lines, { isUnfinished = false } = {}): Plan {
  const plan = new Plan(situation, choiceReader(situation.world));
  const { phase, action } = situation.position;
  const names = sum(lines.map(({ order }) => countNames(order)));
  if (names > MOST_NAMES) plan.reject(undefined, refusal('paths-of-glory.too-many-names', { limit: MOST_NAMES }));
  else if (phase === 'replace') planReplacements(plan, lines);
  else if (action?.question) planAnswer(plan, action.question.kind, action.question.seat, lines);
  else planAction(plan, lines, isUnfinished);
  if (phase === 'replace' && !isUnfinished) forfeitPoints(plan);
  return plan;
}

/** The entries of an order's lists, and at least one. */
function countNames(order: Order): number {
  const lists = Object.values(order).filter(Array.isArray);
  return Math.max(1, lists.flat().length);
}

/** Checks the lines that have these verbs, in the order written: of two that clash, the later is refused. */
function carryOut(plan: Plan, lines: Lines, ...verbs: readonly VerbName[]): void {
  plan.tryEach(linesOf(lines, ...verbs), ({ order, number }) => VERBS.check(plan, order, number));
}

/** Refuses the lines whose verbs are not allowed, and gives back the rest. */
function allowOnly(plan: Plan, lines: Lines, verbs: readonly VerbName[], why: (verb: VerbName) => Refusal): Lines {
  plan.tryEach(lines, ({ order: { verb } }) => verbs.includes(verb) || enforce(why(verb)));
  return linesOf(lines, ...verbs);
}

/** A1, K3. With no lines, the side passes. */
function planAction(plan: Plan, written: Lines, isUnfinished: boolean): void {
  plan.position.action = newAction();
  const [first, ...others] = linesOf(written, ...ACTIONS);
  if (first) {
    carryOut(plan, [first], ...ACTIONS);
    plan.tryEach(others, () => refuse('paths-of-glory.two-plays', { other: first.number }, 'A1'));
  } else if (written.length > 0) plan.reject(undefined, refusal('paths-of-glory.no-play', {}, 'A1'));
  else VERBS.check(plan, { verb: 'pass' }, 0);
  if (plan.refusals.length > 0) return;

  const { mode, points = 0 } = plan.play ?? {};
  const { ops, ready, card } = plan.action;
  const hasOps = mode === 'ops' || ops > 0;
  const isReady = Object.keys(ready).length > 0;
  const verbs = [...ACTIONS, ...(hasOps ? OPERATIONS : [])];
  if (isReady) verbs.push('activate', ...ATTACKS);
  if (mode === 'sr') verbs.push('redeploy');
  if (mode === 'event') verbs.push(eventOf(card)?.choice?.verb ?? 'place');
  const lines = allowOnly(plan, written, verbs, (verb) => misplaced(verb, card));

  if (mode === 'event') planChoices(plan, lines, first?.number, isUnfinished);
  if (mode === 'sr') planRedeployment(plan, lines, points);
  const defersOps = eventOf(card)?.mayDeferOps && !isUnfinished && linesOf(lines, ...OPERATIONS).length === 0;
  if (defersOps) plan.ask(plan.active, 'ops');
  else if (hasOps) planOperations(plan, lines);
  else if (isReady) planFreeAttacks(plan, lines);
}

/** `card` is the action's event. */
function misplaced(verb: VerbName, card: string | undefined): Refusal {
  if (card && EVENT_VERBS.some((each) => each === verb))
    return refusal('paths-of-glory-events.no-such-choice', { card: cardName(card) }, 'K5');
  if (verb === 'entrench' && eventOf(card)?.traits?.includes('entrenching'))
    return refusal('paths-of-glory-events.one-trench', {}, 'K5');
  if (verb === 'redeploy') return refusal('paths-of-glory.needs-sr', {}, 'A1');
  if (verb === 'place') return refusal('paths-of-glory.needs-arrivals', {}, 'A5');
  if (verb === 'reduce' || verb === 'remove') return refusal(`paths-of-glory-events.misplaced-${verb}`, {}, 'K5');
  if (!OPERATIONS.includes(verb)) return refusal('paths-of-glory.needs-replacements', {}, 'E6');
  return refusal('paths-of-glory.needs-ops', {}, 'A1');
}

/** K5: an event's own choice, or else where its units go. What is left unsaid is the `play` line's affair. */
function planChoices(plan: Plan, lines: Lines, playLine: number | undefined, isUnfinished: boolean): void {
  const choice = eventOf(plan.action.card)?.choice;
  if (!choice) {
    carryOut(plan, lines, 'place');
    if (!isUnfinished) plan.tryParts(playLine, plan.arriving, (unit) => placeArrival(plan, unit));
    return;
  }
  const own = linesOf(lines, choice.verb);
  plan.tryEach(own, ({ order }) => hasVerb(order, choice.verb) && choice.follow(plan, order));
  if (own.length > 0) return;
  if (choice.ifNoOption && choice.options(plan).length === 0) plan.reject(playLine, choice.ifNoOption);
  else if (!isUnfinished) plan.tryParts(playLine, [choice], () => choice.otherwise?.(plan));
}

/** Z1. */
function planFreeAttacks(plan: Plan, lines: Lines): void {
  planReadyAttacks(plan, lines);
  const isIdle = plan.attacks.length + plan.action.open.length === 0;
  if (isIdle) plan.warn(undefined, refusal('paths-of-glory-events.no-free-attack', {}, 'Z1'));
}

/** Attacks by the units that are activated already. */
function planReadyAttacks(plan: Plan, lines: Lines): void {
  plan.isPaidFor = true;
  plan.begin(plan.unitsOnMap(plan.active), new Map(Object.entries(plan.action.ready)));
  carryOut(plan, lines, 'activate', 'attack', 'flank');
  queueAttacks(plan, lines);
}

/** A8 to A10: activation, the moves, and the attacks to come. */
function planOperations(plan: Plan, lines: Lines): void {
  plan.begin(plan.unitsOnMap(plan.active));
  carryOut(plan, lines, ...OPERATIONS);
  payForActivations(plan);
  plan.tryEach(plan.marches, (march) => march.carryOut());
  checkStacking(plan);
  checkSieges(plan);
  warnOfStranded(plan);
  for (const space of plan.attackingSpaces()) plan.action.ready[space] = plan.start.suppliedIn(space);
  queueAttacks(plan, lines);
}

/** D1. */
function planRedeployment(plan: Plan, lines: Lines, points: number): void {
  plan.begin(plan.unitsInPlay(plan.active));
  carryOut(plan, lines, 'redeploy');
  checkStacking(plan);
  checkSieges(plan);
  warnOfStranded(plan);
  const spent = plan.spentSr;
  if (spent < points) plan.warn(undefined, refusal('paths-of-glory.sr-unspent', { points, spent }, 'D1'));
}

/** Q2. No lines, or `pass`, mean the question's default. */
function planAnswer(plan: Plan, kind: QuestionKind, seat: Side, written: Lines): void {
  const { action } = plan;
  const question = phrase(`paths-of-glory.question-${kind}`);
  const notAnAnswer = refusal('paths-of-glory.not-an-answer', { question }, 'Q2');
  const verbs = ANSWERS[kind] ?? [];
  const lines = allowOnly(plan, written, ['pass', ...verbs, ...verbsAhead(plan.position)], () => notAnAnswer);
  const pass = linesOf(lines, ...verbs).length > 0 && linesOf(lines, 'pass')[0];
  if (pass) plan.reject(pass.number, refusal('paths-of-glory.pass-and-answer', {}, 'Q2'));

  if (action.combat) answerInCombat(plan, seat, lines);
  else if (kind === 'attack') {
    planReadyAttacks(plan, lines);
    if (plan.attacks.length === 0) action.open = [];
  } else if (kind === 'ops') planOperations(plan, lines);
  else plan.refusals.push(...AFTERMATH.answer(plan, action, { [seat]: lines }));
  delete action.question;
}

/** E6, E7. */
function planReplacements(plan: Plan, written: Lines): void {
  const verbs = ['pass', 'restore', 'rebuild', 'discard'] as const;
  const lines = allowOnly(plan, written, verbs, () => refusal('paths-of-glory.only-replacements', {}, 'E6'));
  carryOut(plan, lines, 'restore', 'rebuild');
  carryOut(plan, lines, 'discard');
}

/** E6. */
function forfeitPoints(plan: Plan): void {
  for (const [pool, points] of Object.entries(plan.camp.rp)) {
    plan.warn(undefined, refusal('paths-of-glory.rp-unspent', { pool: poolName(pool), points }, 'E6'));
    plan.addRp(plan.active, pool, -points, 'lost');
  }
}
