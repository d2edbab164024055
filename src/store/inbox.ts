import { type Compilable, type Insertable, type Selectable, sql } from 'kysely';
import { mailboxOf } from '../files/addresses.ts';
import { COUNT } from './database.ts';
import type { InboxTable, InboxVerdict } from './schema.ts';
import { Table } from './table.ts';

export type InboxRow = Selectable<InboxTable>;
export type NewInboxRow = Insertable<InboxTable>;

export class Inbox extends Table<'inbox', 'id'> {
  /** Gives its number, or nothing for a mail that is there already. */
  add(row: NewInboxRow): number | undefined {
    const query = this.db.reused('add mail', { ...row, sender: row.sender && mailboxOf(row.sender) }, (it) => {
      const insertion = this.db.query.insertInto('inbox').values(it);
      return insertion.onConflict((conflict) => conflict.doNothing());
    });
    const { changes, id } = this.db.run(query);
    return changes > 0 ? id : undefined;
  }

  withFingerprint(fingerprint: string): InboxRow | undefined {
    return this.where('fingerprint', fingerprint)[0];
  }

  /** The oldest, but for those that wait for a game's rules. */
  nextWaiting(): InboxRow | undefined {
    return this.db.first(this.db.reused('next in', {}, () => this.oldestWaiting()));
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

  withVerdict(verdict: InboxVerdict): InboxRow[] {
    return this.db.all(this.db.query.selectFrom('inbox').selectAll().where('verdict', '=', verdict).orderBy('id'));
  }

  /** Oldest first. */
  latestIgnored(count: number): InboxRow[] {
    const ignored = this.db.query.selectFrom('inbox').selectAll().where('verdict', '=', 'ignored');
    return this.db.all(ignored.orderBy('id', 'desc').limit(count)).reverse();
  }

  settle(id: number, verdict: InboxVerdict, note: string | null = null): void {
    this.update(id, { verdict, note });
  }

  /** How many mails got one of these verdicts since an instant: from one mailbox under any spelling, or from anyone. */
  count(verdicts: readonly InboxVerdict[], since: string, sender?: string): number {
    const query = this.db.reused(`count ${verdicts}`, { since, sender: sender && mailboxOf(sender) }, (it) => {
      const recent = this.db.query.selectFrom('inbox').select(COUNT).where('stored_at', '>', it.since);
      if (it.sender === undefined) return recent.where('verdict', 'in', verdicts);
      // The plus keeps SQLite to the index of senders, where a verdict's would have it go through everyone's mail.
      return recent.where('sender', '=', it.sender).where(sql`+verdict`, 'in', verdicts);
    });
    return this.db.first(query)?.count ?? 0;
  }

  /** Drops the text of old mail. Its fingerprint stays, so that it still counts once. */
  forgetBefore(instant: string): void {
    const old = this.db.query.updateTable('inbox').set({ mail: null }).where('stored_at', '<', instant);
    this.db.run(old.where('verdict', 'not in', ['waiting', 'set-aside']).where('mail', 'is not', null));
  }
}
