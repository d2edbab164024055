/** The private balance sheet of each of the reader's seats. */

import { named, phrase } from '../../base/phrase.ts';
import type { Seat } from '../../kit/contract.ts';
import type { MoneyFlow, Table } from '../../kit/views.ts';
import { capitalised } from '../../wording/message.ts';
import type { Chapter, QuotedLine, Report, Sheet } from '../letter.ts';
import { linePieces } from './blocks.ts';
import type { Piece } from './page.ts';
import { tablePieces, wordTable } from './tables.ts';
import type { Wording } from './wording.ts';

export function balancePieces(report: Report, wording: Wording): Piece[] {
  // A player of five powers plans the move of one: its sheet comes first.
  const isDue = (sheet: Sheet): number => Number(report.call?.yours.some(({ seat }) => seat === sheet.seat) ?? false);
  const sheets = report.sheets.toSorted((a, b) => isDue(b) - isDue(a));
  return sheets.flatMap((sheet) => sheetPieces(sheet, report.chapters, wording));
}

function sheetPieces(sheet: Sheet, chapters: readonly Chapter[], wording: Wording): Piece[] {
  return [
    { type: 'heading', text: wording.line(named('seat', sheet.seat)) },
    ...chapters.flatMap((chapter) => turnPieces(sheet.seat, chapter, wording)),
    ...tablePieces(sheet.tables, wording),
    ...linePieces(phrase('report.standing-orders'), sheet.standingOrders, wording),
  ];
}

function turnPieces(seat: Seat, chapter: Chapter, wording: Wording): Piece[] {
  const { n } = chapter;
  const money = moneyTables(seat, chapter).map((table) => moneyPiece(table, wording));
  const orders = linePieces(phrase('report.your-orders', { n }), ordersOf(seat, chapter), wording);
  return [...money, ...orders].map((piece) => ({ ...piece, n }));
}

export function ordersOf(seat: Seat, { orders }: Chapter): QuotedLine[] {
  return orders.filter((given) => given.seat === seat).flatMap((given) => given.lines);
}

/** One for each of the seat's treasuries whose money moved. */
export function moneyTables(seat: Seat, { n, account }: Chapter): Table[] {
  const own = Object.entries(account.money).filter(([key, { treasury }]) => (treasury?.seat ?? key) === seat);
  return own.map(([, flow]) => moneyTable(flow, n));
}

/** The sum before, each item, and the sum after. */
function moneyTable(flow: MoneyFlow, n: number): Table {
  const rows = [
    [phrase('report.money-before'), flow.before],
    ...flow.items.map(({ label, amount }) => [label, amount]),
    [phrase('report.money-after'), flow.after],
  ];
  return { title: phrase('report.money', { n, treasury: flow.treasury?.name }), columns: [], rows };
}

function moneyPiece(table: Table, wording: Wording): Piece {
  const isTotal = (index: number): boolean => index === 0 || index === table.rows.length - 1;
  const signed = table.rows.map((row, index) => {
    const [label, amount] = row;
    const sign = !isTotal(index) && Number(amount) > 0 ? '+' : '';
    return [capitalised(wording.line(label)), sign + wording.line(amount)];
  });
  const piece = wordTable({ ...table, rows: signed }, wording);
  return { ...piece, rows: piece.rows.map(({ cells }, index) => ({ cells, isTotal: isTotal(index) })) };
}
