import { type Kysely, sql } from 'kysely';

export async function up(db: Kysely<unknown>): Promise<void> {
  await createGames(db);
  await createHistory(db);
  await createMail(db);
}

async function createGames(db: Kysely<unknown>): Promise<void> {
  await db.schema
    .createTable('scenarios')
    .addColumn('hash', 'text', (column) => column.primaryKey())
    .addColumn('files', 'blob', (column) => column.notNull())
    .execute();

  await db.schema
    .createTable('games')
    .addColumn('id', 'text', (column) => column.primaryKey())
    .addColumn('rules', 'text', (column) => column.notNull())
    .addColumn('scenario', 'text', (column) => column.notNull().references('scenarios.hash'))
    .addColumn('status', 'text', (column) => column.notNull())
    .addColumn('wake_at', 'text')
    .addColumn('options', 'text', (column) => column.notNull())
    .addColumn('settings', 'text', (column) => column.notNull())
    .addColumn('state', 'text', (column) => column.notNull())
    .execute();
  await db.schema.createIndex('games_by_wake').on('games').column('wake_at').execute();

  await db.schema
    .createTable('positions')
    .addColumn('game_id', 'text', (column) => column.primaryKey().references('games.id').onDelete('cascade'))
    .addColumn('written_by', 'text')
    .addColumn('position', 'text', (column) => column.notNull())
    .execute();

  await db.schema
    .createTable('members')
    .addColumn('id', 'text', (column) => column.primaryKey())
    .addColumn('game_id', 'text', (column) => column.notNull().references('games.id').onDelete('cascade'))
    .addColumn('address', 'text', (column) => column.notNull())
    .addColumn('details', 'text', (column) => column.notNull())
    .execute();
  await db.schema.createIndex('members_by_game').on('members').columns(['game_id', 'id']).execute();
  await db.schema.createIndex('members_by_address').on('members').column('address').execute();
}

async function createHistory(db: Kysely<unknown>): Promise<void> {
  await db.schema
    .createTable('ledger')
    .addColumn('game_id', 'text', (column) => column.notNull().references('games.id').onDelete('cascade'))
    .addColumn('seq', 'integer', (column) => column.notNull())
    .addColumn('entry', 'text', (column) => column.notNull())
    .addPrimaryKeyConstraint('ledger_key', ['game_id', 'seq'])
    .execute();
  await sql`create trigger ledger_is_never_changed before update on ledger
    begin select raise(abort, 'the ledger is append-only'); end`.execute(db);
  // Entries go only with their whole game, when a backup replaces it.
  await sql`create trigger ledger_is_never_cut before delete on ledger
    when exists (select 1 from games where id = old.game_id)
    begin select raise(abort, 'the ledger is append-only'); end`.execute(db);

  await db.schema
    .createTable('turns')
    .addColumn('game_id', 'text', (column) => column.notNull().references('games.id').onDelete('cascade'))
    .addColumn('n', 'integer', (column) => column.notNull())
    .addColumn('voided', 'integer', (column) => column.notNull())
    .addColumn('record', 'blob', (column) => column.notNull())
    .addPrimaryKeyConstraint('turns_key', ['game_id', 'n'])
    .execute();
}

async function createMail(db: Kysely<unknown>): Promise<void> {
  await db.schema
    .createTable('inbox')
    .addColumn('id', 'integer', (column) => column.primaryKey().autoIncrement())
    .addColumn('fingerprint', 'text', (column) => column.notNull().unique())
    .addColumn('sender', 'text', (column) => column.notNull())
    .addColumn('origin', 'text', (column) => column.notNull())
    .addColumn('stored_at', 'text', (column) => column.notNull())
    .addColumn('verdict', 'text', (column) => column.notNull())
    .addColumn('note', 'text')
    .addColumn('mail', 'text')
    .execute();
  await db.schema.createIndex('inbox_by_verdict').on('inbox').columns(['verdict', 'stored_at']).execute();
  await db.schema.createIndex('inbox_by_sender').on('inbox').columns(['sender', 'stored_at']).execute();

  await db.schema
    .createTable('outbox')
    .addColumn('id', 'integer', (column) => column.primaryKey().autoIncrement())
    .addColumn('game_id', 'text')
    .addColumn('recipient', 'text', (column) => column.notNull())
    .addColumn('is_answer', 'integer', (column) => column.notNull())
    .addColumn('calls_for', 'integer')
    .addColumn('queued_at', 'text', (column) => column.notNull())
    .addColumn('status', 'text', (column) => column.notNull())
    .addColumn('attempts', 'integer', (column) => column.notNull())
    .addColumn('retry_at', 'text')
    .addColumn('sent_at', 'text')
    .addColumn('fault', 'text')
    .execute();
  await db.schema.createIndex('outbox_by_urgency').on('outbox').columns(['status', 'is_answer desc', 'id']).execute();
  await db.schema.createIndex('outbox_by_recipient').on('outbox').columns(['recipient', 'status']).execute();
  await db.schema.createIndex('outbox_by_sending').on('outbox').column('sent_at').execute();

  // Apart from the queue, so that marking a mail as sent doesn't write its whole report again.
  await db.schema
    .createTable('envelopes')
    .addColumn('id', 'integer', (column) => column.primaryKey().references('outbox.id').onDelete('cascade'))
    .addColumn('contents', 'blob', (column) => column.notNull())
    .execute();

  await db.schema
    .createTable('bounces')
    .addColumn('address', 'text', (column) => column.primaryKey())
    .addColumn('hard', 'integer', (column) => column.notNull())
    .addColumn('at', 'text', (column) => column.notNull())
    .addColumn('diagnostic', 'text', (column) => column.notNull())
    .execute();

  await db.schema
    .createTable('notes')
    .addColumn('key', 'text', (column) => column.primaryKey())
    .addColumn('value', 'text', (column) => column.notNull())
    .execute();
}
