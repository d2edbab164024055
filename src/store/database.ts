import { deflateRawSync, inflateRawSync } from 'node:zlib';
import type { Statement } from 'better-sqlite3';
import { type Compilable, type CompiledQuery, Kysely, SqliteDialect, sql } from 'kysely';
import { byKey, kept } from '../base/collections.ts';
import type { Schema } from './schema.ts';
import type { Connection } from './sqlite.ts';

/** The number of rows, as a column to select. */
export const COUNT = sql<number>`count(*)`.as('count');

export type Values = Readonly<Record<string, unknown>>;

/** With the name of a value after it, it keeps that value's place in a query that is built once. */
const STAND_IN = '\0';

/**
 * Kysely builds and types each query, and better-sqlite3 runs it at once.
 * With no `await` inside a transaction, no other work can slip into it.
 */
export class Database {
  readonly query: Kysely<Schema>;
  private readonly statements = new Map<string, Statement>();
  private readonly built = new Map<string, CompiledQuery>();
  private readonly wrapped: { immediate(work: () => unknown): unknown; deferred(work: () => unknown): unknown };

  constructor(readonly connection: Connection) {
    this.query = new Kysely<Schema>({ dialect: new SqliteDialect({ database: connection }) });
    this.wrapped = connection.transaction((work: () => unknown) => work());
  }

  /**
   * Builds a query once, since Kysely takes longer over that than SQLite does to run it. docs/performance.md has the figure.
   * `build` gets stand-ins for the values that are not undefined, and may only hand them on.
   */
  reused<Given extends Values, Row>(
    name: string,
    values: Given,
    build: (it: Given) => Compilable<Row>,
  ): Compilable<Row> {
    const keys = Object.keys(values).filter((key) => values[key] !== undefined);
    const compile = (): CompiledQuery => build(byKey(keys, (key) => STAND_IN + key) as Given).compile();
    const query = kept(this.built, `${name} ${keys}`, compile) as CompiledQuery<Row>;
    const parameters = query.parameters.map((each) =>
      String(each)[0] === STAND_IN ? values[String(each).slice(1)] : each,
    );
    return { compile: () => ({ ...query, parameters }) };
  }

  all<Row>(query: Compilable<Row>): Row[] {
    const { sql, parameters } = query.compile();
    return this.prepared(sql).all(parameters) as Row[];
  }

  first<Row>(query: Compilable<Row>): Row | undefined {
    const { sql, parameters } = query.compile();
    return this.prepared(sql).get(parameters) as Row | undefined;
  }

  run(query: Compilable): { changes: number; id: number } {
    const { sql, parameters } = query.compile();
    const { changes, lastInsertRowid } = this.prepared(sql).run(parameters);
    return { changes, id: Number(lastInsertRowid) };
  }

  /** Takes the write lock at once. Inside another transaction it is a savepoint. A throw undoes all of it. */
  transaction<T>(work: () => T): T {
    return this.wrapped.immediate(work) as T;
  }

  /** Reads from one moment's data, without holding up a writer. */
  snapshot<T>(work: () => T): T {
    return this.wrapped.deferred(work) as T;
  }

  private prepared(sql: string): Statement {
    return kept(this.statements, sql, () => this.connection.prepare(sql));
  }
}

export function pack(value: unknown): Buffer {
  return deflateRawSync(JSON.stringify(value), { level: 1 });
}

export function unpack(packed: Buffer): unknown {
  return JSON.parse(inflateRawSync(packed).toString('utf8'));
}
