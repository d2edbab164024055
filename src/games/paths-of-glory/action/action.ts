/** One action, or one answer within it, up to the first die. */

import { sum } from '../../../base/collections.ts';
import { answerQuestion } from '../combat/combat.ts';
import { actionOf } from '../combat/engagement.ts';
import type { Draft } from '../draft.ts';
import { SPY_CARDS } from '../landmarks.ts';
import { ANSWER_VERBS } from '../orders/classify.ts';
import { CHOICE_VERBS, isChoice, type Lines, linesOf, type Verb } from '../orders/order.ts';
import { choiceObjection } from '../orders/standing.ts';
import type { Action, Combat, Fighter } from '../position.ts';
import { enemyOf, type Side } from '../sides.ts';
import { type Objection, object, say } from '../speech.ts';
import { adjust, adjustmentsOf } from './adjustments.ts';
import { placeArrivals } from './arrivals.ts';
import { queueLateAttacks } from './attack-orders.ts';
import { isOpening, OPENING_PLAY, type Play, playCard, playObjection } from './card-play.ts';
import { operate } from './operations.ts';
import { redeploy } from './redeployment.ts';

const OPERATIONS: readonly Verb[] = ['move', 'entrench', 'attack', 'activate', ...CHOICE_VERBS];

/** The armies that roll to entrench; nothing while the operations are still to come, or are already past. */
export type Diggers = readonly Fighter[] | undefined;

/** Refuses the lines whose verbs are not allowed, and gives back the rest. */
export function onlyVerbs(draft: Draft, lines: Lines, allowed: readonly Verb[], why: (verb: Verb) => Objection): Lines {
  return lines.filter((line) => allowed.includes(line.order.verb) || !draft.refuses(line, why(line.order.verb)));
}

export function newAction(event: boolean, ops: number): Action {
  return { event, ops, ready: {}, open: [], attacks: [], attacked: [], retreated: {}, sallied: {} };
}

function misplaced(verb: Verb): Objection {
  if (verb === 'redeploy') return object('A1', 'needs-sr');
  if (verb === 'place') return object('A5', 'needs-arrivals');
  return OPERATIONS.includes(verb) ? object('A1', 'needs-ops') : object('E6', 'needs-replacements');
}

/** The action's one `play`, or nothing for a pass. */
function choosePlay(draft: Draft, lines: Lines): Play | undefined {
  const [first, ...others] = linesOf(lines, 'play', 'pass');
  for (const line of others) draft.refuses(line, object('A1', 'two-plays', { other: first?.number }));
  if (first?.order.verb === 'play') {
    draft.refuses(first, playObjection(draft, first.order));
    return first.order;
  }
  if (!first && lines.length > 0) draft.refuses(undefined, object('A1', 'no-play'));
  if (!isOpening(draft)) return undefined;
  draft.warn(first, object('G1', 'opening-pass'));
  return OPENING_PLAY;
}

function extraOps(lines: Lines): number {
  return sum(linesOf(lines, 'adjust').map(({ order: { change } }) => (change.what === 'ops' ? change.amount : 0)));
}

function verbsAfter(play: Play | undefined, hasOps: boolean): Verb[] {
  const verbs: Verb[] = ['play', 'pass', 'adjust'];
  if (play?.mode === 'sr') verbs.push('redeploy');
  if (play?.mode === 'event') verbs.push('place');
  return hasOps ? [...verbs, ...OPERATIONS] : verbs;
}

export function beginAction(draft: Draft, written: Lines): Diggers {
  const { game, position } = draft;
  const side = position.active;
  const play = choosePlay(draft, written);
  if (draft.refusals.length > 0) return undefined;
  if (!play) {
    position[side].last = null;
    draft.tell({ kind: 'passed', side });
  }
  const points = play ? playCard(draft, play) : 0;
  const isEvent = play?.mode === 'event';
  const mayOperate = isEvent || play?.mode === 'ops';
  const ops = mayOperate ? Math.max(0, points + extraOps(written)) : 0;
  const spies = checkActionAdjustments(draft, written, mayOperate, isEvent && SPY_CARDS.includes(play.card ?? ''));
  const lines = onlyVerbs(draft, written, verbsAfter(play, mayOperate && !spies && (ops > 0 || !isEvent)), (verb) =>
    spies && OPERATIONS.includes(verb) ? object('X1', 'ops-after-reveal') : misplaced(verb),
  );

  position.action = newAction(isEvent, ops);
  adjust(draft, lines);
  if (isEvent && play.card) placeArrivals(draft, linesOf(lines, 'play')[0], game.card(play.card), lines);
  if (play?.mode === 'sr') redeploy(draft, lines, points);
  if (!spies) return ops > 0 || play?.mode === 'ops' ? operate(draft, lines) : [];
  revealHand(draft, side);
  return undefined;
}

/** `adjust ops` and `adjust reveal` need the right play. It says whether the enemy's hand is to be shown. */
export function checkActionAdjustments(draft: Draft, lines: Lines, mayOperate: boolean, maySpy: boolean): boolean {
  const reveals = adjustmentsOf(lines, 'reveal');
  for (const line of mayOperate ? [] : adjustmentsOf(lines, 'ops'))
    draft.refuses(line, object('X1', 'adjust-ops-misplaced'));
  for (const line of maySpy ? [] : reveals) draft.refuses(line, object('X1', 'reveal-misplaced'));
  return maySpy && reveals.length > 0;
}

function revealHand(draft: Draft, side: Side): void {
  draft.tell({ kind: 'revealed', side, cards: draft.position[enemyOf(side)].hand });
  actionOf(draft).question = { kind: 'ops', seat: side };
  draft.tell({ kind: 'asked', side, question: 'ops' });
}

/** Takes the answer to the open question. No lines, or `pass`, mean its default. */
export function continueAction(draft: Draft, action: Action, written: Lines): Diggers {
  const { kind, seat } = action.question as NonNullable<Action['question']>;
  const allowed = {
    ops: [...OPERATIONS, 'adjust' as const],
    attack: ['attack' as const, ...CHOICE_VERBS],
    ...ANSWER_VERBS,
  };
  const notAnAnswer = object('Q2', 'not-an-answer', { question: say(`question-${kind}`) });
  const lines = onlyVerbs(draft, written, ['pass', ...(allowed[kind] ?? [])], () => notAnAnswer);
  const passes = linesOf(lines, 'pass');
  if (passes.length < lines.length) draft.refuses(passes[0], passes[0] && object('Q2', 'pass-and-answer'));

  let diggers: Diggers;
  if (action.combat) answerInCombat(draft, action.combat, seat, lines);
  else if (kind === 'attack') queueLateAttacks(draft, lines);
  else {
    checkActionAdjustments(draft, lines, true, false);
    action.ops = Math.max(0, action.ops + extraOps(lines));
    adjust(draft, lines);
    diggers = operate(draft, lines);
  }
  delete action.question;
  return diggers;
}

function answerInCombat(draft: Draft, combat: Combat, side: Side, lines: Lines): void {
  const choices = lines.flatMap(({ order, ...line }) =>
    isChoice(order) && !draft.refuses(line, choiceObjection(draft.game, side, order)) ? [order] : [],
  );
  for (const { order, objection } of answerQuestion(draft, combat, choices)) {
    const line = lines.find((each) => each.order === order);
    if (line) draft.refuses(line, objection);
  }
}
