/** The private balance sheet of each of the reader's seats. */

import { named, phrase } from '../../base/phrase.ts';
import type { Seat } from '../../kit/contract.ts';
import type { Table } from '../../kit/views.ts';
import { capitalised } from '../../wording/message.ts';
import type { Chapter, QuotedLine, Report, Sheet } from '../letter.ts';
import { linePieces } from './blocks.ts';
import type { Piece } from './page.ts';
import type { Scribe } from './scribe.ts';
import { tablePieces, wordTable } from './tables.ts';

export function balancePieces(report: Report, scribe: Scribe): Piece[] {
  // A player of five powers plans the move of one: its sheet comes first.
  const isDue = (sheet: Sheet): number => Number(report.call?.yours.some(({ seat }) => seat === sheet.seat) ?? false);
  const sheets = report.sheets.toSorted((a, b) => isDue(b) - isDue(a));
  return sheets.flatMap((sheet) => sheetPieces(sheet, report.chapters, scribe));
}

function sheetPieces(sheet: Sheet, chapters: readonly Chapter[], scribe: Scribe): Piece[] {
  return [
    { type: 'heading', text: scribe.line(named('seat', sheet.seat)) },
    ...chapters.flatMap((chapter) => turnPieces(sheet.seat, chapter, scribe)),
    ...tablePieces(sheet.tables, scribe),
    ...linePieces(phrase('report.standing-orders'), sheet.standingOrders, scribe),
  ];
}

function turnPieces(seat: Seat, chapter: Chapter, scribe: Scribe): Piece[] {
  const { n } = chapter;
  const money = moneyTable(seat, chapter);
  const orders = linePieces(phrase('report.your-orders', { n }), ordersOf(seat, chapter), scribe);
  const pieces = money ? [moneyPiece(money, scribe), ...orders] : orders;
  return pieces.map((piece) => ({ ...piece, n }));
}

export function ordersOf(seat: Seat, { orders }: Chapter): QuotedLine[] {
  return orders.filter((given) => given.seat === seat).flatMap((given) => given.lines);
}

/** The sum before, each item, and the sum after. Nothing where the seat's money didn't move. */
export function moneyTable(seat: Seat, { n, account }: Chapter): Table | undefined {
  const flow = account.money[seat];
  if (!flow) return undefined;
  const rows = [
    [phrase('report.money-before'), flow.before],
    ...flow.items.map(({ label, amount }) => [label, amount]),
    [phrase('report.money-after'), flow.after],
  ];
  return { title: phrase('report.money', { n }), columns: [], rows };
}

function moneyPiece(table: Table, scribe: Scribe): Piece {
  const isTotal = (index: number): boolean => index === 0 || index === table.rows.length - 1;
  const signed = table.rows.map((row, index) => {
    const [label, amount] = row;
    const sign = !isTotal(index) && Number(amount) > 0 ? '+' : '';
    return [capitalised(scribe.line(label)), sign + scribe.line(amount)];
  });
  const piece = wordTable({ ...table, rows: signed }, scribe);
  return { ...piece, rows: piece.rows.map(({ cells }, index) => ({ cells, isTotal: isTotal(index) })) };
}
