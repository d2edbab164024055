import type { Line } from '../../base/lines.ts';
import { type BareCode, phrase } from '../../base/phrase.ts';
import type { OrderLine, Remark, Rules, Seat, Verdict } from '../contract.ts';
import { leftUnchecked, refusalsOf, refuseWith } from '../refusal.ts';
import type { TypedLine } from './plain-lines.ts';
import { Sheet, type Unread } from './sheet.ts';
import { suggestionIn, withoutSuggestion } from './suggestions.ts';

/** A seat's lines, read and judged. With any refusal, none of it counts. */
export interface Judged<Position = unknown, Order = unknown> {
  /** Turn orders, or an answer. */
  readonly turn: readonly OrderLine<Order>[];
  readonly standing: readonly OrderLine<Order>[];
  /** Talk, headings, sums, and lines that say that nothing is done. */
  readonly chat: readonly Line[];
  /** Lines that were refused as they were read. */
  readonly unread: readonly Line[];
  /** Lines that were not read, and may be about the game. The orders are judged without them. */
  readonly doubts: readonly Unread[];
  /** With the standing orders taken. */
  readonly position: Position;
  readonly refusals: readonly Remark[];
  readonly warnings: readonly Remark[];
}

/** The way from text to orders where there is nobody to ask: for bots, cases and the verifier. A doubt is refused. */
export function judgeLines<Position, Order>(
  rules: Rules<Position, Order>,
  before: Position,
  seat: Seat,
  lines: readonly Line[],
): Judged<Position, Order> {
  const judged = judgeTyped(rules, before, seat, lines);
  if (judged.doubts.length === 0) return judged;
  const refusals = inLineOrder([...judged.refusals.filter(isOfLine), ...judged.doubts.map(remarkOn)]);
  return { ...judged, unread: [...judged.unread, ...judged.doubts], doubts: [], refusals };
}

/** The same for a writer who can be asked. Whoever calls it must see that no turn resolves past its `doubts`. */
export function judgeTyped<Position, Order>(
  rules: Rules<Position, Order>,
  before: Position,
  seat: Seat,
  lines: readonly TypedLine[],
  otherSeats: readonly Seat[] = [],
): Judged<Position, Order> {
  const sheet = new Sheet<Order>(rules, before, seat, lines, otherSeats);
  const judged = judgeOrders(rules, before, seat, sheet.orders);
  const { turn, chat, doubts } = withStillLines(rules, judged, seat, sheet);
  const verdict = judgeTurn(rules, judged.position, seat, turn);
  const honest = honestyOf(rules, before, seat, sheet);
  const unread = sheet.faults.map(honest);
  // With a line unread, a fault of the whole submission may be only that line's absence.
  const turnRefusals = unread.length === 0 ? verdict.refusals : verdict.refusals.filter(isOfLine);
  const stop = sheet.stoppedAt === undefined ? [] : [leftUnchecked(sheet.stoppedAt)];
  const refusals = inLineOrder([...unread.map(remarkOn), ...stop, ...judged.refusals, ...turnRefusals]);
  return { ...judged, turn, chat, unread, doubts: doubts.map(honest), refusals, warnings: verdict.warnings };
}

type Sorted<Position, Order> = Pick<Judged<Position, Order>, 'turn' | 'standing' | 'position' | 'refusals'>;

/** Tells the standing orders from the others, and takes them. */
function judgeOrders<Position, Order>(
  rules: Rules<Position, Order>,
  before: Position,
  seat: Seat,
  lines: readonly OrderLine<Order>[],
): Sorted<Position, Order> {
  const orders = lines.map((line) => line.order);
  const classes = rules.classify(before, seat, orders);
  const standing = lines.filter((_, index) => classes[index] === 'standing');
  const turn = lines.filter((_, index) => classes[index] !== 'standing');
  let position = before;
  const refusals = refusalsOf(standing, (line) => {
    const taken = rules.stand(position, seat, line);
    position = taken.ok ? taken.value : refuseWith(taken.error);
  });
  if (!rules.due(before).length) refusals.push(...standing.map((line) => refusal(line, 'orders.game-over')));
  return { turn, standing, position, refusals };
}

/** "No moves" alone is a pass. It is no answer to a question, whose default may well move something. */
function withStillLines<Position, Order>(
  rules: Rules<Position, Order>,
  { turn, position }: Sorted<Position, Order>,
  seat: Seat,
  { still, chat, doubts, faults }: Sheet<Order>,
): Pick<Judged<Position, Order>, 'turn' | 'chat' | 'doubts'> {
  const [first, ...others] = still;
  const passedOver = (lines: readonly Line[]): Line[] => [...chat, ...lines].sort((a, b) => a.number - b.number);
  const due = first && turn.length + faults.length === 0 && rules.due(position).find((each) => each.seat === seat);
  const pass = due && rules.readLine('pass', position, seat);
  if (!due || !pass || pass.is !== 'order') return { turn, chat: passedOver(still), doubts };
  if (due.question) {
    const unanswering = still.map((line) => ({ ...line, reason: phrase('orders.no-answer') }));
    return { turn, chat, doubts: [...doubts, ...unanswering] };
  }
  const line = { number: first.number, text: 'pass', typed: first.text, order: pass.order };
  return { turn: [line], chat: passedOver(others), doubts };
}

function judgeTurn<Position, Order>(
  rules: Rules<Position, Order>,
  position: Position,
  seat: Seat,
  turn: readonly OrderLine<Order>[],
): Verdict {
  if (turn.length === 0) return { refusals: [], warnings: [] };
  const due = rules.due(position);
  if (due.some((each) => each.seat === seat)) return rules.check(position, seat, turn);
  const code = due.length === 0 ? 'orders.game-over' : 'orders.not-due';
  return { refusals: turn.map((line) => refusal(line, code)), warnings: [] };
}

/** Tries every "did you mean" in one go. It gives a function that takes away those which would be refused. */
function honestyOf<Position, Order>(
  rules: Rules<Position, Order>,
  before: Position,
  seat: Seat,
  { orders, faults, doubts }: Sheet<Order>,
): (line: Unread) => Unread {
  const tried = [...faults, ...doubts].flatMap(
    ({ number, mended }) => mended?.orders.map((each) => ({ ...each, number })) ?? [],
  );
  const all = [...orders, ...tried].sort((a, b) => a.number - b.number);
  const sorted = tried.length > 0 ? judgeOrders(rules, before, seat, all) : undefined;
  const refusals = sorted ? [...sorted.refusals, ...judgeTurn(rules, sorted.position, seat, sorted.turn).refusals] : [];
  return ({ number, text, reason, mended }) => {
    const holds = !suggestionIn(reason) || (mended && !refusals.some(({ line }) => line === number));
    return { number, text, reason: holds ? reason : withoutSuggestion(reason) };
  };
}

function isOfLine({ line }: Remark): boolean {
  return line !== undefined;
}

function remarkOn({ number, reason }: Unread): Remark {
  return { line: number, reason };
}

function inLineOrder(remarks: readonly Remark[]): Remark[] {
  return remarks.toSorted((a, b) => (a.line ?? Number.MAX_SAFE_INTEGER) - (b.line ?? Number.MAX_SAFE_INTEGER));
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
