/** A caption is all that is written for one space: its name, over rows of signs and forces. */

import type { Force, Place } from '../scene.ts';
import type { Sign } from '../terms.ts';
import { textWidth, wrapped } from './font.ts';

export interface Token {
  readonly item: Sign | Force;
  readonly width: number;
}

export interface Caption {
  readonly size: number;
  readonly lines: readonly string[];
  /** Signs that stand before the name, on its line. */
  readonly prefix: readonly Token[];
  readonly rows: readonly (readonly Token[])[];
  readonly width: number;
  readonly height: number;
}

/** Against the size of the type. */
export const LINE_HEIGHT = 1.04;
export const ROW_HEIGHT = 1.2;
export const TOKEN_GAP = 2;
const MOST_SIGNS_IN_LINE = 2;
const SIDE_ROOM = 4;
const CHIP_PADDING = 0.45;

export function chipWidth(text: string, size: number): number {
  return Math.max(size, textWidth(text, size) + CHIP_PADDING * size);
}

export function rowWidth(row: readonly Token[]): number {
  return row.reduce((sum, { width }) => sum + width + TOKEN_GAP, -TOKEN_GAP);
}

/** `measure` is the width to wrap at, against the size of the type. */
export function captionOf(place: Place, size: number, measure: number): Caption {
  const lines = wrapped(place.name, size, measure * size);
  const nameWidth = Math.max(...lines.map((line) => textWidth(line, size)));
  const tokens = [
    ...place.signs.map((item) => ({ item, width: size * (item === 'battle' ? 1.2 : 1) })),
    ...place.forces.map((item) => ({ item, width: chipWidth(item.text, size) })),
  ];
  const rows: Token[][] = [];
  for (const token of tokens) {
    const row = rows.at(-1);
    if (row && rowWidth([...row, token]) <= Math.max(nameWidth, measure * size)) row.push(token);
    else rows.push([token]);
  }
  const height = size * (lines.length * LINE_HEIGHT + rows.length * ROW_HEIGHT) + (rows.length > 0 ? 2 : 0);
  return { size, lines, prefix: [], rows, width: Math.max(nameWidth, ...rows.map(rowWidth)) + SIDE_ROOM, height };
}

/** A space with a sign or two and no forces can have all on one line. */
export function oneLineCaptionOf(place: Place, size: number): Caption | undefined {
  const { lines, rows } = captionOf(place, size, Infinity);
  const [prefix] = rows;
  if (!prefix || place.forces.length > 0 || prefix.length > MOST_SIGNS_IN_LINE) return undefined;
  const width = rowWidth(prefix) + TOKEN_GAP + textWidth(lines.join(''), size) + SIDE_ROOM;
  return { size, lines, prefix, rows: [], width, height: size * ROW_HEIGHT };
}
