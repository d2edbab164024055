import type { Line } from '../../base/lines.ts';
import { type BareCode, phrase } from '../../base/phrase.ts';
import type { OrderLine, Remark, Rules, Seat } from '../contract.ts';
import { leftUnchecked, MOST_FAULTS, refusalsOf, refuseWith } from '../refusal.ts';
import { readRejoining } from './wraps.ts';

/** A seat's lines, read and judged. With any refusal, none of it counts. */
export interface Judged<Position = unknown, Order = unknown> {
  /** Turn orders, or an answer. */
  readonly turn: readonly OrderLine<Order>[];
  readonly standing: readonly OrderLine<Order>[];
  readonly chat: readonly Line[];
  /** Lines that may be orders and could not be read. */
  readonly unread: readonly Line[];
  /** With the standing orders taken. */
  readonly position: Position;
  readonly refusals: readonly Remark[];
  readonly warnings: readonly Remark[];
}

/** The one way from text to orders: for mail, bots, cases and the verifier alike. */
export function judgeLines<Position, Order>(
  rules: Rules<Position, Order>,
  before: Position,
  seat: Seat,
  lines: readonly Line[],
): Judged<Position, Order> {
  const orders: OrderLine<Order>[] = [];
  const chat: Line[] = [];
  const unread: Line[] = [];
  const refusals: Remark[] = [];
  for (const { number, text, reading } of readRejoining(lines, (each) => rules.readLine(each, before, seat))) {
    if (refusals.length >= MOST_FAULTS) {
      refusals.push(leftUnchecked(number));
      break;
    }
    if (reading.is === 'order') orders.push({ number, text, order: reading.order });
    if (reading.is === 'chat') chat.push({ number, text });
    if (reading.is === 'fault') {
      unread.push({ number, text });
      refusals.push({ line: number, reason: reading.fault });
    }
  }

  const classes = rules.classify(
    before,
    seat,
    orders.map((line) => line.order),
  );
  const standing = orders.filter((_, index) => classes[index] === 'standing');
  const turn = orders.filter((_, index) => classes[index] !== 'standing');

  let position = before;
  const stand = (line: OrderLine<Order>): void => {
    const taken = rules.stand(position, seat, line);
    position = taken.ok ? taken.value : refuseWith(taken.error);
  };
  refusals.push(...refusalsOf(standing, stand));

  const verdict = judgeTurn(rules, position, seat, turn);
  // With a line unread, a fault of the whole submission may be only that line's absence.
  refusals.push(...verdict.refusals.filter((refusal) => unread.length === 0 || refusal.line !== undefined));
  if (!rules.due(before).length) refusals.push(...standing.map((line) => refusal(line, 'orders.game-over')));
  refusals.sort((a, b) => (a.line ?? Number.MAX_SAFE_INTEGER) - (b.line ?? Number.MAX_SAFE_INTEGER));
  return { turn, standing, chat, unread, position, refusals, warnings: verdict.warnings };
}

function judgeTurn<Position, Order>(
  rules: Rules<Position, Order>,
  position: Position,
  seat: Seat,
  turn: readonly OrderLine<Order>[],
): { refusals: readonly Remark[]; warnings: readonly Remark[] } {
  if (turn.length === 0) return { refusals: [], warnings: [] };
  const due = rules.due(position);
  if (due.some((each) => each.seat === seat)) return rules.check(position, seat, turn);
  const code = due.length === 0 ? 'orders.game-over' : 'orders.not-due';
  return { refusals: turn.map((line) => refusal(line, code)), warnings: [] };
}

function refusal(line: Line, code: BareCode): Remark {
  return { line: line.number, reason: phrase(code) };
}

/** Lines that were kept without their numbers, such as a bot's or the ledger's. */
export function asLines(texts: readonly string[]): Line[] {
  return texts.map((text, index) => ({ number: index + 1, text }));
}

/** Gives a seat these standing orders. One that no longer applies is skipped. */
export function withStandingOrders<Position, Order>(
  rules: Rules<Position, Order>,
  before: Position,
  seat: Seat,
  texts: readonly string[],
): Position {
  let position = before;
  for (const line of asLines(texts)) {
    const reading = rules.readLine(line.text, position, seat);
    if (reading.is !== 'order') continue;
    const taken = rules.stand(position, seat, { ...line, order: reading.order });
    if (taken.ok) position = taken.value;
  }
  return position;
}
