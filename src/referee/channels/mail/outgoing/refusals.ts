/** What becomes of a mail that the server did not take. It is never dropped, and only a bad address marks its reader. */

import { DAY, HOUR, later, MINUTE, millisecondsOf } from '../../../../files/durations.ts';
import type { Dispatch } from '../../../../mail/post.ts';
import type { OutboxRow } from '../../../../store/outbox.ts';
import type { Home } from '../../../game/home.ts';
import { beginOutage, endOutage } from '../../../play/upkeep/outages.ts';
import { recordBounce } from '../bounces.ts';
import { lightened } from './writing.ts';

export type Refusal = Exclude<Dispatch, { is: 'sent' }>;

export const ACCOUNT_PAUSE = HOUR;
const LONGEST_BACK_OFF = HOUR;
/** A mail that is refused for no clear reason is tried for about four days, and then waits for the host. */
const REFUSED = { firstWait: 10 * MINUTE, longestWait: DAY, attempts: 10 };

/** False where no other mail would fare better. */
export function settleRefusal(home: Home, row: OutboxRow, refusal: Refusal): boolean {
  const { reason } = refusal;
  home.store.outbox.update(row.id, { attempts: row.attempts + 1, fault: reason });
  if (refusal.is === 'unreachable') {
    beginOutage(home, 'sending', reason);
    home.log.error({ reason }, 'no mail can be sent; see "referee doctor"');
    return false;
  }
  if (refusal.is === 'account-fault') return settleAccountFault(home, row, refusal);

  endOutage(home, 'sending');
  const without = refusal.is === 'rejected' && refusal.cause === 'size' && lightened(row);
  if (refusal.is === 'deferred') putOff(home, row, reason);
  else if (refusal.cause === 'recipient') giveUp(home, row, reason);
  else if (without) lighten(home, row, without, reason);
  else putAside(home, row, reason);
  return true;
}

export function pauseOutbox(home: Home, reason: string, milliseconds: number, isBlock = false): void {
  const until = later(home.now(), milliseconds);
  home.store.notes.set('outboxPause', { until, reason, isBlock });
  beginOutage(home, 'sending', reason);
  home.log.error({ reason, until }, 'the mail account may not send, so the outbox is paused; see "referee doctor"');
}

/** Providers refuse an account, and a single mail that they take for spam, in the same words. */
function settleAccountFault(home: Home, row: OutboxRow, fault: Extract<Refusal, { is: 'account-fault' }>): boolean {
  const { reason, blockMs, mayBeTheMail } = fault;
  const { outbox, notes } = home.store;
  const haveOthersGone = row.status === 'failed' && notes.get('outage')?.causes.sending === undefined;
  if (mayBeTheMail && haveOthersGone && blockMs === undefined) {
    putAside(home, row, reason);
    return true;
  }
  if (mayBeTheMail && (row.attempts > 0 || blockMs !== undefined)) {
    // It goes after all other mail, which shows whose the fault is. No mail may cost a long block twice.
    outbox.update(row.id, { status: 'failed', retry_at: haveOthersGone ? null : home.now() });
  }
  pauseOutbox(home, reason, blockMs ?? ACCOUNT_PAUSE, blockMs !== undefined);
  return false;
}

function putOff(home: Home, row: OutboxRow, reason: string): void {
  const wait = Math.min(millisecondsOf(home.config.retry) * 2 ** row.attempts, LONGEST_BACK_OFF);
  home.store.outbox.update(row.id, { retry_at: later(home.now(), wait) });
  home.log.warn({ ...about(row), reason }, 'a mail was put off, and will be tried again');
}

function lighten(home: Home, row: OutboxRow, without: OutboxRow['without'], reason: string): void {
  home.store.outbox.update(row.id, { without });
  home.log.warn({ ...about(row), reason }, `a mail is too large, and goes again without its ${without}`);
}

/** Unlike a mail that is put off, it holds up no later mail to its reader. */
function putAside(home: Home, row: OutboxRow, reason: string): void {
  const wait = Math.min(REFUSED.firstWait * 2 ** row.attempts, REFUSED.longestWait);
  const retryAt = row.attempts < REFUSED.attempts ? later(home.now(), wait) : null;
  home.store.outbox.update(row.id, { status: 'failed', retry_at: retryAt });
  home.log.error({ ...about(row), reason, retryAt }, 'a mail was refused, and is kept; see "referee outbox"');
}

function giveUp(home: Home, row: OutboxRow, reason: string): void {
  home.store.outbox.update(row.id, { status: 'failed', retry_at: null });
  recordBounce(home, { address: row.recipient, hard: true, diagnostic: reason });
  home.log.error({ ...about(row), reason }, 'the server knows no such recipient; see "referee outbox"');
}

export function about(row: OutboxRow): object {
  return { mail: row.id, to: row.recipient, game: row.game_id };
}
