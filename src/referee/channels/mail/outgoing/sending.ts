/** Empties the outbox. A mail is marked as sent only once the server has it, so a crash may repeat one but loses none. */

import { join } from 'node:path';
import { between, HOUR, later, millisecondsOf } from '../../../../files/durations.ts';
import { messageOf } from '../../../../files/errors.ts';
import type { Courier, Dispatch, OutgoingMail } from '../../../../mail/post.ts';
import { renderMail } from '../../../../report/render.ts';
import { tryLock } from '../../../../store/lock.ts';
import type { OutboxRow } from '../../../../store/outbox.ts';
import type { Home } from '../../../game/home.ts';
import { changeGame } from '../../../game/transactions.ts';
import { openEnvelope } from '../../../notify/envelope.ts';
import { readerOf } from '../../../notify/readers.ts';
import { giveTimeBack, SHORTEST_OUTAGE } from '../../../play/time/clock.ts';
import { beginOutage, endOutage } from '../../../play/time/outages.ts';
import { recordBounce } from '../bounces.ts';
import { dailyLimit, outboxPause, sentToday } from '../queues.ts';
import { isHopeless, setAsideLetter } from './set-aside.ts';

const ACCOUNT_PAUSE = HOUR;
const LONGEST_BACK_OFF = HOUR;

const SENT: Dispatch = { is: 'sent' };

/** A mail that went out while the disk was too full to note it, and must not go again on every pass. */
const unrecorded = new WeakMap<Home, OutboxRow>();

/** `busy`: another process is sending. `stalled`: the server or the account is in the way. */
export type Sending = 'done' | 'busy' | 'stalled';

/**
 * `mayGoOn` is asked between mails, which lets other work in and a shutdown stop it.
 * While `isRushed`, only what somebody is waiting for goes out.
 */
export async function sendOwed(
  home: Home,
  courier: Courier,
  mayGoOn: () => Promise<boolean> = async () => true,
  isRushed: () => boolean = () => false,
): Promise<Sending> {
  const { store } = home;
  if (!store.outbox.hasQueued()) {
    endOutage(home, 'sending');
    return 'done';
  }
  const next = (): OutboxRow | undefined =>
    isRushed() ? store.outbox.nextForAnswer(home.now()) : store.outbox.next(home.now());
  if (!next()) return 'done';
  const lock = tryLock(join(home.folder, 'send.lock'));
  if (!lock) return 'busy';
  try {
    do {
      const row = next();
      if (!row || mustRest(home)) return 'done';
      const dispatch = unrecorded.get(home)?.id === row.id ? SENT : await dispatchOne(home, courier, row);
      if (!dispatch) continue;
      if (dispatch.is === 'sent') unrecorded.set(home, row);
      store.transaction(() => settle(home, row, dispatch));
      unrecorded.delete(home);
      if (dispatch.is === 'unreachable' || dispatch.is === 'account-fault') return 'stalled';
    } while (await mayGoOn());
    return 'done';
  } finally {
    lock.release();
  }
}

function mustRest(home: Home): boolean {
  const limit = dailyLimit(home);
  return outboxPause(home) !== undefined || (limit !== undefined && sentToday(home) >= limit);
}

/** Nothing for a letter that is set aside. */
async function dispatchOne(home: Home, courier: Courier, row: OutboxRow): Promise<Dispatch | undefined> {
  try {
    return await courier.send(await home.attempts.runAsync(`letter-${row.id}`, () => compose(home, row)));
  } catch (error) {
    // A host's broken template, most likely. The mail waits for it to be mended.
    if (!isHopeless(error)) return { is: 'deferred', reason: `it could not be written: ${messageOf(error)}` };
    setAsideLetter(home, row, error);
    return undefined;
  }
}

async function compose(home: Home, row: OutboxRow): Promise<OutgoingMail> {
  const { letter, messageId, inReplyTo, ...person } = openEnvelope(home.keyring, home.store.outbox.contents(row.id));
  const reader = readerOf(home, row.game_id ?? undefined, person);
  const onMapFault = (err: unknown): void => home.log.warn({ mail: row.id, err }, 'a report goes without its map');
  const rendered = await renderMail(letter, reader, { maps: home.config.maps, onMapFault });
  return {
    ...rendered,
    serial: row.id,
    messageId,
    inReplyTo,
    to: row.recipient,
    date: row.queued_at,
    isReply: row.is_answer === 1,
  };
}

function settle(home: Home, row: OutboxRow, dispatch: Dispatch): void {
  const { store, log } = home;
  const now = home.now();
  const about = { mail: row.id, to: row.recipient, game: row.game_id };
  if (dispatch.is === 'sent') {
    store.outbox.markSent(row.id, now);
    endOutage(home, 'sending');
    creditLateCall(home, row);
    log.info(about, 'mail sent');
    return;
  }

  const { reason } = dispatch;
  store.outbox.update(row.id, { attempts: row.attempts + 1, fault: reason });
  if (dispatch.is === 'deferred') {
    const wait = Math.min(millisecondsOf(home.config.retry) * 2 ** row.attempts, LONGEST_BACK_OFF);
    store.outbox.update(row.id, { retry_at: later(now, wait) });
    endOutage(home, 'sending');
    log.warn({ ...about, reason }, 'a mail was put off, and will be tried again');
  } else if (dispatch.is === 'rejected') {
    store.outbox.update(row.id, { status: 'failed' });
    endOutage(home, 'sending');
    recordBounce(home, { address: row.recipient, hard: true, diagnostic: reason });
    log.error({ ...about, reason }, 'a mail was refused for good; see "referee outbox"');
  } else {
    if (dispatch.is === 'account-fault') store.notes.set('outboxPause', { until: later(now, ACCOUNT_PAUSE), reason });
    beginOutage(home, 'sending', reason);
    log.error({ reason }, 'no mail can be sent; see "referee doctor"');
  }
}

/** A player's time runs from when the call went out. */
function creditLateCall(home: Home, { game_id, calls_for, queued_at }: OutboxRow): void {
  if (game_id === null || calls_for === null || between(queued_at, home.now()) < SHORTEST_OUTAGE) return;
  changeGame(home, game_id, (game) => {
    if (game.state.n === calls_for) giveTimeBack(game, queued_at);
  });
}
