import { type Migration, Migrator } from 'kysely';
import { RefusedError } from '../files/errors.ts';
import type { Database } from './database.ts';
import type { Connection } from './sqlite.ts';

export type Migrations = Readonly<Record<string, Migration>>;

/** How many migrations a database has had. One from a newer version is refused before anything is written. */
export function appliedCount(connection: Connection, migrations: Migrations): number {
  const hasLog = connection.prepare("select 1 from sqlite_master where name = 'kysely_migration'").get();
  const applied = hasLog ? connection.prepare('select name from kysely_migration').pluck().all() : [];
  const version = Number(connection.pragma('user_version', { simple: true }));
  if (version > Object.keys(migrations).length || applied.some((name) => !Object.hasOwn(migrations, String(name)))) {
    throw new RefusedError(
      `${connection.name} was written by a newer pbem-referee, and was left untouched. Install that version or a later one.`,
    );
  }
  return applied.length;
}

/** Runs the missing migrations in one transaction, which also keeps a second process from running them too. */
export async function migrate(db: Database, migrations: Migrations): Promise<void> {
  const { connection } = db;
  const migrator = new Migrator({ db: db.query, provider: { getMigrations: async () => migrations } });
  connection.exec('begin immediate');
  try {
    const { error } = await migrator.migrateToLatest();
    if (error) throw error;
    connection.pragma(`user_version = ${Object.keys(migrations).length}`);
    connection.exec('commit');
  } finally {
    if (connection.inTransaction) connection.exec('rollback');
  }
}
