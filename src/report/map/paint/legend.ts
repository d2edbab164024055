/** Sets a picture's key in rows under it. */

import { boxAround } from '../boxes.ts';
import { INK } from '../colours.ts';
import { textWidth, wrapped } from '../layout/font.ts';
import { MAP_WIDTH } from '../layout/frames.ts';
import type { Entry } from './key.ts';
import { textFrom } from './svg.ts';

interface Legend {
  readonly markup: readonly string[];
  readonly bottom: number;
}

export const MARGIN = 16;
const SIZE = 21;
const LINE = 26;
const ROW_GAP = 6;
const AFTER_PICTURE = 7;
const AFTER_ENTRY = 20;
const ROOM = MAP_WIDTH - 2 * MARGIN;

export function legend(groups: readonly (readonly Entry[])[], top: number): Legend {
  const markup: string[] = [];
  let bottom = top + ROW_GAP;
  for (const row of groups.flatMap(rowsOf)) {
    const height = Math.max(...row.map((entry) => Math.max(entry.height, linesOf(entry).length * LINE)));
    const y = bottom + ROW_GAP + height / 2;
    let x = MARGIN;
    for (const entry of row) {
      markup.push(entry.picture(boxAround({ x: x + entry.width / 2, y }, entry.width, entry.height)));
      const lines = linesOf(entry);
      const startOf = (index: number) => ({ x: x + indentOf(entry), y: y + (index - (lines.length - 1) / 2) * LINE });
      markup.push(...lines.map((line, index) => textFrom(line, startOf(index), SIZE, INK)));
      x += widthOf(entry) + AFTER_ENTRY;
    }
    bottom += ROW_GAP + height;
  }
  return { markup, bottom: Math.ceil(bottom + 2 * ROW_GAP) };
}

function indentOf({ width }: Entry): number {
  return width > 0 ? width + AFTER_PICTURE : 0;
}

function widthOf(entry: Entry): number {
  return indentOf(entry) + textWidth(entry.words, SIZE);
}

function linesOf(entry: Entry): string[] {
  return wrapped(entry.words, SIZE, ROOM - indentOf(entry));
}

/** Each entry goes in the first row that has room for it. */
function rowsOf(entries: readonly Entry[]): Entry[][] {
  const rows: { entries: Entry[]; used: number }[] = [];
  for (const entry of entries) {
    const row = rows.find(({ used }) => used + widthOf(entry) <= ROOM) ?? { entries: [], used: 0 };
    if (row.entries.length === 0) rows.push(row);
    row.entries.push(entry);
    row.used += widthOf(entry) + AFTER_ENTRY;
  }
  return rows.map((row) => row.entries);
}
