/** Keeps the HTML of a mail under the size at which Gmail cuts it off. The text part always holds everything. */

import { LETTER_END } from '../base/lines.ts';
import { phrase } from '../base/phrase.ts';
import { aside, type Page, type Piece, type Section } from './layout/page.ts';
import type { Wording } from './layout/wording.ts';
import type { Printer } from './print/printer.ts';

/** In bytes. */
export const HTML_LIMIT = 100_000;
/** For the lines that say what was left out. */
const ROOM_FOR_POINTERS = 4000;

export function fittedHtml(page: Page, printer: Printer, wording: Wording): string {
  const whole = printer.page(page, LETTER_END);
  const size = Buffer.byteLength(whole);
  if (size < HTML_LIMIT) return whole;

  const sizeOf = (piece: Piece): number => Buffer.byteLength(printer.piece(piece));
  const shed = new Set<Piece>();
  let excess = size - HTML_LIMIT + ROOM_FOR_POINTERS;
  for (const piece of sheddingOrder(page, sizeOf)) {
    if (excess <= 0) break;
    shed.add(piece);
    excess -= sizeOf(piece);
  }
  const sections = page.sections.map((section) => without(shed, section, wording));
  return printer.page({ ...page, sections }, LETTER_END);
}

/** The oldest logs go first, then the rest of the oldest turns, and then whatever is largest. */
function sheddingOrder(page: Page, sizeOf: (piece: Piece) => number): Piece[] {
  const pieces = page.sections.flatMap((section) => section.pieces);
  const largestFirst = pieces.toSorted((a, b) => sizeOf(b) - sizeOf(a));
  const neverFitting = largestFirst.filter((piece) => sizeOf(piece) > HTML_LIMIT - ROOM_FOR_POINTERS);
  const logs = pieces.filter((piece) => piece.type === 'log');
  const lastTurn = pieces.reduce((last, { n = 0 }) => Math.max(last, n), 0);
  const earlier = pieces.filter(({ n = lastTurn }) => n < lastTurn).toSorted((a, b) => Number(a.n) - Number(b.n));
  return [...new Set([...neverFitting, ...logs, ...earlier, ...largestFirst])];
}

function without(shed: ReadonlySet<Piece>, section: Section, wording: Wording): Section {
  const first = section.pieces.findIndex((piece) => shed.has(piece));
  if (first < 0) return section;
  const kept = section.pieces.filter((piece) => !shed.has(piece));
  const count = section.pieces.length - kept.length;
  const pointer = section.id === 'logs' ? phrase('report.logs-left-out', { count }) : phrase('report.left-out');
  return { ...section, pieces: kept.toSpliced(first, 0, aside(wording.text(pointer))) };
}
