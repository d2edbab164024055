import { type Compilable, type Insertable, type Kysely, type Selectable, sql } from 'kysely';
import type { Database, Values } from './database.ts';
import type { Schema } from './schema.ts';

type Row<Name extends keyof Schema> = Selectable<Schema[Name]>;

/** One table's rows, each known by the value in its `key` column. */
export class Table<Name extends keyof Schema, Key extends keyof Row<Name> & string> {
  constructor(
    protected readonly db: Database,
    private readonly name: Name,
    private readonly key: Key,
  ) {}

  all(): Row<Name>[] {
    return this.db.all(this.query.selectFrom<string>(this.name).selectAll().orderBy(this.key)) as Row<Name>[];
  }

  find(key: Row<Name>[Key]): Row<Name> | undefined {
    return this.where(this.key, key)[0];
  }

  where<Column extends keyof Row<Name> & string>(column: Column, value: Row<Name>[Column]): Row<Name>[] {
    const query = this.db.reused(`select ${this.name} ${column}`, { value }, (it) =>
      this.query.selectFrom<string>(this.name).selectAll().where(sql.ref(column), '=', it.value),
    );
    return this.db.all(query) as Row<Name>[];
  }

  /** Gives the row's number. */
  insert(row: Insertable<Schema[Name]>): number {
    return this.write('insert', row, (it) => this.query.insertInto(this.name).values(it));
  }

  replace(row: Insertable<Schema[Name]>): void {
    this.write('replace', row, (it) => this.query.replaceInto(this.name).values(it));
  }

  update(key: Row<Name>[Key], changes: Partial<Row<Name>>): void {
    this.write('update', { ...changes, own: key }, ({ own, ...others }) =>
      this.query.updateTable<string>(this.name).set(others).where(sql.ref(this.key), '=', own),
    );
  }

  remove(key: Row<Name>[Key]): void {
    this.write('delete', { key }, (it) =>
      this.query.deleteFrom<string>(this.name).where(sql.ref(this.key), '=', it.key),
    );
  }

  private write(verb: string, values: object, build: (it: Values) => Compilable): number {
    return this.db.run(this.db.reused(`${verb} ${this.name}`, values as Values, build)).id;
  }

  /** Kysely can't type a query on a table whose name is generic, so the methods' own types guard these. */
  private get query(): Kysely<Record<string, Values>> {
    return this.db.query as never;
  }
}
