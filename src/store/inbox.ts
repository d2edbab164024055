import type { Compilable, Insertable, Selectable } from 'kysely';
import { sum } from '../base/collections.ts';
import { mailboxOf } from '../files/addresses.ts';
import { COUNT, type Database } from './database.ts';
import type { InboxTable, InboxVerdict } from './schema.ts';

export type InboxRow = Selectable<InboxTable>;
export type NewInboxRow = Insertable<InboxTable>;

export class Inbox {
  constructor(private readonly db: Database) {}

  /** Gives its number, or nothing for a mail that is there already. */
  add(row: NewInboxRow): number | undefined {
    const insertion = this.db.query.insertInto('inbox').values({ ...row, sender: row.sender && mailboxOf(row.sender) });
    const { changes, id } = this.db.run(insertion.onConflict((conflict) => conflict.doNothing()));
    return changes > 0 ? id : undefined;
  }

  find(fingerprint: string): InboxRow | undefined {
    return this.db.first(this.db.query.selectFrom('inbox').selectAll().where('fingerprint', '=', fingerprint));
  }

  remove(id: number): void {
    this.db.run(this.db.query.deleteFrom('inbox').where('id', '=', id));
  }

  /** The oldest, but for those that wait for a game's rules. */
  nextWaiting(): InboxRow | undefined {
    return this.db.first(this.db.reused('next in', null, () => this.oldestWaiting()));
  }

  private oldestWaiting(): Compilable<InboxRow> {
    const { query } = this.db;
    const stopped = query.selectFrom('stops').select('game_id').where('cause', '=', 'rules');
    const oldest = query
      .selectFrom('inbox')
      .select(({ fn }) => fn.min('id').as('id'))
      .where('verdict', '=', 'waiting')
      .where(({ eb, or }) => or([eb('waits_for', 'is', null), eb('waits_for', 'not in', stopped)]));
    return query.selectFrom('inbox').selectAll().where('id', '=', oldest);
  }

  waitFor(id: number, gameId: string): void {
    this.db.run(this.db.query.updateTable('inbox').set({ waits_for: gameId }).where('id', '=', id));
  }

  withVerdict(verdict: InboxVerdict): InboxRow[] {
    return this.db.all(this.db.query.selectFrom('inbox').selectAll().where('verdict', '=', verdict).orderBy('id'));
  }

  /** Oldest first. */
  latestIgnored(count: number): InboxRow[] {
    const ignored = this.db.query.selectFrom('inbox').selectAll().where('verdict', '=', 'ignored');
    return this.db.all(ignored.orderBy('id', 'desc').limit(count)).reverse();
  }

  settle(id: number, verdict: InboxVerdict, note: string | null = null): void {
    this.db.run(this.db.query.updateTable('inbox').set({ verdict, note }).where('id', '=', id));
  }

  /** How many mails got one of these verdicts since an instant: from one mailbox under any spelling, or from anyone. */
  count(verdicts: readonly InboxVerdict[], since: string, sender?: string): number {
    const recent = this.db.query.selectFrom('inbox').select(COUNT).where('stored_at', '>', since);
    if (sender === undefined) return this.db.first(recent.where('verdict', 'in', verdicts))?.count ?? 0;
    const byVerdict = this.db.all(recent.select('verdict').where('sender', '=', mailboxOf(sender)).groupBy('verdict'));
    return sum(byVerdict.filter((row) => verdicts.includes(row.verdict)).map((row) => row.count));
  }

  /** Drops the text of old mail. Its fingerprint stays, so that it still counts once. */
  forgetBefore(instant: string): void {
    const old = this.db.query.updateTable('inbox').set({ mail: null }).where('stored_at', '<', instant);
    this.db.run(old.where('verdict', 'not in', ['waiting', 'set-aside']).where('mail', 'is not', null));
  }
}
