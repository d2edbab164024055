import type { Kysely } from 'kysely';

export async function up(db: Kysely<unknown>): Promise<void> {
  await db.schema
    .createTable('stops')
    .addColumn('game_id', 'text', (column) => column.primaryKey().references('games.id').onDelete('cascade'))
    .addColumn('cause', 'text', (column) => column.notNull())
    .addColumn('since', 'text', (column) => column.notNull())
    .addColumn('wake_at', 'text')
    .addColumn('fault', 'text', (column) => column.notNull())
    .execute();

  await db.schema.alterTable('inbox').addColumn('waits_for', 'text').execute();

  const outbox = db.schema.alterTable('outbox');
  await outbox.addColumn('letter_hash', 'text').execute();
  await outbox.addColumn('without', 'text').execute();
  await outbox.addColumn('returns', 'integer', (column) => column.notNull().defaultTo(0)).execute();
}
