import type { Database } from './database.ts';
import type { Schema } from './schema.ts';

type BounceRow = Schema['bounces'];

/** The latest failure to deliver to each address. */
export class Bounces {
  constructor(private readonly db: Database) {}

  find(address: string): BounceRow | undefined {
    return this.db.first(this.db.query.selectFrom('bounces').selectAll().where('address', '=', address));
  }

  all(): BounceRow[] {
    return this.db.all(this.db.query.selectFrom('bounces').selectAll().orderBy('address'));
  }

  record(row: BounceRow): void {
    this.db.run(this.db.query.replaceInto('bounces').values(row));
  }

  clear(address: string): void {
    this.db.run(this.db.query.deleteFrom('bounces').where('address', '=', address));
  }
}
