/** What a question in mid-battle takes for an answer (Q1, Q8, Q13). */

import { type AnyOrder, type OrderLine, type Remark, refusalsOf, refuse } from '../../../kit/index.ts';

/** Q8: stops a battle after each round. */
export interface Ask {
  readonly verb: 'ask';
  readonly place: string;
}

export interface Continue {
  readonly verb: 'continue';
  /** Nothing more is asked in this battle. */
  readonly always: boolean;
}

/** The answer, and not an order with a condition. It may name the battle. */
export interface RetreatNow {
  readonly verb: 'retreat';
  readonly place?: string;
  readonly to?: string;
}

/** The answer, and not a standing order. It may name the battle. */
export interface SubmergeNow {
  readonly verb: 'submerge';
  readonly place?: string;
}

/** Q8, Q13 */
export type BattleAnswer = Continue | RetreatNow | SubmergeNow;

export const ONE_MORE_ROUND: Continue = { verb: 'continue', always: false };

export interface Answered<Answer> {
  /** Missing where the default is to be taken. */
  readonly answer?: Answer;
  readonly refusals: readonly Remark[];
}

/** Q1: the lines that `pass` leaves. With none, the default is taken. */
export function answerLines<Order extends AnyOrder>(lines: readonly OrderLine<Order>[] = []): OrderLine<Order>[] {
  return lines.filter(({ order }) => order.verb !== 'pass');
}

/** For a question that takes one line. `take` gives what a line means, or refuses it. */
export function soleAnswer<Order extends AnyOrder, Answer>(
  lines: readonly OrderLine<Order>[] | undefined,
  take: (order: Order) => Answer,
): Answered<Answer> {
  const answers: Answer[] = [];
  const refusals = refusalsOf(answerLines(lines), ({ order }) => {
    const answer = take(order);
    if (answers.length > 0) refuse('axis-allies-questions.one-answer', {}, 'Q1');
    answers.push(answer);
  });
  return { answer: answers[0], refusals };
}

/** Q13: whether a defender's answer is to submerge. `now` is the line's order, if it is a bare `submerge`. */
export function answersSubmerge(order: AnyOrder | Continue, now: SubmergeNow | undefined, zone: string): boolean {
  if (now && (now.place ?? zone) === zone) return true;
  const staysUp = order.verb === 'continue' && 'always' in order && !order.always;
  return staysUp ? false : refuse('axis-allies-questions.submerge-answers', {}, 'Q13');
}
