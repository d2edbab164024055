/** The referee's rounds: inbox, clock, outbox. The daemon runs them side by side, and `tick` one after another. */

import { setImmediate, setTimeout } from 'node:timers/promises';
import { between, DAY, later, millisecondsOf } from '../files/durations.ts';
import { type Courier, type Mailbox, MailboxFault, type Post } from '../mail/post.ts';
import { alertHost } from '../referee/channels/alert.ts';
import { handleNextMail, storeMail } from '../referee/channels/mail/incoming/intake.ts';
import { forgetSentContents } from '../referee/channels/mail/outgoing/returns.ts';
import { type Sending, sendOwed } from '../referee/channels/mail/outgoing/sending.ts';
import type { Home } from '../referee/game/home.ts';
import { watchClock } from '../referee/play/upkeep/jumps.ts';
import { beginOutage, endOutage, isPostDown, noticeStoppedDaemon } from '../referee/play/upkeep/outages.ts';
import { catchUpGames, restartMendedGames, stopGamesWithoutRules } from '../referee/play/upkeep/stops.ts';
import { wakeGame } from '../referee/play/upkeep/wake.ts';

/** Asked between two pieces of work. It lets other work in, and says whether to go on. */
export type Pace = () => Promise<boolean>;

const steadily: Pace = () => setImmediate(true);

/** Stores and handles all new mail. Gives the instant up to which none is unread, or nothing if the mailbox failed. */
export async function readPost(home: Home, mailbox: Mailbox, pace = steadily): Promise<string | undefined> {
  watchClock(home);
  noticeStoppedDaemon(home);
  let drainedAt: string | undefined = home.now();
  try {
    await mailbox.drain(home.store.notes.get('bookmark'), (mail, bookmark) => storeMail(home, mail, bookmark));
    endOutage(home, 'mailbox');
    endOutage(home, 'daemon');
  } catch (error) {
    if (!(error instanceof MailboxFault)) throw error;
    drainedAt = undefined;
    beginOutage(home, 'mailbox', error.message);
    const level = error.needsHost ? 'error' : 'warn';
    home.log[level]({ reason: error.message }, 'the mailbox can not be read; see "referee doctor"');
  }
  await handleWaitingMail(home, pace);
  if (drainedAt && !home.store.inbox.nextWaiting()) forgetSentContents(home, drainedAt);
  return drainedAt;
}

export async function handleWaitingMail(home: Home, pace = steadily): Promise<void> {
  watchClock(home);
  restartMendedGames(home);
  while (handleNextMail(home) && (await pace())) {}
}

/** Wakes these games. With no `drainedAt`, or while the post is down, no deadline fires. */
export async function runClocks(
  home: Home,
  ids: readonly string[],
  drainedAt: string | undefined,
  pace = steadily,
): Promise<void> {
  for (const id of ids) {
    // Whatever has come meanwhile may be this game's orders, or a player waiting for an answer.
    await handleWaitingMail(home, pace);
    await wakeGame(home, id, isPostDown(home) ? undefined : drainedAt);
    if (!(await pace())) return;
  }
}

const LOCK_WAITS = 100;
const LOCK_WAIT_MS = 100;

/** For a command that is about to exit. If another process is sending, it may finish without seeing our mail, so wait. */
export async function flushOutbox(home: Home, courier: Courier): Promise<Sending> {
  let sending = await sendOwed(home, courier);
  for (let waits = 0; sending === 'busy' && waits < LOCK_WAITS; waits += 1) {
    await setTimeout(LOCK_WAIT_MS);
    sending = await sendOwed(home, courier);
  }
  await alertHost(home);
  return sending;
}

/** Once a day, forgets the text of mail that is past its retention. */
export function tidy({ store, config, now }: Home): void {
  const last = store.notes.get('tidiedAt');
  if (last && between(last, now()) < DAY) return;
  // The daily sending limit counts on the last day's rows.
  const before = later(now(), -Math.max(millisecondsOf(config.retention), DAY));
  store.transaction(() => {
    store.inbox.forgetBefore(before);
    store.outbox.forgetBefore(before);
    store.notes.set('tidiedAt', now());
  });
}

/** One pass of everything. False where the mailbox or the sending failed. */
export async function tick(home: Home, { mailbox, courier }: Post): Promise<boolean> {
  stopGamesWithoutRules(home);
  catchUpGames(home);
  const drainedAt = await readPost(home, mailbox);
  const first = await flushOutbox(home, courier);
  await runClocks(home, home.store.games.awake(home.now()), drainedAt);
  const last = first === 'stalled' ? first : await flushOutbox(home, courier);
  tidy(home);
  return drainedAt !== undefined && last !== 'stalled';
}
