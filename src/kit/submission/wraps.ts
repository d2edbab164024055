/** Mail clients break long lines. Pieces are joined only if together they are an order. */

import { type Line, splitComment, withoutBullet } from '../../base/lines.ts';
import type { Sense } from './sentence.ts';

/** Mail clients wrap at 60 to 78 columns, so even a long order has few pieces. */
export const MOST_PIECES = 4;
/** A line this long, with the next line's first word, may have been broken by a mail client. */
const WRAP_WIDTH = 60;

export interface Rejoined<Order> {
  readonly text: string;
  readonly sense: Sense<Order>;
  readonly pieces: number;
}

interface Piece<Order> extends Line {
  readonly sense: Sense<Order>;
}

/** Reads the first of these lines, with as many of the next as belong to it. */
export function readRejoining<Order>(
  [first, ...rest]: readonly [Line, ...Line[]],
  read: (text: string) => Sense<Order>,
  isOrderLike: (text: string) => boolean,
): Rejoined<Order> {
  let previous: Piece<Order> = { ...first, sense: read(first.text) };
  let best = { text: first.text, sense: previous.sense, pieces: 1 };
  let { text } = first;
  for (const [index, line] of rest.entries()) {
    if (!mayFollow(previous, line)) break;
    const piece = { ...line, sense: read(line.text) };
    if (!mayContinue(previous, piece, index === 0, isOrderLike)) break;
    text = `${text} ${line.text}`;
    const sense = read(text);
    if (sense.is === 'orders') best = { text, sense, pieces: index + 2 };
    previous = piece;
  }
  return best;
}

function mayFollow(previous: Line, piece: Line): boolean {
  if (piece.number > previous.number + 2 || withoutBullet(piece.text) !== piece.text) return false;
  // A comment would swallow whatever was joined to it. Some games start one with `//`.
  return !/#|\/\//.test(previous.text) && splitComment(piece.text).order !== '';
}

function mayContinue<Order>(
  previous: Piece<Order>,
  piece: Piece<Order>,
  isSecond: boolean,
  isOrderLike: (text: string) => boolean,
): boolean {
  const looksBroken = previous.text.endsWith(',') || mayBeBroken(previous, piece);
  if (piece.sense.is === 'remark' || (isSecond && previous.sense.is === 'remark')) return false;
  // The tail of a list of units may be a whole move by itself.
  if (piece.sense.is === 'orders') return !piece.sense.isExplicit && previous.sense.is !== 'orders' && looksBroken;
  if (!isSecond || previous.sense.is === 'fault') return true;
  if (previous.sense.is !== 'orders') return looksBroken && isOrderLike(previous.text);
  // A whole, short order takes no tail from a sign-off such as "Austria".
  return looksBroken || piece.sense.is === 'fault' || isOrderLike(piece.text);
}

/** Whether a line is so long that a mail client would have moved the next one's first word down. */
export function mayBeBroken(line: Line, next: Line): boolean {
  const firstWord = next.text.split(' ', 1)[0] ?? '';
  return line.text.length + firstWord.length >= WRAP_WIDTH;
}
