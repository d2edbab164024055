/** Sets text in a fixed-width font, where a Hangul syllable takes two columns. */

import stringWidth from 'string-width';
import type { Cell, TablePiece } from '../layout/page.ts';

export const TEXT_WIDTH = 72;
const GUTTER = '  ';
const NARROWEST_COLUMN = 8;

/** Latin, Cyrillic, dashes, quotes and arrows. */
const NARROW_ONLY = /^[ -~\u00a0-\u00ac\u00b0-\u024f\u0400-\u0482\u2010-\u2027\u2190-\u2193\u2212]*$/;
const HANGUL = /[가-힣]/g;

/** string-width segments every string into graphemes, so it gets only the unusual ones. The bench's row `text` shows why. */
export function widthOf(text: string): number {
  if (NARROW_ONLY.test(text)) return text.length;
  const doubled = text.replace(HANGUL, '..');
  return NARROW_ONLY.test(doubled) ? doubled.length : stringWidth(text);
}

/** Breaks at spaces only, so that a hash or a link stays whole. */
function breakLine(line: string, width: number): string[] {
  if (widthOf(line) <= width) return [line];
  const lines: string[] = [];
  let current = '';
  let used = 0;
  for (const word of line.split(' ')) {
    const wordWidth = widthOf(word);
    if (used > 0 && used + 1 + wordWidth > width) {
      lines.push(current);
      used = 0;
    }
    current = used > 0 ? `${current} ${word}` : word;
    used += (used > 0 ? 1 : 0) + wordWidth;
  }
  return [...lines, current];
}

/** `lead` opens the first line, and the others are indented by `hang` columns. */
export function wrapped(text: string, lead = '', hang = widthOf(lead)): string {
  const lines = text.split('\n').flatMap((line) => breakLine(line, TEXT_WIDTH - Math.max(hang, widthOf(lead))));
  return lead + lines.join(`\n${' '.repeat(hang)}`);
}

/** A line this long is prose. A shorter one may be an order to copy, which a break would spoil. */
const LONGEST_KEPT_LINE = 100;

export function verbatim(text: string, indent: string): string {
  const lines = text.split('\n');
  return lines.map((line) => (widthOf(line) > LONGEST_KEPT_LINE ? wrapped(line, indent) : indent + line)).join('\n');
}

/** `escaped` is applied to each cell before it is measured. */
export function aligned(table: TablePiece, indent: string, escaped: (text: string) => string): string {
  const body = table.rows.map(({ cells }) => cells);
  const grid = (table.columns.length > 0 ? [table.columns, ...body] : body).map((cells) =>
    cells.map(({ text, isFigure }) => ({ text: escaped(text), isFigure })),
  );
  const widths = columnWidths(grid, TEXT_WIDTH - indent.length);
  const rows = grid.map((cells) => rowLines(cells, widths));
  const rule = [widths.map((width) => '-'.repeat(width)).join(GUTTER)];
  if (table.rows.at(-1)?.isTotal) rows.splice(-1, 0, rule);
  if (table.columns.length > 0) rows.splice(1, 0, rule);
  const lines = rows.flat();
  return lines.map((line) => indent + line).join('\n');
}

/** The widest column gives way, until the table fits or only unbreakable words are left. */
function columnWidths(grid: readonly (readonly Cell[])[], room: number): number[] {
  const columns = (grid[0] ?? []).map((_, index) => grid.map((cells) => cells[index]?.text ?? ''));
  const widths = columns.map(widest);
  let excess = widths.reduce((sum, width) => sum + width + GUTTER.length, -GUTTER.length) - room;
  if (excess <= 0) return widths;
  const least = columns.map((texts) => Math.max(NARROWEST_COLUMN, widest(texts.flatMap((text) => text.split(' ')))));
  for (; excess > 0; excess -= 1) {
    const yielding = widths.map((width, index) => (width > (least[index] ?? 0) ? width : 0));
    const most = Math.max(...yielding);
    if (most === 0) break;
    widths[yielding.indexOf(most)] = most - 1;
  }
  return widths;
}

function widest(texts: readonly string[]): number {
  return texts.reduce((most, text) => Math.max(most, widthOf(text)), 0);
}

function rowLines(cells: readonly Cell[], widths: readonly number[]): string[] {
  const broken = cells.map(({ text }, index) => breakLine(text, widths[index] ?? 0));
  const height = Math.max(...broken.map((lines) => lines.length));
  return Array.from({ length: height }, (_, depth) => {
    const parts = cells.map(({ isFigure }, at) => padded(broken[at]?.[depth] ?? '', widths[at] ?? 0, isFigure));
    return parts.join(GUTTER).trimEnd();
  });
}

function padded(text: string, width: number, toRight: boolean): string {
  const padding = ' '.repeat(Math.max(0, width - widthOf(text)));
  return toRight ? padding + text : text + padding;
}
