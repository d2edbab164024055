/**
 * Mail that the server took, and that came back unsent, goes again.
 * Its reader could forge such a notice, so one that isn't the provider's own can cost a game only a few hours.
 */

import { HOUR, later, MINUTE } from '../../../../files/durations.ts';
import type { Bounce } from '../../../../mail/post.ts';
import type { OutboxRow } from '../../../../store/outbox.ts';
import type { Home } from '../../../game/home.ts';
import { outboxPause } from '../queues.ts';
import { ACCOUNT_PAUSE, about, pauseOutbox } from './refusals.ts';
import { lightened } from './writing.ts';

/** A notice counts if it comes this soon after the mail went. So long the mail's contents are kept. */
const RETURN_WINDOW = 2 * HOUR;
/** The provider's notice may name no mail. It is then about all that went just before. */
const NAMELESS_WINDOW = 10 * MINUTE;
/** The provider's pauses add up to two days, and its limits last one. */
const MOST_RETURNS = { fromProvider: 8, fromAnyone: 2 };
const LONGEST_PAUSE = 8 * HOUR;

export interface Return extends NonNullable<Bounce['returned']> {
  /** Of the ids that the notice names. */
  readonly letterHashes: readonly string[];
  readonly isFromProvider: boolean;
}

/** Gives how many mails it was about. */
export function takeBack(home: Home, notice: Return, receivedAt = home.now()): number {
  const isOurLimit = notice.isFromProvider && notice.cause === 'account';
  const rows = returnedMail(home, notice, isOurLimit, receivedAt);
  for (const row of rows) {
    const unsent = { sent_at: null, returns: row.returns + 1, attempts: row.attempts + 1, fault: notice.diagnostic };
    home.store.outbox.update(row.id, { ...unsent, ...nextTry(home, row, notice, isOurLimit) });
    home.log.warn({ ...about(row), reason: notice.diagnostic }, 'a mail came back unsent; see "referee outbox"');
    if (isOurLimit && row.returns < MOST_RETURNS.fromProvider && !outboxPause(home)) {
      pauseOutbox(home, notice.diagnostic, Math.min(ACCOUNT_PAUSE * 2 ** row.returns, LONGEST_PAUSE));
    }
  }
  return rows.length;
}

function returnedMail(home: Home, { letterHashes }: Return, isOurLimit: boolean, receivedAt: string): OutboxRow[] {
  const { outbox } = home.store;
  if (letterHashes.length > 0) return outbox.keptSince(later(receivedAt, -RETURN_WINDOW), letterHashes);
  return isOurLimit ? outbox.keptSince(later(receivedAt, -NAMELESS_WINDOW)) : [];
}

function nextTry(home: Home, row: OutboxRow, { cause }: Return, isOurLimit: boolean): Partial<OutboxRow> {
  // Past the limit it waits for the host. It no longer counts as a call, so that no game waits with it.
  const givenUp = { status: 'failed', retry_at: null, calls_for: null } as const;
  if (row.returns >= MOST_RETURNS[isOurLimit ? 'fromProvider' : 'fromAnyone']) return givenUp;
  if (isOurLimit) return { status: 'queued', retry_at: null };
  if (cause !== 'size') return { status: 'failed', retry_at: later(home.now(), ACCOUNT_PAUSE) };
  const without = lightened(row);
  return without ? { status: 'queued', retry_at: null, without } : givenUp;
}

/** `readUntil` is an instant up to which all mail has been handled, notices among it. */
export function forgetSentContents(home: Home, readUntil: string): void {
  home.store.outbox.forgetContentsBefore(later(readUntil, -RETURN_WINDOW));
}
