/** Keeps the HTML of a mail under the size at which Gmail cuts it off, and the text of a report within its room. */

import { LETTER_END } from '../base/lines.ts';
import { type Phrase, phrase } from '../base/phrase.ts';
import { aside, type Page, type Piece, type Section } from './layout/page.ts';
import type { Wording } from './layout/wording.ts';
import { type Printer, printerFor } from './print/printer.ts';
import { weightOfText } from './weight.ts';

/** In bytes. */
export const HTML_LIMIT = 100_000;
/** For the lines that say what was left out. */
const ROOM_FOR_POINTERS = 4000;

export interface Bodies {
  readonly text: string;
  readonly html: string;
}

/** Says where the pieces that a section lost can be read. */
type Pointer = (section: Section, count: number) => Phrase;

const TO_THE_TEXT: Pointer = ({ id }, count) =>
  id === 'logs' ? phrase('report.logs-left-out', { count }) : phrase('report.left-out');
const TO_A_REPORT: Pointer = () => phrase('report.too-long');

/** `room` is what both may weigh in a mail. The text holds everything, unless that would outweigh it. */
export function fittedBodies(page: Page, wording: Wording, room = Infinity): Bodies {
  const htmlPrinter = printerFor('html', wording.reader.overrides);
  const textPrinter = printerFor('text', wording.reader.overrides);
  const htmlWith = (pointer: Pointer): string => {
    const whole = htmlPrinter.page(page, LETTER_END);
    const excess = Buffer.byteLength(whole) - HTML_LIMIT;
    if (excess < 0) return whole;
    return htmlPrinter.page(shortened(page, htmlPrinter, HTML_LIMIT, excess, pointer, wording), LETTER_END);
  };
  const whole = { html: htmlWith(TO_THE_TEXT), text: textOf(page, wording) };
  if (weightOf(whole) <= room) return whole;

  const html = htmlWith(TO_A_REPORT);
  const size = Buffer.byteLength(whole.text);
  let text = whole.text;
  let limit = size;
  while (weightOf({ html, text }) > room && limit > ROOM_FOR_POINTERS) {
    limit *= Math.min(0.95, (room - weightOfText(html)) / weightOfText(text));
    text = textOf(shortened(page, textPrinter, limit, size - limit, TO_A_REPORT, wording), wording);
  }
  return { html, text };
}

export function weightOf({ text, html }: Bodies): number {
  return weightOfText(text) + weightOfText(html);
}

/** The first and last lines show where an unmarked quote of this mail starts and ends, so no template can move them. */
export function textOf(page: Page, { reader }: Pick<Wording, 'reader'>): string {
  const body = printerFor('text', reader.overrides).page(page).replace(/^\n+/, '').trimEnd();
  return `${page.subject}\n\n${body}\n\n${LETTER_END}\n`;
}

function shortened(
  page: Page,
  printer: Printer,
  limit: number,
  excess: number,
  pointer: Pointer,
  wording: Wording,
): Page {
  const sizeOf = (piece: Piece): number => Buffer.byteLength(printer.piece(piece));
  const shed = new Set<Piece>();
  let left = excess + ROOM_FOR_POINTERS;
  for (const piece of sheddingOrder(page, sizeOf, limit)) {
    if (left <= 0) break;
    shed.add(piece);
    left -= sizeOf(piece);
  }
  return { ...page, sections: page.sections.map((section) => without(shed, section, pointer, wording)) };
}

/** The oldest logs go first, then the rest of the oldest turns, and then whatever is largest. */
function sheddingOrder(page: Page, sizeOf: (piece: Piece) => number, limit: number): Piece[] {
  const pieces = page.sections.flatMap((section) => section.pieces);
  const largestFirst = pieces.toSorted((a, b) => sizeOf(b) - sizeOf(a));
  const neverFitting = largestFirst.filter((piece) => sizeOf(piece) > limit - ROOM_FOR_POINTERS);
  const logs = pieces.filter((piece) => piece.type === 'log');
  const lastTurn = pieces.reduce((last, { n = 0 }) => Math.max(last, n), 0);
  const earlier = pieces.filter(({ n = lastTurn }) => n < lastTurn).toSorted((a, b) => Number(a.n) - Number(b.n));
  return [...new Set([...neverFitting, ...logs, ...earlier, ...largestFirst])];
}

function without(shed: ReadonlySet<Piece>, section: Section, pointer: Pointer, wording: Wording): Section {
  const first = section.pieces.findIndex((piece) => shed.has(piece));
  if (first < 0) return section;
  const kept = section.pieces.filter((piece) => !shed.has(piece));
  const note = aside(wording.text(pointer(section, section.pieces.length - kept.length)));
  return { ...section, pieces: kept.toSpliced(first, 0, note) };
}
