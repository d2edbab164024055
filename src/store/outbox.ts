import { type Compilable, type Selectable, type SqlBool, sql } from 'kysely';
import { COUNT } from './database.ts';
import type { OutboxTable } from './schema.ts';
import { Table } from './table.ts';

export type OutboxRow = Selectable<OutboxTable>;

/** For `limit`. Given a limit as a parameter, SQLite plans the query anew on every run. */
const ONE = sql.lit(1);

/** Mail that will be tried again unasked. */
const IS_OWED = sql<SqlBool>`(status = 'queued' or (status = 'failed' and retry_at is not null))`;
const IS_UNSENT = sql<SqlBool>`status != 'sent'`;

export class Outbox extends Table<'outbox', 'id'> {
  private readonly envelopes = new Table(this.db, 'envelopes', 'id');

  add(row: Pick<OutboxRow, 'game_id' | 'recipient' | 'is_answer' | 'calls_for' | 'queued_at'>, contents: Buffer): void {
    this.envelopes.insert({ id: this.insert({ ...row, status: 'queued', attempts: 0 }), contents });
  }

  /** The next mail to send. Answers go first, but no mail overtakes an earlier one to the same reader. */
  next(now: string): OutboxRow | undefined {
    return (
      this.nextForAnswer(now) ?? this.db.first(this.db.reused('next out', { now }, (it) => this.nextAmong(0, it.now)))
    );
  }

  /** An answer, or a mail that one is waiting behind. */
  nextForAnswer(now: string): OutboxRow | undefined {
    return this.db.first(this.db.reused('next answer', { now }, (it) => this.nextAmong(1, it.now)));
  }

  /** Walks the answers, or the other mail, oldest first, and stops at the first reader whose oldest mail may go now. */
  private nextAmong(isAnswer: number, now: string): Compilable<OutboxRow> {
    return this.db.query
      .selectFrom('outbox as wanted')
      .innerJoin('outbox as oldest', (join) =>
        join.on('oldest.id', '=', ({ selectFrom }) =>
          selectFrom('outbox')
            .select('outbox.id')
            .whereRef('outbox.recipient', '=', 'wanted.recipient')
            .where('outbox.status', '=', 'queued')
            .orderBy('outbox.id')
            .limit(ONE),
        ),
      )
      .selectAll('oldest')
      .where('wanted.status', '=', 'queued')
      .where('wanted.is_answer', '=', isAnswer)
      .where((where) => where.or([where('oldest.retry_at', 'is', null), where('oldest.retry_at', '<=', now)]))
      .orderBy('wanted.id')
      .limit(ONE);
  }

  /** A failed mail whose time has come again. */
  nextRefused(now: string): OutboxRow | undefined {
    const failed = this.db.query.selectFrom('outbox').selectAll().where('status', '=', 'failed');
    return this.db.first(failed.where('retry_at', '<=', now).orderBy('retry_at').orderBy('id').limit(ONE));
  }

  /** Each game's oldest call and its oldest other mail, but for readers whose mail is put off. */
  firstOfEachGame(now: string): OutboxRow[] {
    const queued = this.db.query.selectFrom('outbox').where('status', '=', 'queued');
    const firsts = queued
      .select(({ fn }) => fn.min('id').as('id'))
      .where('recipient', 'not in', queued.select('recipient').where('retry_at', '>', now))
      .groupBy(['game_id', sql`calls_for is null`]);
    return this.db.all(this.db.query.selectFrom('outbox').selectAll().where('id', 'in', firsts));
  }

  queuedAfter(serial: number): OutboxRow[] {
    const after = (it: { serial: number }): Compilable<OutboxRow> =>
      this.db.query.selectFrom('outbox').selectAll().where('id', '>', it.serial).orderBy('id');
    return this.db.all(this.db.reused('queued after', { serial }, after));
  }

  rewrite(id: number, contents: Buffer): void {
    this.envelopes.update(id, { contents });
  }

  contents(id: number): Buffer {
    const row = this.envelopes.find(id);
    if (!row) throw new Error(`Mail ${id} has no contents`);
    return row.contents;
  }

  /** Its contents are kept for a while, in case it comes back. */
  markSent(id: number, now: string, letterHash: string | null = null): void {
    this.update(id, { status: 'sent', sent_at: now, retry_at: null, fault: null, letter_hash: letterHash });
  }

  /** The sent mail that could go again: all since an instant, or those with these hashes. */
  keptSince(instant: string, letterHashes?: readonly string[]): OutboxRow[] {
    const kept = this.db.query
      .selectFrom('outbox')
      .innerJoin('envelopes', 'envelopes.id', 'outbox.id')
      .selectAll('outbox')
      .where('sent_at', '>=', instant);
    return this.db.all(letterHashes ? kept.where('letter_hash', 'in', letterHashes) : kept);
  }

  /** Any report can be cut again from the game's turns. */
  forgetContentsBefore(instant: string): void {
    const sentAt = sql<string>`(select sent_at from outbox where outbox.id = envelopes.id)`;
    this.db.run(this.db.query.deleteFrom('envelopes').where(sentAt, '<=', instant));
  }

  unsent(): OutboxRow[] {
    const query = this.db.query.selectFrom('outbox').selectAll().where('status', 'in', ['queued', 'failed']);
    return this.db.all(query.orderBy('id'));
  }

  hasQueued(): boolean {
    const queued = this.db.query.selectFrom('outbox').select('id').where('status', '=', 'queued');
    return this.db.first(queued.limit(ONE)) !== undefined;
  }

  /** All of it, or what was queued before an instant. */
  countOwed(before?: string): number {
    const owed = this.db.query.selectFrom('outbox').select(COUNT).where(IS_OWED);
    return this.db.first(before === undefined ? owed : owed.where('queued_at', '<', before))?.count ?? 0;
  }

  /** Whether a reader was called to move in this turn by mail of which none has gone out. */
  isCallUnsent(gameId: string, n: number, recipient: string): boolean {
    const toReader = this.db.query.selectFrom('outbox').select('status').where('recipient', '=', recipient);
    const calls = this.db.all(toReader.where('game_id', '=', gameId).where('calls_for', '=', n));
    return calls.length > 0 && calls.every((call) => call.status !== 'sent');
  }

  sentSince(instant: string): number {
    return this.db.first(this.db.query.selectFrom('outbox').select(COUNT).where('sent_at', '>', instant))?.count ?? 0;
  }

  /** Mail that belongs to no game counts under null. */
  sentByGameSince(instant: string): Map<string | null, number> {
    const query = this.db.query.selectFrom('outbox').select(['game_id', COUNT]);
    const rows = this.db.all(query.where('sent_at', '>', instant).groupBy('game_id'));
    return new Map(rows.map(({ game_id, count }) => [game_id, count]));
  }

  /** Makes unsent mail due now: all of it, or one. Gives how many. */
  retry(id?: number): number {
    const query = this.db.query.updateTable('outbox').set({ status: 'queued', retry_at: null }).where(IS_UNSENT);
    return this.db.run(id === undefined ? query : query.where('id', '=', id)).changes;
  }

  /** Queues again the mail of a game that failed for this one cause. */
  retryAfter(gameId: string, fault: string): void {
    const query = this.db.query.updateTable('outbox').set({ status: 'queued', fault: null });
    this.db.run(query.where('status', '=', 'failed').where('game_id', '=', gameId).where('fault', '=', fault));
  }

  drop(id: number): boolean {
    return this.db.run(this.db.query.deleteFrom('outbox').where('id', '=', id).where(IS_UNSENT)).changes > 0;
  }

  dropUnsentOf(gameId: string): void {
    this.db.run(this.db.query.deleteFrom('outbox').where('game_id', '=', gameId).where(IS_UNSENT));
  }

  lastSerial(): number {
    const query = sql<{ seq: number }>`select seq from sqlite_sequence where name = 'outbox'`;
    return this.db.first({ compile: () => query.compile(this.db.query) })?.seq ?? 0;
  }

  /** Numbers later mail from `serial` on, so that none takes the file name of mail from before a lost database. */
  skipTo(serial: number): void {
    if (serial <= this.lastSerial()) return;
    const blank = { recipient: '', is_answer: 0, queued_at: '', status: 'failed', attempts: 0 } as const;
    this.insert({ ...blank, id: serial });
    this.drop(serial);
  }

  forgetBefore(instant: string): void {
    this.db.run(this.db.query.deleteFrom('outbox').where('sent_at', '<', instant));
  }
}
