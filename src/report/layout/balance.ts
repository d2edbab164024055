/** The private balance sheet of each of the reader's seats. */

import { named, phrase } from '../../orders/phrase.ts';
import type { Seat } from '../../rules/contract.ts';
import type { Table } from '../../rules/views.ts';
import type { Chapter, Report, Sheet } from '../letter.ts';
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
  const orders = chapters.flatMap(({ n, orders }) => {
    const lines = orders.filter(({ seat }) => seat === sheet.seat).flatMap((given) => given.lines);
    return linePieces(phrase('report.your-orders', { n }), lines, scribe);
  });
  return [
    { type: 'heading', text: scribe.line(named('seat', sheet.seat)) },
    ...moneyTables(sheet.seat, chapters).map((table) => moneyPiece(table, scribe)),
    ...orders,
    ...tablePieces(sheet.tables, scribe),
    ...linePieces(phrase('report.standing-orders'), sheet.standingOrders, scribe),
  ];
}

/** One for each turn in which the seat's money moved: the sum before, each item, and the sum after. */
export function moneyTables(seat: Seat, chapters: readonly Chapter[]): Table[] {
  return chapters.flatMap(({ n, account }) => {
    const flow = account.money[seat];
    if (!flow) return [];
    const rows = [
      [phrase('report.money-before'), flow.before],
      ...flow.items.map(({ label, amount }) => [label, amount]),
      [phrase('report.money-after'), flow.after],
    ];
    return [{ title: phrase('report.money', { n }), columns: [], rows }];
  });
}

function moneyPiece(table: Table, scribe: Scribe): Piece {
  const isTotal = (index: number): boolean => index === 0 || index === table.rows.length - 1;
  const signed = table.rows.map((row, index) => {
    const [label = '', amount] = row;
    const isIncome = !isTotal(index) && typeof amount === 'number' && amount > 0;
    return isIncome ? [label, `+${scribe.voice.number(amount)}`] : row;
  });
  const piece = wordTable({ ...table, rows: signed }, scribe);
  return { ...piece, rows: piece.rows.map(({ cells }, index) => ({ cells, isTotal: isTotal(index) })) };
}
