import { type Code, phrase, type Table, type Value } from '../../../kit/index.ts';

export type Row = readonly Value[];

/** What may follow this start in a message's code. */
export type After<Start extends string, Each = Code> = Each extends `melchior.${Start}-${infer Rest}`
  ? Rest
  : string extends Each
    ? string
    : never;

export const NONE = '—';

/** A table with no rows is left out. */
export function table(name: After<'sheet'>, columns: readonly After<'column'>[], rows: readonly Row[]): Table[] {
  const headings = columns.map((column) => phrase(`melchior.column-${column}`));
  return rows.length > 0 ? [{ title: phrase(`melchior.sheet-${name}`), columns: headings, rows }] : [];
}

export function listOr(values: readonly Value[]): Value {
  return values.length > 0 ? values : NONE;
}
