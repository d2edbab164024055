import { phrase } from '../../base/phrase.ts';
import { later, MINUTE } from '../../files/durations.ts';
import { messageOf } from '../../files/errors.ts';
import { DEFAULT_BEACON_URLS, fetchBeacon } from '../../ledger/beacon.ts';
import type { Beacon } from '../../ledger/entries.ts';
import { advance } from '../advance.ts';
import { changeGame, type Game } from '../game.ts';
import type { Office } from '../office.ts';
import { notice, tellModerator, verdict } from '../post/letters.ts';
import { runClock } from './deadlines.ts';

/** Does what the clock owes one game. The beacon is fetched between two transactions, and never inside one. */
export async function wakeGame(office: Office, id: string, drainedAt: string | undefined): Promise<void> {
  const round = changeGame(office, id, (game) => {
    const awaited = game.state.turn.lock?.round;
    if (awaited === undefined) runClock(game, drainedAt);
    return awaited;
  });
  if (round === undefined) return;

  let beacon: Beacon;
  try {
    beacon = await fetchBeacon(office.config.beacon.urls ?? DEFAULT_BEACON_URLS, round);
  } catch (error) {
    changeGame(office, id, (game) => waitForBeacon(game, messageOf(error)));
    return;
  }
  changeGame(office, id, (game) => {
    // Another process may have resolved the turn meanwhile.
    if (game.state.turn.lock?.round === round) advance(game, beacon);
  });
}

/** The turn waits for its round however long that takes: any fallback would let a host choose between two sets of dice. */
function waitForBeacon(game: Game, cause: string): void {
  const { n, turn } = game.state;
  if (!turn.lock) return;
  game.office.log.warn({ game: game.id, round: turn.lock.round, cause }, 'the beacon could not be had');
  if (!turn.lock.retryAt) {
    const problem = verdict('bad', 'referee.no-beacon', { n, round: turn.lock.round, cause });
    tellModerator(game, notice(phrase('referee.subject-no-beacon'), problem));
  }
  turn.lock.retryAt = later(game.now, MINUTE);
}
