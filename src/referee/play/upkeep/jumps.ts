/** Whether to believe a jump of the machine's clock. A wrong clock is put right; one that was right runs on. */

import { between } from '../../../files/durations.ts';
import type { Game } from '../../game/game.ts';
import type { Home } from '../../game/home.ts';
import { hasRules, tryReadGame } from '../../game/transactions.ts';
import { isJump, NOTED_EVERY, PROBATION } from '../../game/trusted-time.ts';
import { giveTimeBack, restartClock } from '../time/clock.ts';
import { changeEach } from './stops.ts';

/** To be called before any work that may change a game. */
export function watchClock(home: Home): void {
  const { notes } = home.store;
  const shown = home.machineTime();
  if (!notes.get('clock')) notes.set('clock', { believed: lastSignOfLife(home) ?? shown });
  const note = notes.get('clock') ?? { believed: shown };
  if (isJump(note, shown) || note.jumpedTo) home.store.transaction(() => weighJump(home, shown));
  else if (between(note.believed, shown) >= NOTED_EVERY) notes.set('clock', { believed: shown });
}

/** For a database that has no note of the time yet. */
function lastSignOfLife(home: Home): string | undefined {
  const calls = lookAtEach(home, liveGames(home), ({ state }) => state.turn.calledAt);
  return [home.store.notes.get('tidiedAt'), ...calls].filter(Boolean).sort().at(-1);
}

function weighJump(home: Home, shown: string): void {
  const { store, log } = home;
  // Read again under the write lock, since another process may have got here first.
  const note = store.notes.get('clock') ?? { believed: shown };
  const { believed, jumpedTo } = note;
  const hasJumped = isJump(note, shown);
  if (hasJumped && jumpedTo !== undefined && jumpedTo <= shown && between(jumpedTo, shown) < PROBATION) return;

  const games = liveGames(home);
  const isNew = hasJumped && (jumpedTo === undefined || shown < jumpedTo);
  if (isNew && lookAtEach(home, games, goesByClock).includes(true)) {
    log.error({ believed, shown }, "the machine's clock has jumped, and is doubted");
    store.notes.set('clock', { believed, jumpedTo: shown });
    return;
  }

  store.notes.set('clock', { believed: shown });
  if (hasJumped && shown < believed) store.pullMailBackTo(shown);
  changeEach(home, games, (game) => {
    if (!hasJumped) creditTurnCalledInDoubt(game, believed);
    else if (shown > believed) giveTimeBack(game, believed);
    else restartClock(game);
  });
}

/** Our own count lagged behind the true time, and so does a deadline that was set by it. */
function creditTurnCalledInDoubt(game: Game, believed: string): void {
  const { calledAt = believed } = game.state.turn;
  if (between(believed, calledAt) >= NOTED_EVERY) giveTimeBack(game, calledAt);
}

function liveGames(home: Home): string[] {
  const { games } = home.store;
  return [...games.ids('active'), ...games.ids('paused')].filter((id) => hasRules(home, id));
}

/** A game that can't be opened has no say. */
function lookAtEach<T>(home: Home, ids: readonly string[], look: (game: Game) => T): T[] {
  return ids.map((id) => tryReadGame(home, id, look)).flatMap((read) => (read.ok ? [read.value] : []));
}

function goesByClock({ state, settings }: Game): boolean {
  return state.turn.deadline !== undefined || settings.beacon;
}
