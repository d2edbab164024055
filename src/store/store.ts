import { closeSync, existsSync, fsyncSync, mkdirSync, openSync, renameSync, rmSync } from 'node:fs';
import { dirname, join } from 'node:path';
import { MIGRATIONS } from '../../migrations/index.ts';
import { Database } from './database.ts';
import { Games } from './games.ts';
import { History } from './history.ts';
import { Inbox } from './inbox.ts';
import { appliedCount, type Migrations, migrate } from './migrate.ts';
import { Notes } from './notes.ts';
import { Outbox } from './outbox.ts';
import { connect } from './sqlite.ts';
import { Stops } from './stops.ts';
import { setAsideStrayLog } from './stray-log.ts';
import { Table } from './table.ts';

const BUSY_TIMEOUT_MS = 20_000;

/** All that the referee keeps. */
export class Store {
  readonly games: Games;
  readonly history: History;
  readonly stops: Stops;
  readonly inbox: Inbox;
  readonly outbox: Outbox;
  /** The latest failure to deliver to each address. */
  readonly bounces: Table<'bounces', 'address'>;
  readonly notes: Notes;
  /** Called once each outermost transaction is safely written. */
  afterCommit: (() => void) | undefined;

  private constructor(private readonly db: Database) {
    this.games = new Games(db, 'games', 'id');
    this.history = new History(db);
    this.stops = new Stops(db, 'stops', 'game_id');
    this.inbox = new Inbox(db, 'inbox', 'id');
    this.outbox = new Outbox(db, 'outbox', 'id');
    this.bounces = new Table(db, 'bounces', 'address');
    this.notes = new Notes(new Table(db, 'notes', 'key'));
  }

  /** Opens or creates a database. One of an older version is backed up to `backups/` beside it, then migrated. */
  static async open(file: string, migrations: Migrations = MIGRATIONS): Promise<Store> {
    // It holds the game secrets, so it is the host's alone from its first byte.
    createPrivately(file);
    setAsideStrayLog(file);
    const connection = connect(file, { timeout: BUSY_TIMEOUT_MS });
    try {
      const applied = appliedCount(connection, migrations);
      // Every database in use has a write-ahead log, and no backup has.
      const isBackup = applied > 0 && connection.pragma('journal_mode', { simple: true }) !== 'wal';
      const db = new Database(connection);
      const store = new Store(db);
      if (isBackup) store.notes.set('isBackup', true);
      connection.pragma('journal_mode = wal');
      connection.pragma('synchronous = full');
      connection.pragma('foreign_keys = on');
      connection.pragma('temp_store = memory');
      if (applied < Object.keys(migrations).length) {
        const copy = join(dirname(file), 'backups', `before-migration-${applied + 1}.sqlite`);
        if (applied > 0 && !(isBackup && existsSync(copy))) await store.backUp(copy);
        await migrate(db, migrations);
      }
      return store;
    } catch (error) {
      connection.close();
      throw error;
    }
  }

  transaction<T>(work: () => T): T {
    const result = this.db.transaction(work);
    if (!this.db.connection.inTransaction) this.afterCommit?.();
    return result;
  }

  snapshot<T>(work: () => T): T {
    return this.db.snapshot(work);
  }

  /** A whole and consistent copy in one file, while others go on writing. */
  async backUp(file: string): Promise<void> {
    mkdirSync(dirname(file), { recursive: true });
    const partial = `${file}.${process.pid}.partial`;
    try {
      createPrivately(partial);
      this.db.connection.prepare('vacuum into ?').run(partial);
      const descriptor = openSync(partial, 'r+');
      fsyncSync(descriptor);
      closeSync(descriptor);
      renameSync(partial, file);
    } finally {
      rmSync(partial, { force: true });
    }
  }

  /** What SQLite finds wrong with the file. */
  damage(): string[] {
    const findings = this.db.connection.prepare('pragma integrity_check').pluck().all();
    return findings.map(String).filter((finding) => finding !== 'ok');
  }

  /** Replaces one game, whole, with another store's copy of it. */
  copyGameFrom(source: Store, id: string): void {
    const from = source.db;
    const { query } = this.db;
    const game = source.games.find(id);
    if (!game) return;
    this.games.keepScenario(game.scenario, source.games.scenario(game.scenario));
    this.games.remove(id);
    this.games.insert(game);
    for (const table of ['positions', 'members', 'ledger', 'turns'] as const) {
      const rows = from.all(from.query.selectFrom(table).selectAll().where('game_id', '=', id));
      for (const row of rows) this.db.run(query.insertInto(table).values(row));
    }
  }

  /** Takes over what another store knows of the mail already read, so that none of it is obeyed twice. */
  copyInboxFrom(source: Store): void {
    for (const { id: _, ...row } of source.db.all(source.db.query.selectFrom('inbox').selectAll().orderBy('id'))) {
      this.inbox.add(row);
    }
  }

  /** After a clock that ran ahead: mail with a later time would count against every limit for good. */
  pullMailBackTo(now: string): void {
    const { query } = this.db;
    this.db.run(query.updateTable('inbox').set({ stored_at: now }).where('stored_at', '>', now));
    for (const column of ['queued_at', 'sent_at', 'retry_at'] as const) {
      this.db.run(query.updateTable('outbox').set(column, now).where(column, '>', now));
    }
    for (const key of ['tidiedAt', 'outboxPause', 'alert'] as const) this.notes.clear(key);
  }

  close(): void {
    this.db.connection.close();
  }
}

function createPrivately(file: string): void {
  try {
    closeSync(openSync(file, 'wx', 0o600));
  } catch {
    // It is there already, or SQLite is about to say why it can't be.
  }
}
