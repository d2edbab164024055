import { phrase, type Value } from '../../base/phrase.ts';
import type { Table } from '../../kit/views.ts';

export type Row = readonly Value[];

export const NONE = '—';

/** The title is the message `sheet-` and the name, and each column is `column-` and its name. */
export function table(name: string, columns: readonly string[], rows: readonly Row[]): Table {
  return {
    title: phrase(`melchior.sheet-${name}`),
    columns: columns.map((column) => phrase(`melchior.column-${column}`)),
    rows,
  };
}

export function listOr(values: readonly Value[]): Value {
  return values.length > 0 ? values : NONE;
}
