/** Which mail goes next. When the day's quota runs short, calls for orders go first, fairly between games. */

import { DAY, later } from '../../../../files/durations.ts';
import type { OutboxRow } from '../../../../store/outbox.ts';
import type { Home } from '../../../game/home.ts';
import { dailyLimit, sentToday } from '../queues.ts';

/** Parts of the quota: the most that a game past its share leaves to the others, and what is kept for calls. */
const LEFT_TO_OTHERS = 1 / 2;
const KEPT_FOR_CALLS = 1 / 10;

/** While `isRushed`, only what somebody is waiting for goes out. */
export function nextToSend(home: Home, isRushed: boolean): OutboxRow | undefined {
  const { outbox } = home.store;
  const now = home.now();
  const limit = dailyLimit(home);
  if (limit !== undefined && sentToday(home) + outbox.countOwed() > limit * (1 - LEFT_TO_OTHERS)) {
    return nextWithin(home, limit);
  }
  return isRushed ? outbox.nextForAnswer(now) : (outbox.next(now) ?? outbox.nextRefused(now));
}

function nextWithin(home: Home, limit: number): OutboxRow | undefined {
  const { outbox, games } = home.store;
  const now = home.now();
  const left = limit - sentToday(home);
  if (left <= 0) return undefined;
  const sentByGame = outbox.sentByGameSince(later(now, -DAY));
  const spent = (mail: OutboxRow): number => sentByGame.get(mail.game_id) ?? 0;
  const gameCount = Math.max(1, games.ids('active').length);

  const mustLeave = (mail: OutboxRow): number => {
    const isPastShare = spent(mail) >= limit / gameCount;
    if (isCall(mail)) return isPastShare ? KEPT_FOR_CALLS : 0;
    return isPastShare ? LEFT_TO_OTHERS * (1 - 1 / gameCount) : KEPT_FOR_CALLS;
  };
  const ranked = outbox
    .firstOfEachGame(now)
    .sort((a, b) => Number(isCall(b)) - Number(isCall(a)) || spent(a) - spent(b) || a.id - b.id);
  return [...ranked, outbox.nextRefused(now)].find((mail) => mail && left > Math.floor(limit * mustLeave(mail)));
}

function isCall(mail: OutboxRow): boolean {
  return mail.calls_for !== null;
}
