/** A caption is all that is written for one space: its name and signs, over rows of forces. */

import { sum } from '../../../base/collections.ts';
import type { Piece, Sign } from '../pieces.ts';
import { wrapped } from './font.ts';
import { type Token, tokenOf } from './tokens.ts';

export interface Content {
  readonly name: string;
  readonly signs: readonly Sign[];
  readonly forces: readonly (readonly Piece[])[];
}

export type Row = readonly Token[];

export interface Caption {
  readonly size: number;
  readonly rows: readonly Row[];
  readonly width: number;
  readonly height: number;
}

export const ROW_GAP = 1;
const SIGN_GAP = 2;
const SIDE_ROOM = 2;
/** Against the size of the type. */
const SHORTEST_LINE = 4.6;
/** These say what kind of place it is, and stand before its name. */
const LEADING = new Set(['value', 'forest', 'jungle', 'hills', 'mountain', 'swamp', 'desert', 'steppe', 'tundra']);

/** The chips of one force touch, and so read as one bar. */
export function gapBefore(row: Row, index: number): number {
  const [before, item] = [row[index - 1]?.item, row[index]?.item];
  if (!before) return 0;
  return before.type === 'chip' && item?.type === 'chip' && item.unit && before.colour === item.colour ? 0 : SIGN_GAP;
}

export function rowWidth(row: Row): number {
  return sum(row.map(({ width }, index) => width + gapBefore(row, index)));
}

export function rowHeight(row: Row): number {
  return Math.max(...row.map(({ height }) => height));
}

/** `measure` is the width to wrap at, against the size of the type. */
export function captionOf({ name, signs, forces }: Content, size: number, measure: number): Caption {
  const tokensOf = (items: readonly Token['item'][]): Token[] => items.map((item) => tokenOf(item, size));
  const leading = tokensOf(signs.filter(({ kind }) => LEADING.has(kind)));
  const others = tokensOf(signs.filter(({ kind }) => !LEADING.has(kind)));
  const lines = wrapped(name, size, Math.max(SHORTEST_LINE * size, measure * size - rowWidth(leading)));
  const head = [...leading, tokenOf({ type: 'name', lines }, size)];
  const room = Math.max(rowWidth(head), measure * size);
  const fits = (row: Row): boolean => rowWidth(row) <= room;

  const rows: Row[] = fits([...head, ...others]) ? [[...head, ...others]] : [head, ...evenRows(others, room)];
  for (const force of forces.map(tokensOf)) {
    const joined = [...(rows.at(-1) as Row), ...force];
    if (rows.length > 1 && fits(joined)) rows[rows.length - 1] = joined;
    else rows.push(...evenRows(force, room));
  }
  const height = sum(rows.map(rowHeight)) + ROW_GAP * (rows.length - 1);
  return { size, rows, width: Math.max(...rows.map(rowWidth)) + SIDE_ROOM, height };
}

/** As few rows as the room allows, of about one length. */
function evenRows(tokens: Row, room: number): Row[] {
  const fewest = flowed(tokens, room);
  const widest = Math.max(0, ...fewest.map(rowWidth));
  const narrower = fewest.length > 1 ? flowed(tokens, widest - 1) : [];
  const isBetter = narrower.length === fewest.length && narrower.every((row) => rowWidth(row) < widest);
  return isBetter && tokens.length > 0 ? evenRows(tokens, widest - 1) : fewest;
}

function flowed(tokens: Row, room: number): Row[] {
  const rows: Token[][] = [];
  for (const token of tokens) {
    const row = rows.at(-1);
    if (row && rowWidth([...row, token]) <= room) row.push(token);
    else rows.push([token]);
  }
  return rows;
}
