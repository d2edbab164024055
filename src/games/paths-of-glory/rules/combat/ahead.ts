/** An answer may bring the side's later choices in the same combat, which then need no question (Q9). */

import { type Phrase, phrase } from '../../../../kit/index.ts';
import { type Combat, countersOf, type Role } from '../../position/action.ts';
import type { Position } from '../../position/position.ts';
import type { Situation } from '../../position/situation.ts';
import { unitId } from '../../world/pieces.ts';
import { inLossOrder } from '../fire/payment.ts';
import { ANSWER_VERBS, isChoice, type Order, type VerbName } from '../order.ts';
import { cardsToOffer } from './card-fit.ts';
import type { CombatQuestion } from './question.ts';
import { mayHold } from './retreat.ts';
import { inMarchOrder, retreatPaths } from './retreat-paths.ts';

/** In C4's order. */
const QUESTIONS_TO: Readonly<Record<Role, readonly CombatQuestion[]>> = {
  attack: ['cards', 'losses', 'advance'],
  defend: ['evade', 'cards', 'losses', 'retreat'],
};

/** Those that the side which is being asked may yet be asked in this combat. */
function laterQuestions({ agenda: [open] }: Combat): CombatQuestion[] {
  if (!open) return [];
  const own = QUESTIONS_TO[open.role];
  return own.slice(own.indexOf(open.task as CombatQuestion) + 1);
}

export function verbsAhead({ action }: Position): VerbName[] {
  return action?.combat ? laterQuestions(action.combat).flatMap((kind) => ANSWER_VERBS[kind] ?? []) : [];
}

/** Whether an order, sent with an answer, is a later choice in the open combat. */
export function isAhead(position: Position, order: Order): boolean {
  if (!isChoice(order) || !verbsAhead(position).includes(order.verb)) return false;
  const isHabit = order.verb === 'advance' && order.habit === 'always' && order.place === undefined;
  return !isHabit && (order.place === undefined || order.place === position.action?.combat?.space);
}

/** The way that the first defender would take by default, as far as it could be driven. */
function likelyRetreat(situation: Situation, combat: Combat): readonly string[] {
  const [first] = inMarchOrder(situation.world, combat.defend.fighters);
  const [path = []] = first ? retreatPaths(situation, { space: combat.space, retreat: 2 }, first.counter) : [];
  return path;
}

function examplesOf(situation: Situation, combat: Combat, role: Role, kind: CombatQuestion): Phrase[] {
  if (kind === 'advance') return [phrase('paths-of-glory-combat.ahead-advance')];
  if (kind === 'cards') {
    const cards = cardsToOffer(situation, combat, role).join(', ');
    return [phrase('paths-of-glory-combat.ahead-use', { cards })];
  }
  if (kind === 'losses') {
    const units = countersOf(inLossOrder(situation.world, combat[role].fighters)).map(unitId);
    return units.length > 1 ? [phrase('paths-of-glory-combat.ahead-losses', { units: units.join(', ') })] : [];
  }
  const path = likelyRetreat(situation, combat);
  return [
    ...(path.length > 0 ? [phrase('paths-of-glory-combat.ahead-retreat', { path })] : []),
    ...(mayHold(situation, combat) ? [phrase('paths-of-glory-combat.ahead-hold')] : []),
  ];
}

/** A question, with lines that could be sent with its answer. */
export function withChoicesAhead(question: Phrase, situation: Situation, combat: Combat, role: Role): Phrase {
  // The question about evading lists the ways back itself.
  const later = laterQuestions(combat).filter((kind) => kind !== 'retreat' || combat.agenda[0]?.task !== 'evade');
  const examples = later.flatMap((kind) => examplesOf(situation, combat, role, kind));
  return examples.length > 0 ? phrase('paths-of-glory-combat.ask-ahead', { question, examples }) : question;
}
