/** Kysely takes longer to build a query than SQLite does to run it, so those that every mail needs are built once. */

import {
  type Compilable,
  type CompiledQuery,
  DummyDriver,
  Kysely,
  SqliteAdapter,
  SqliteIntrospector,
  SqliteQueryCompiler,
  sql,
} from 'kysely';
import type { Schema } from './schema.ts';

type Scalar = string | number | null | Buffer;
type Argument = Scalar | object;

/** For `limit`. Given a limit as a parameter, SQLite plans the query anew on every run. */
export const ONE = sql.lit(1);

const builder = new Kysely<Schema>({
  dialect: {
    createAdapter: () => new SqliteAdapter(),
    createDriver: () => new DummyDriver(),
    createIntrospector: (db) => new SqliteIntrospector(db),
    createQueryCompiler: () => new SqliteQueryCompiler(),
  },
});

/** Stands for an argument, or for one column of a row, while the query is built. */
class Slot {
  constructor(
    private readonly index: number,
    private readonly column?: string,
  ) {}

  valueIn(args: readonly Argument[]): unknown {
    const argument = args[this.index];
    return this.column === undefined ? argument : (argument as Record<string, Scalar>)[this.column];
  }
}

/** `build` gets stand-ins for its arguments, which are values or rows: it may hand them on, but not look at them. */
export function prepared<Args extends Argument[], Row>(
  build: (query: Kysely<Schema>, ...args: Args) => Compilable<Row>,
): (...args: Args) => Compilable<Row> {
  const byColumns = new Map<string, CompiledQuery<Row>>();
  return (...args) => {
    const columns = args.filter(isRow).map(Object.keys).join(' ');
    const query = byColumns.get(columns) ?? build(builder, ...(args.map(standIn) as Args)).compile();
    byColumns.set(columns, query);
    const parameters = query.parameters.map((value) => (value instanceof Slot ? value.valueIn(args) : value));
    return { compile: () => ({ ...query, parameters }) };
  };
}

function isRow(argument: Argument): argument is object {
  return typeof argument === 'object' && argument !== null && !Buffer.isBuffer(argument);
}

function standIn(argument: Argument, index: number): object {
  if (!isRow(argument)) return new Slot(index);
  return Object.fromEntries(Object.keys(argument).map((column) => [column, new Slot(index, column)]));
}
