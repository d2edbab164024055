/** Q1: how a seat's lines are taken while it is asked a question. */

import type { Drafting, OrderClass, OrderLine, Verdict } from '../../../kit/index.ts';
import { askedOf } from '../position/position.ts';
import type { Situation } from '../position/situation.ts';
import type { Choices } from '../rules/choices.ts';
import type { Order } from '../rules/order.ts';
import { COMBAT, pausedCombat } from '../rules/turn/battles.ts';
import { DefenceAnswer } from '../rules/turn/defence/answer.ts';
import { alertOf } from '../rules/turn/defence/question.ts';
import type { Power } from '../world/pieces.ts';
import type { QuestionKind } from '../world/written-combat.ts';
import { VERBS } from './verbs/index.ts';
import type { Asked } from './vocabulary.ts';

/** Lines with these verbs are answers, and not standing orders. */
const ANSWER_VERBS: Readonly<Record<QuestionKind, readonly Order['verb'][]>> = {
  defence: ['scramble', 'intercept', 'kamikaze'],
  retreat: ['continue', 'retreat', 'submerge'],
  losses: ['losses'],
  submerge: ['submerge', 'continue'],
};

export function isAnswerVerb(kind: QuestionKind | undefined, verb: string | undefined): boolean {
  return kind !== undefined && ANSWER_VERBS[kind].some((each) => each === verb);
}

export function classify(now: Situation, seat: Power, orders: readonly Order[]): OrderClass[] {
  const asked = askedOf(now, seat);
  return orders.map((order) => {
    if (!isAnswerVerb(asked, order.verb) && VERBS.isStanding(order, now, seat)) return 'standing';
    return asked ? 'answer' : 'turn';
  });
}

export function checkAnswer(
  now: Situation,
  choices: Choices,
  seat: Power,
  lines: readonly OrderLine<Order>[],
): Verdict {
  const combat = pausedCombat(now, choices);
  return { refusals: COMBAT.answer(combat, combat, { [seat]: lines }), warnings: [] };
}

/** For the verbs' offers: the question, and how far a draft of its answer has come. */
export function askedAfter(now: Situation, choices: Choices, { seat, draft }: Drafting<Order>): Asked | undefined {
  const kind = askedOf(now, seat);
  const isDone =
    kind === 'defence' ? draft.some((line) => line.order.verb === 'pass' || 'none' in line.order) : draft.length > 0;
  if (!kind || isDone) return undefined;
  const combat = pausedCombat(now, choices);
  const [task] = combat.agenda;
  const defence = task?.task === 'defence' ? new DefenceAnswer(alertOf(combat, task), seat) : undefined;
  defence?.take(draft);
  return { kind, combat, defence };
}
