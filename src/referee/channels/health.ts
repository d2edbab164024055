/** Whether the referee is doing its work. Anyone may read this, so it holds no address and no server's words. */

import { between, later, MINUTE } from '../../files/durations.ts';
import type { Home } from '../game/home.ts';
import { clockDoubt } from '../game/trusted-time.ts';
import { countStuck, outboxPause } from './mail/queues.ts';

/** The daemon's heart beats once a minute. */
const LONGEST_SILENCE = 3 * MINUTE;
const LONGEST_OVERSLEEP = 15 * MINUTE;

export interface Health {
  readonly ok: boolean;
  readonly mailbox: { readonly ok: boolean; readonly setAside: number };
  readonly outbox: { readonly ok: boolean; readonly queued: number; readonly stuck: number; readonly failed: number };
  readonly clock: {
    readonly ok: boolean;
    readonly heartbeat: string | null;
    readonly overdueGames: number;
    readonly stoppedGames: number;
  };
}

/** One dead address or unreadable mail is counted, and leaves the referee well. */
export function healthOf(home: Home): Health {
  const { store } = home;
  const now = home.now();
  const causes = store.notes.get('outage')?.causes ?? {};
  const mailbox = { ok: causes.mailbox === undefined, setAside: store.inbox.withVerdict('set-aside').length };

  const unsent = store.outbox.unsent();
  const queued = unsent.filter(({ status }) => status === 'queued');
  const stuck = countStuck(home);
  const canSend = causes.sending === undefined && outboxPause(home) === undefined;
  const outbox = { ok: canSend && stuck === 0, queued: queued.length, stuck, failed: unsent.length - queued.length };

  const heartbeat = store.notes.get('heartbeat') ?? null;
  const overdueGames = store.games.awake(later(now, -LONGEST_OVERSLEEP)).length;
  const isBeating = heartbeat !== null && between(heartbeat, now) <= LONGEST_SILENCE;
  const stoppedGames = store.stops.all().length;
  const isOnTime = isBeating && !clockDoubt(home);
  const clock = { ok: isOnTime && overdueGames + stoppedGames === 0, heartbeat, overdueGames, stoppedGames };

  return { ok: mailbox.ok && outbox.ok && clock.ok, mailbox, outbox, clock };
}
