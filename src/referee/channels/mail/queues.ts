/** What a host is shown of the mail in and out. Never its contents. */

import { DAY, later } from '../../../files/durations.ts';
import { presetDailyLimit } from '../../../mail/settings.ts';
import type { InboxRow } from '../../../store/inbox.ts';
import type { Note } from '../../../store/notes.ts';
import type { Home } from '../../game/home.ts';
import { LONGEST_QUEUEING } from '../../notify/unsent.ts';

const MOST_IGNORED = 100;

export interface UnsentMail {
  readonly id: number;
  readonly status: string;
  readonly to: string;
  readonly game: string | null;
  readonly queuedAt: string;
  readonly attempts: number;
  readonly retryAt: string | null;
  readonly fault: string | null;
}

export interface OutboxState {
  readonly paused: Note<'outboxPause'> | null;
  /** In the last 24 hours. */
  readonly sentToday: number;
  readonly dailyLimit: number | null;
  readonly mail: readonly UnsentMail[];
}

export function dailyLimit({ config }: Home): number | undefined {
  return config.limits.sentADay ?? presetDailyLimit(config);
}

export function sentToday(home: Home): number {
  return home.store.outbox.sentSince(later(home.now(), -DAY));
}

export function outboxPause(home: Home): Note<'outboxPause'> | undefined {
  const pause = home.store.notes.get('outboxPause');
  return pause && pause.until > home.now() ? pause : undefined;
}

export function countStuck(home: Home): number {
  return home.store.outbox.countOwed(later(home.now(), -LONGEST_QUEUEING));
}

export function outboxState(home: Home): OutboxState {
  const mail = home.store.outbox.unsent().map((row) => ({
    id: row.id,
    status: row.status,
    to: row.recipient,
    game: row.game_id,
    queuedAt: row.queued_at,
    attempts: row.attempts,
    retryAt: row.retry_at,
    fault: row.fault,
  }));
  return { paused: outboxPause(home) ?? null, sentToday: sentToday(home), dailyLimit: dailyLimit(home) ?? null, mail };
}

/** Lifts a pause, and makes unsent mail due now: all of it, or one. Gives how many. */
export function retryUnsent({ store }: Home, id?: number): number {
  return store.transaction(() => {
    store.notes.clear('outboxPause');
    return store.outbox.retry(id);
  });
}

export interface SetAsideMail {
  readonly id: number;
  readonly from: string;
  readonly origin: string;
  readonly storedAt: string;
  readonly fault: string | null;
}

export function setAsideMail({ store }: Home): SetAsideMail[] {
  return store.inbox.withVerdict('set-aside').map(listed);
}

/** False where no such mail is set aside. */
export function dropSetAsideMail(home: Home, id: number): boolean {
  const isThere = setAsideMail(home).some((mail) => mail.id === id);
  if (isThere) home.store.inbox.settle(id, 'ignored', 'dropped by the host');
  return isThere;
}

/** The latest mail that was neither obeyed nor answered. Its `fault` is the reason. */
export function ignoredMail({ store }: Home): SetAsideMail[] {
  return store.inbox.latestIgnored(MOST_IGNORED).map(listed);
}

function listed({ id, sender, mail, origin, stored_at, note }: InboxRow): SetAsideMail {
  return { id, from: JSON.parse(mail ?? '{}').from ?? sender, origin, storedAt: stored_at, fault: note };
}

/** In the shape of a mail that is set aside, with the game's id for its number. */
export function stoppedGames({ store }: Home): (Omit<SetAsideMail, 'id'> & { readonly id: string })[] {
  const waiting = store.inbox.withVerdict('waiting');
  return store.stops.all().map(({ game_id: id, cause, since, fault }) => {
    const count = waiting.filter((row) => row.waits_for === id).length;
    const origin = cause === 'rules' ? `the game is stopped; mails that wait: ${count}` : "the game's clock is stopped";
    return { id, from: '', origin, storedAt: since, fault };
  });
}
