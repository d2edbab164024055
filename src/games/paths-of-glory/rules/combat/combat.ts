/** One combat, a task at a time (C4), so that it can stop for a question and go on in a later resolution. */

import { Agenda, type Decision, type Dice, type OrderLine, phrase } from '../../../../kit/index.ts';
import { type Combat, countersIn, countersOf, type Role, spacesOf, type Task } from '../../position/action.ts';
import type { Situation } from '../../position/situation.ts';
import type { Side } from '../../world/pieces.ts';
import type { Draft } from '../draft.ts';
import { aimOf, engagementOf, firstToFire, hasEffect, lossNumber, opposite } from '../fire/fire.ts';
import { ANSWER_VERBS, type Choice, isChoice, type Lines } from '../order.ts';
import type { Plan } from '../plan.ts';
import { ADVANCE } from './advance.ts';
import { isAhead, withChoicesAhead } from './ahead.ts';
import { COMBAT_CARDS, settleCards, takeCardsBack } from './cards.ts';
import { giveStepBack, LOSSES } from './casualties.ts';
import { EVASION } from './evasion.ts';
import { approach } from './flank.ts';
import { type CombatQuestion, requireFitChoice } from './question.ts';
import { orderRetreat, RETREAT } from './retreat.ts';

const QUESTIONS = { evade: EVASION, cards: COMBAT_CARDS, losses: LOSSES, retreat: RETREAT, advance: ADVANCE };
type Instructions = { orders: Choice[]; isSpecific: boolean };

export const COMBAT = new Agenda<Situation, Plan, Task, Choice>({
  evade: decision('evade'),
  approach: { run: (plan, _, dice) => approach(plan, dice) },
  cards: decision('cards'),
  engage: { run: engage },
  fire: { run: fire },
  losses: decision('losses'),
  verdict: { run: giveVerdict },
  retreat: decision('retreat'),
  advance: decision('advance'),
});

export function task(name: Task['task'], role: Role = 'attack'): Task {
  return { task: name, role };
}

/** Q1: the orders that govern a choice, and whether they were written for this very space. */
export function instructions(plan: Plan, combat: Combat, kind: CombatQuestion, role: Role): Instructions {
  const side = plan.sideIn(role);
  const fitting = (texts: readonly string[]): Choice[] =>
    plan.readChoices(side, texts).filter((order) => {
      const isAboutThis = ANSWER_VERBS[kind]?.includes(order.verb) && (order.place ?? combat.space) === combat.space;
      return isAboutThis && (QUESTIONS[kind].fits?.(plan, combat, role, order) ?? true);
    });
  const written = fitting(role === 'attack' ? combat.choices : combat.replies);
  if (written.length > 0) return { orders: written, isSpecific: true };
  const standing = kind === 'cards' && role === 'attack' ? [] : fitting(plan.position[side].standing);
  const specific = standing.filter((order) => order.place !== undefined);
  return specific.length > 0 ? { orders: specific, isSpecific: true } : { orders: standing, isSpecific: false };
}

/** Q2: a side is asked where the game has `ask`, no order names this combat, and there is something to choose. */
function decision(kind: CombatQuestion): Decision<Situation, Plan, Task, Choice> {
  const { isOpen, wording, fallback, decide, alsoFollows } = QUESTIONS[kind];
  return {
    asks(plan, { role }) {
      const isSettled = !plan.world.options.ask || instructions(plan, plan.combat, kind, role).isSpecific;
      return isSettled || !isOpen(plan, plan.combat, role) ? [] : [plan.sideIn(role)];
    },
    question: (situation, { role }) => ({
      task: withChoicesAhead(wording(situation, situation.combat, role), situation, situation.combat, role),
      fallback: fallback?.(situation.combat) ?? phrase(`paths-of-glory.default-${kind}`),
    }),
    decide(plan, { role }, answers) {
      const lines = new Map(answers[plan.sideIn(role)]?.map(({ order, number }) => [order, number]));
      const ordersOn = (topic: CombatQuestion): Choice[] => {
        const given = [...lines.keys()].filter(({ verb }) => ANSWER_VERBS[topic]?.includes(verb));
        return given.length > 0 ? given : instructions(plan, plan.combat, topic, role).orders;
      };
      const orders = [...ordersOn(kind), ...(alsoFollows ? ordersOn(alsoFollows) : [])];
      const misfits = decide(plan, plan.combat, orders, role).filter(({ order }) => lines.has(order));
      return misfits.map(({ order, ...found }) => ({ line: lines.get(order), ...found }));
    },
  };
}

/** Q2, Q9: settles the open question with a side's lines, and refuses those that can't be followed. */
export function answerInCombat(plan: Plan, side: Side, lines: Lines): void {
  const { combat } = plan;
  const choices: OrderLine<Choice>[] = [];
  plan.tryEach(lines, ({ order, ...line }) => {
    if (!isChoice(order)) return;
    requireFitChoice(plan.world, side, order);
    choices.push({ ...line, order });
  });
  const ahead = choices.filter(({ order }) => isAhead(plan.position, order)).map(({ text }) => text);
  combat[side === plan.active ? 'choices' : 'replies'].push(...ahead);
  plan.refusals.push(...COMBAT.answer(plan, combat, { [side]: choices }));
}

/** Runs the combat to its end, or to its next question. */
export function fight(plan: Plan, combat: Combat, dice: Dice): void {
  COMBAT.run(plan, combat, dice);
  const [open] = combat.agenda;
  if (open) plan.ask(plan.sideIn(open.role), open.task as CombatQuestion, combat.space);
  else disband(plan, combat);
}

/** Z64. */
function callOff(draft: Draft, combat: Combat): void {
  draft.report({ kind: 'unfought', why: 'cancelled', returned: combat.attack.cards });
  takeCardsBack(draft);
  settleCards(draft, 'defend', undefined);
}

/** C4 and C9: with the cards on the table, the order of fire is known. */
function engage(draft: Draft): void {
  const { combat } = draft;
  if (hasEffect(combat, 'no combat')) {
    callOff(draft, combat);
    return;
  }
  const engagement = engagementOf(draft, combat);
  const first = firstToFire(engagement, combat.flank?.die);
  const exchange = first
    ? [task('fire', first), task('losses', opposite(first)), task('fire', opposite(first)), task('losses', first)]
    : [task('fire'), task('fire', 'defend'), task('losses', 'defend'), task('losses')];
  combat.agenda = [...exchange, task('verdict'), task('retreat', 'defend'), task('advance')];
  draft.report({ kind: 'engaged', engagement, first: first && draft.sideIn(first) });
}

function fire(draft: Draft, { role }: Task, dice: Dice): void {
  const { world, combat } = draft;
  const side = draft.sideIn(role);
  const aim = aimOf(world, engagementOf(draft, combat), role);
  if (aim) {
    const die = dice.rollOne({ kind: 'fire', place: combat.space, by: side, sides: 6 });
    const loss = lossNumber(world, aim, die);
    combat[role].shot = { die, loss };
    draft.report({ kind: 'fired', side, aim, die, loss });
  } else draft.report({ kind: 'silent', side });
}

/** C7, C12, R1 and R7. */
function giveVerdict(draft: Draft): void {
  const { combat } = draft;
  if (combat.refund) giveStepBack(draft, combat, combat.refund);
  delete combat.refund;
  const inflicted = combat.attack.shot?.loss ?? 0;
  const suffered = combat.defend.shot?.loss ?? 0;
  const ahead: Role = inflicted > suffered ? 'attack' : 'defend';
  const winner = inflicted === suffered ? undefined : ahead;
  const isWipedOut = !combat.empty_fort && combat.defend.fighters.length === 0;
  draft.report({ kind: 'decided', winner: winner && draft.sideIn(winner), inflicted, suffered, isWipedOut });
  settleCards(draft, 'attack', winner);
  settleCards(draft, 'defend', winner);
  orderRetreat(draft, combat, inflicted - suffered);
}

function disband(draft: Draft, combat: Combat): void {
  const { action } = draft;
  const { fighters } = combat.attack;
  action.retreated[combat.space] = countersOf(combat.defend.fighters.filter((fighter) => fighter.retreated));
  const sieges = spacesOf(fighters).filter((space) => space !== combat.space && draft.fortOf(draft.enemy, space));
  for (const space of sieges) draft.mark('sallied', space, countersIn(fighters, space));
  delete action.combat;
}
