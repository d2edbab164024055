import { phrase } from '../../../base/phrase.ts';
import { later, MINUTE } from '../../../files/durations.ts';
import { messageOf } from '../../../files/errors.ts';
import { DEFAULT_BEACON_URLS, fetchBeacon } from '../../../ledger/beacon.ts';
import type { Beacon } from '../../../ledger/entries.ts';
import type { Game } from '../../game/game.ts';
import type { Home } from '../../game/home.ts';
import { notice, paragraph, verdict } from '../../notify/blocks.ts';
import { announce, tellModerator } from '../../notify/letters.ts';
import { advance } from '../turn/advance.ts';
import { runClock } from '../turn/deadlines.ts';
import { changeOrStop } from './stops.ts';

/** Does what the clock owes one game. The beacon is fetched between two transactions, and never inside one. */
export async function wakeGame(home: Home, id: string, drainedAt: string | undefined): Promise<void> {
  const round = changeOrStop(home, id, 'clock', (game) => {
    const awaited = game.life.lock?.round;
    if (awaited === undefined) runClock(game, drainedAt);
    return awaited;
  });
  if (round === undefined) return;

  let beacon: Beacon;
  try {
    beacon = await fetchBeacon(home.config.beacon.urls ?? DEFAULT_BEACON_URLS, round);
  } catch (error) {
    changeOrStop(home, id, 'no-beacon', (game) => waitForBeacon(game, messageOf(error)));
    return;
  }
  changeOrStop(home, id, 'beacon', (game) => {
    // Another process may have resolved the turn meanwhile.
    if (game.life.lock?.round === round) advance(game, beacon);
  });
}

/** The turn waits for its round however long that takes: any fallback would let a host choose between two sets of dice. */
function waitForBeacon(game: Game, cause: string): void {
  const { lock } = game.life;
  if (!lock) return;
  game.home.log.warn({ game: game.id, round: lock.round, cause }, 'the beacon could not be had');
  if (!lock.retryAt) {
    const problem = verdict('bad', 'referee.no-beacon', { n: game.state.n, round: lock.round, cause });
    const subject = phrase('referee.subject-no-beacon');
    if (game.isUnmoderated) announce(game, notice(subject, paragraph('referee.beacon-is-late', { n: game.state.n })));
    else tellModerator(game, notice(subject, problem));
  }
  game.life.lockUntil(lock.round, later(game.now, MINUTE));
}
