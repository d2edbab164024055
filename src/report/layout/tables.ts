import type { Table } from '../../kit/views.ts';
import type { Piece, TablePiece } from './page.ts';
import type { Wording } from './wording.ts';

const FIGURE = /^(?:[+−-]?\d[\d.,/ ]*%?|[—–?-])$/;

/** "none" or "max" may stand among figures. */
const LONGEST_WORD_AMONG_FIGURES = 5;

function holdsFigures(column: readonly string[]): boolean {
  const filled = column.filter((text) => text !== '');
  const words = filled.filter((text) => !FIGURE.test(text));
  return words.length < filled.length / 2 && words.every((word) => word.length <= LONGEST_WORD_AMONG_FIGURES);
}

export function tablePiece(table: Table, wording: Wording): Piece {
  return wording.shared(['table', table], () => wordTable(table, wording));
}

/** A column of figures is set to the right. Short rows are filled out, so that every format gets a full grid. */
export function wordTable(table: Table, wording: Wording): TablePiece {
  const count = table.rows.reduce((most, row) => Math.max(most, row.length), table.columns.length);
  const indices = Array.from({ length: count }, (_, index) => index);
  const texts = table.rows.map((row) => indices.map((index) => wording.line(row[index])));
  const figures = indices.map((index) => holdsFigures(texts.map((row) => row[index] ?? '')));
  const headings = table.columns.length > 0 ? indices.map((index) => wording.line(table.columns[index])) : [];
  const cellsOf = (row: readonly string[]): TablePiece['columns'] =>
    row.map((text, index) => ({ text, isFigure: figures[index] ?? false }));
  return {
    type: 'table',
    title: wording.line(table.title),
    columns: cellsOf(headings),
    rows: texts.map((row) => ({ cells: cellsOf(row), isTotal: false })),
  };
}

/** A table with nothing in it would only be a heading over a gap. */
export function tablePieces(tables: readonly Table[], wording: Wording): Piece[] {
  return tables.filter((table) => table.rows.length > 0).map((table) => tablePiece(table, wording));
}
