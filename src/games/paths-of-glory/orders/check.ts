/** From one seat's orders to its plan, in the steps of an action, of an answer or of the replacements. */

import { enforce, phrase, type Refusal, refusal, refuse, sum, type Verdict } from '../../../kit/index.ts';
import { newAction, type QuestionKind } from '../position/position.ts';
import type { Situation } from '../position/situation.ts';
import { payForActivations } from '../rules/action/activation.ts';
import { placeArrival } from '../rules/action/arrivals.ts';
import { queueAttacks } from '../rules/action/attacks.ts';
import { checkSieges, checkStacking } from '../rules/action/movement.ts';
import { warnOfStranded } from '../rules/action/stranding.ts';
import { verbsAhead } from '../rules/combat/ahead.ts';
import { answerInCombat } from '../rules/combat/combat.ts';
import { ANSWER_VERBS, CHOICE_VERBS, type Lines, linesOf, type Order, type VerbName } from '../rules/order.ts';
import { Plan } from '../rules/plan.ts';
import { poolName } from '../world/phrases.ts';
import type { Side } from '../world/pieces.ts';
import { choiceReader } from './standing.ts';
import { VERBS } from './verbs/index.ts';

const OPERATIONS: readonly VerbName[] = ['move', 'entrench', 'attack', 'flank', 'activate', ...CHOICE_VERBS];
const ANSWERS = {
  ...ANSWER_VERBS,
  ops: [...OPERATIONS, 'adjust'],
  attack: ['attack', 'flank', ...CHOICE_VERBS],
} as const;

/** It bounds the work of a check. The largest real turns name some sixty units, spaces and cards. */
const MOST_NAMES = 400;

export function check(situation: Situation, lines: Lines): Verdict {
  const { refusals, warnings } = planTurn(situation, lines);
  return { refusals, warnings: refusals.length > 0 ? [] : warnings };
}

/** An unfinished plan keeps the RP that are left. */
export function planTurn(situation: Situation, lines: Lines, { isUnfinished = false } = {}): Plan {
  const plan = new Plan(situation, choiceReader(situation.world));
  const { phase, action } = situation.position;
  const names = sum(lines.map(({ order }) => countNames(order)));
  if (names > MOST_NAMES) plan.reject(undefined, refusal('paths-of-glory.too-many-names', { limit: MOST_NAMES }));
  else if (phase === 'replace') planReplacements(plan, lines);
  else if (action?.question) planAnswer(plan, action.question.kind, action.question.seat, lines);
  else planAction(plan, lines);
  if (phase === 'replace' && !isUnfinished) forfeitPoints(plan);
  return plan;
}

/** The entries of an order's lists, and at least one. */
function countNames(order: Order): number {
  const lists = Object.values('change' in order ? order.change : order).filter(Array.isArray);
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

function makeAdjustments(plan: Plan, lines: Lines): void {
  carryOut(plan, lines, 'adjust');
  checkStacking(plan);
  if (plan.position.action) plan.action.ops = Math.max(0, plan.action.ops);
}

/** A1. With no lines, the side passes. */
function planAction(plan: Plan, written: Lines): void {
  const [first, ...others] = linesOf(written, 'play', 'pass');
  if (first) {
    carryOut(plan, [first], 'play', 'pass');
    plan.tryEach(others, () => refuse('paths-of-glory.two-plays', { other: first.number }, 'A1'));
  } else if (written.length > 0) plan.reject(undefined, refusal('paths-of-glory.no-play', {}, 'A1'));
  else VERBS.check(plan, { verb: 'pass' }, 0);
  if (plan.refusals.length > 0) return;

  const { mode, points = 0 } = plan.play ?? {};
  plan.position.action = newAction(mode === 'event', plan.mayOperate() ? points : 0);
  if (mode === 'event') plan.action.card = plan.play?.card?.id;
  makeAdjustments(plan, written);
  const hasOps = !plan.isSpying && (mode === 'ops' || plan.action.ops > 0);
  const verbs: VerbName[] = ['play', 'pass', 'adjust', ...(hasOps ? OPERATIONS : [])];
  if (mode === 'sr') verbs.push('redeploy');
  if (mode === 'event') verbs.push('place');
  const lines = allowOnly(plan, written, verbs, (verb) => misplaced(verb, plan.isSpying));

  carryOut(plan, lines, 'place');
  plan.tryParts(first?.number, plan.arriving, (unit) => placeArrival(plan, unit));
  if (mode === 'sr') planRedeployment(plan, lines, points);
  if (hasOps) planOperations(plan, lines);
  if (plan.isSpying) {
    plan.tell({ kind: 'revealed', side: plan.active, cards: plan.position[plan.enemy].hand });
    plan.ask(plan.active, 'ops');
  }
}

function misplaced(verb: VerbName, isSpying: boolean): Refusal {
  if (verb === 'redeploy') return refusal('paths-of-glory.needs-sr', {}, 'A1');
  if (verb === 'place') return refusal('paths-of-glory.needs-arrivals', {}, 'A5');
  if (!OPERATIONS.includes(verb)) return refusal('paths-of-glory.needs-replacements', {}, 'E6');
  if (isSpying) return refusal('paths-of-glory.ops-after-reveal', {}, 'X1');
  return refusal('paths-of-glory.needs-ops', {}, 'A1');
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
    plan.begin(plan.unitsOnMap(seat), new Map(Object.entries(action.ready)));
    carryOut(plan, lines, 'attack', 'flank');
    queueAttacks(plan, lines);
    if (plan.attacks.length === 0) action.open = [];
  } else {
    makeAdjustments(plan, lines);
    planOperations(plan, lines);
  }
  delete action.question;
}

/** E6, E7. */
function planReplacements(plan: Plan, written: Lines): void {
  const verbs = ['pass', 'adjust', 'restore', 'rebuild', 'discard'] as const;
  const lines = allowOnly(plan, written, verbs, () => refusal('paths-of-glory.only-replacements', {}, 'E6'));
  makeAdjustments(plan, lines);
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
