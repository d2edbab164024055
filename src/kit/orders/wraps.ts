import { type Line, MAX_LINE_LENGTH, splitComment, withoutBullet } from '../../base/lines.ts';
import { phrase } from '../../base/phrase.ts';
import type { Reading } from '../contract.ts';

export interface ReadLine<Order> extends Line {
  readonly reading: Reading<Order>;
}

/** Mail clients wrap at 60 to 78 columns, so even a long order has few pieces. */
const MOST_PIECES = 4;
/** A line this long, with the next line's first word, may have been broken by a mail client. */
const WRAP_WIDTH = 60;

/** Letters in no language's order: «êóïèòü», «РєСѓРїРёС‚СЊ». Such a line may have been an order, so it is never talk. */
const GARBLED = /(?:[À-ÖØ-öø-ÿ][^\s!-~]{1,2}){2}|(?:[РС][^\s!-~А-Я]){3}/;

/** Reads each line, and rejoins an order that a mail client broke: pieces are joined only if together they are an order. */
export function* readRejoining<Order>(
  lines: readonly Line[],
  read: (text: string) => Reading<Order>,
): Generator<ReadLine<Order>> {
  const ahead: ReadLine<Order>[] = [];
  for (let index = 0; index < lines.length; ) {
    for (const { number, text } of lines.slice(index + ahead.length, index + MOST_PIECES)) {
      ahead.push({ number, text, reading: readBounded(text, read) });
    }
    const { line, pieces } = longestOrder(ahead, read);
    yield line;
    ahead.splice(0, pieces);
    index += pieces;
  }
}

function readBounded<Order>(text: string, read: (text: string) => Reading<Order>): Reading<Order> {
  if (text.length > MAX_LINE_LENGTH)
    return { is: 'fault', fault: phrase('orders.line-too-long', { limit: MAX_LINE_LENGTH }) };
  const reading = read(text);
  const isGarbled = reading.is === 'chat' && GARBLED.test(splitComment(text).order);
  return isGarbled ? { is: 'fault', fault: phrase('orders.garbled') } : reading;
}

function longestOrder<Order>(
  pieces: readonly ReadLine<Order>[],
  read: (text: string) => Reading<Order>,
): { line: ReadLine<Order>; pieces: number } {
  const [first, ...rest] = pieces as [ReadLine<Order>, ...ReadLine<Order>[]];
  let best = { line: first, pieces: 1 };
  if (first.reading.is === 'chat') return best;
  let previous = first;
  let text = first.text;
  for (const [index, piece] of rest.entries()) {
    if (!mayContinue(previous, piece)) break;
    text = `${text} ${piece.text}`;
    const reading = readBounded(text, read);
    if (reading.is === 'order') best = { line: { number: first.number, text, reading }, pieces: index + 2 };
    previous = piece;
  }
  return best;
}

function mayContinue<Order>(previous: ReadLine<Order>, piece: ReadLine<Order>): boolean {
  if (piece.reading.is === 'order' || piece.number > previous.number + 2) return false;
  // A comment would swallow whatever was joined to it. Some games start one with `//`.
  if (/#|\/\//.test(previous.text) || splitComment(piece.text).order === '') return false;
  if (withoutBullet(piece.text) !== piece.text) return false;
  // A whole, short order takes no tail from a sign-off such as "Austria".
  const looksBroken = previous.text.endsWith(',') || mayBeBroken(previous, piece);
  return previous.reading.is !== 'order' || piece.reading.is === 'fault' || looksBroken;
}

/** Whether a line is so long that a mail client would have moved the next one's first word down. */
export function mayBeBroken(line: Line, next: Line): boolean {
  const firstWord = next.text.split(' ', 1)[0] ?? '';
  return line.text.length + firstWord.length >= WRAP_WIDTH;
}
