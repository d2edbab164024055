import { deflateRawSync, inflateRawSync } from 'node:zlib';
import type { Statement } from 'better-sqlite3';
import { type Compilable, type CompiledQuery, Kysely, SqliteDialect, sql } from 'kysely';
import { kept } from '../base/collections.ts';
import type { Schema } from './schema.ts';
import type { Connection } from './sqlite.ts';

/** The number of rows, as a column to select. */
export const COUNT = sql<number>`count(*)`.as('count');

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
   * Builds a query once, for those that every mail needs: Kysely takes longer over that than SQLite does to run it.
   * `build` gets a stand-in for the one value that changes between calls, and may only hand it on.
   */
  reused<Key, Row>(name: string, key: Key, build: (key: Key) => Compilable<Row>): Compilable<Row> {
    const query = kept(this.built, name, () => build(STAND_IN as Key).compile()) as CompiledQuery<Row>;
    const parameters = query.parameters.map((value) => (value === STAND_IN ? key : value));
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
