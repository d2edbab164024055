/** The balance sheet as an .xlsx file, with a worksheet for each of the reader's seats and one for the other forces. */

import writeExcelFile, { type Cell, type Row } from 'write-excel-file/node';
import { named, phrase, type Value } from '../base/phrase.ts';
import type { Table } from '../kit/views.ts';
import { moneyTables, ordersOf } from './layout/balance.ts';
import type { Wording } from './layout/wording.ts';
import type { Report, Sheet } from './letter.ts';

const COLUMNS = [{ width: 36 }, { width: 24 }, { width: 24 }, { width: 24 }];

export function spreadsheetOf(report: Report, wording: Wording): Promise<Buffer> {
  const forces = forceTable(report);
  const books = [
    ...report.sheets.map((sheet) => ({ name: named('seat', sheet.seat), tables: tablesOf(sheet, report) })),
    ...(forces.rows.length > 0 ? [{ name: forces.title, tables: [forces] }] : []),
  ];
  const worksheets = books.map(({ name, tables }) => ({
    sheet: worksheetName(wording.line(name)),
    columns: COLUMNS,
    data: tables.flatMap((table) => rowsOf(table, wording)),
  }));
  return writeExcelFile(worksheets).toBuffer();
}

/** A row for each force: its place, its holder and its units. */
function forceTable({ forces = [] }: Report): Table {
  const rows = forces.flatMap(({ title, places }) =>
    places.flatMap(({ place, units, others }) => [
      ...units.map((each) => [place, title, each]),
      ...others.map((force) => [place, force.holder, force.units]),
    ]),
  );
  return { title: phrase('survey.title'), columns: [], rows };
}

/** Excel refuses these marks, and more than 31 characters. */
function worksheetName(name: string): string {
  return name.replace(/[[\]:*?/\\]/g, ' ').slice(0, 31);
}

function tablesOf({ seat, tables, standingOrders }: Sheet, { chapters }: Report): Table[] {
  const money = chapters.flatMap((chapter) => moneyTables(seat, chapter));
  const orders = chapters.map((chapter) => {
    const rows = ordersOf(seat, chapter).map(({ text, remarks }) => [text, ...remarks]);
    return { title: phrase('report.your-orders', { n: chapter.n }), columns: [], rows };
  });
  const lines = standingOrders.map(({ text }) => [text]);
  const standing = { title: phrase('report.standing-orders'), columns: [], rows: lines };
  return [...money, ...tables, ...orders, standing].filter(({ rows }) => rows.length > 0);
}

function rowsOf({ title, columns, rows }: Table, wording: Wording): Row[] {
  const headings = columns.map((column): Cell => ({ type: String, value: wording.line(column), fontStyle: 'italic' }));
  return [
    [{ type: String, value: wording.line(title), fontWeight: 'bold' }],
    ...(headings.length > 0 ? [headings] : []),
    ...rows.map((row) => row.map((value) => cellOf(value, wording))),
    [null],
  ];
}

/** Text gets the format "@", so that it stays text even when its cell is edited, whatever it starts with. */
function cellOf(value: Value, wording: Wording): Cell {
  if (typeof value === 'number') return { type: Number, value };
  return { type: String, value: wording.line(value), format: '@', wrap: true };
}
