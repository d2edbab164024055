/** Empties the outbox. A mail is marked as sent only once the server has it, so a crash may repeat one but loses none. */

import { join } from 'node:path';
import { between } from '../../../../files/durations.ts';
import { messageOf } from '../../../../files/errors.ts';
import type { Courier } from '../../../../mail/post.ts';
import { tryLock } from '../../../../store/lock.ts';
import type { OutboxRow } from '../../../../store/outbox.ts';
import type { Home } from '../../../game/home.ts';
import { letterHashOf } from '../../../notify/letter-ids.ts';
import { giveTimeBack, SHORTEST_OUTAGE } from '../../../play/time/clock.ts';
import { endOutage } from '../../../play/upkeep/outages.ts';
import { changeEach } from '../../../play/upkeep/stops.ts';
import { outboxPause } from '../queues.ts';
import { nextToSend } from './quota.ts';
import { about, type Refusal, settleRefusal } from './refusals.ts';
import { isHopeless, setAsideLetter } from './set-aside.ts';
import { writeMail } from './writing.ts';

interface Sent {
  readonly is: 'sent';
  readonly id: number;
  readonly letterHash: string;
}

/** A mail that went out while the disk was too full to note it, and must not go again on every pass. */
const unrecorded = new WeakMap<Home, Sent>();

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
  const { outbox } = home.store;
  if (!outbox.hasQueued() && outbox.countOwed() === 0) {
    if (!outboxPause(home)) endOutage(home, 'sending');
    return 'done';
  }
  const next = (): OutboxRow | undefined => (outboxPause(home) ? undefined : nextToSend(home, isRushed()));
  if (!next()) return 'done';
  const lock = tryLock(join(home.folder, 'send.lock'));
  if (!lock) return 'busy';
  try {
    do {
      const row = next();
      if (!row) return 'done';
      if (!(await sendOne(home, courier, row))) return 'stalled';
    } while (await mayGoOn());
    return 'done';
  } finally {
    lock.release();
  }
}

/** False where no other mail would fare better. */
async function sendOne(home: Home, courier: Courier, row: OutboxRow): Promise<boolean> {
  const { store } = home;
  const earlier = unrecorded.get(home);
  const outcome = earlier?.id === row.id ? earlier : await dispatch(home, courier, row);
  if (!outcome) return true;
  if (outcome.is !== 'sent') return store.transaction(() => settleRefusal(home, row, outcome));
  unrecorded.set(home, outcome);
  store.transaction(() => {
    store.outbox.markSent(row.id, home.now(), outcome.letterHash);
    endOutage(home, 'sending');
    creditLateCall(home, row);
    home.log.info(about(row), 'mail sent');
  });
  unrecorded.delete(home);
  return true;
}

/** Nothing for a letter that is set aside. */
async function dispatch(home: Home, courier: Courier, row: OutboxRow): Promise<Sent | Refusal | undefined> {
  try {
    const mail = await home.attempts.runAsync(`letter-${row.id}`, () => writeMail(home, row));
    const answer = await courier.send(mail);
    return answer.is === 'sent' ? { is: 'sent', id: row.id, letterHash: letterHashOf(mail.messageId) } : answer;
  } catch (error) {
    // A host's broken template, most likely. The mail waits for it to be mended.
    if (!isHopeless(error)) return { is: 'deferred', reason: `it could not be written: ${messageOf(error)}` };
    setAsideLetter(home, row, error);
    return undefined;
  }
}

/** A player's time runs from when the call went out. */
function creditLateCall(home: Home, { game_id, calls_for, queued_at }: OutboxRow): void {
  if (game_id === null || calls_for === null || between(queued_at, home.now()) < SHORTEST_OUTAGE) return;
  changeEach(home, [game_id], (game) => {
    if (game.state.n === calls_for) giveTimeBack(game, queued_at);
  });
}
