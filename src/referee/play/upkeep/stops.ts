/** A game whose rules won't load, or whose clock can't be run, is stopped alone. It waits for the host. */

import { phrase } from '../../../base/phrase.ts';
import { messageOf } from '../../../files/errors.ts';
import { findRuleSet, loadingFaults, ruleSetIds } from '../../../rule-sets/registry.ts';
import { WorkFailed } from '../../../store/attempts.ts';
import { isPassingFault } from '../../../store/sqlite.ts';
import { cutOff } from '../../game/alarms.ts';
import type { Game } from '../../game/game.ts';
import type { Home } from '../../game/home.ts';
import { RulesMissing } from '../../game/rulebook.ts';
import { hasRules } from '../../game/transactions.ts';
import { notice, verdict } from '../../notify/blocks.ts';
import { tellOfStop } from '../../notify/letters.ts';
import { giveTimeBack } from '../time/clock.ts';
import { changeGame } from './change-game.ts';

/** The fault of a letter that can't be worded until its game is started again. */
export const WAITS_FOR_RULES = "it waits for its game's rule set";

/** Changes a game in a counted attempt. If that fails the game is stopped, and there is no result. */
export function changeOrStop<T>(home: Home, id: string, step: string, work: (game: Game) => T): T | undefined {
  try {
    return home.store.transaction(() => home.attempts.run(`${step}-${id}`, () => changeGame(home, id, work)));
  } catch (error) {
    if (!(error instanceof WorkFailed)) throw error;
    stopGame(home, id, error);
    return undefined;
  }
}

/** For a change that other work brings along, and that must not undo it. A game whose rules won't load is passed over. */
export function changeEach(home: Home, ids: readonly string[], work: (game: Game) => void): void {
  for (const id of ids.filter((each) => hasRules(home, each))) {
    try {
      changeGame(home, id, work);
    } catch (cause) {
      if (isPassingFault(cause)) throw cause;
      stopGame(home, id, new WorkFailed(messageOf(cause), { cause }));
    }
  }
}

export function stopGame(home: Home, id: string, failure: WorkFailed): void {
  const { store, log } = home;
  const cause = failure.cause instanceof RulesMissing ? 'rules' : 'clock';
  store.transaction(() => {
    if (store.stops.find(id)?.cause === cause) return;
    const wake_at = store.games.find(id)?.wake_at ?? null;
    store.stops.replace({ game_id: id, cause, since: home.now(), wake_at, fault: failure.message });
    log.error({ game: id, err: failure }, 'a game is stopped, and the others go on; see "referee inbox"');
    const news = verdict('bad', `mod.stopped-${cause}`, { game: id });
    tellOfStop(home, id, notice(phrase('mod.subject-stopped', { game: id }), news));
  });
}

/** So that the host hears at once of a module that won't load, and the lost time counts from now. */
export function stopGamesWithoutRules(home: Home): void {
  if (loadingFaults.length === 0) return;
  const { games } = home.store;
  for (const id of ['forming', 'active', 'paused'].flatMap((status) => games.ids(status))) {
    if (!hasRules(home, id)) changeOrStop(home, id, 'open', () => {});
  }
}

/** Restores games and moves them to today's rules now, so that their players needn't wait for a mail to hear of it. */
export function catchUpGames(home: Home): void {
  const revisions = new Map(ruleSetIds().map((id) => [id, findRuleSet(id).revision]));
  for (const { id, rules, status, revision, restoring } of home.store.games.upkeep()) {
    const isDue = restoring !== null || (status !== 'finished' && revision !== revisions.get(rules));
    if (isDue && !home.store.stops.find(id)) changeOrStop(home, id, 'catch-up', () => {});
  }
}

export function restartMendedGames(home: Home): void {
  for (const { game_id: id, cause } of home.store.stops.all()) {
    if (cause === 'rules' && hasRules(home, id)) changeOrStop(home, id, 'restart', restart);
  }
}

function restart(game: Game): void {
  const { store, log } = game.home;
  const stop = store.stops.find(game.id);
  if (!stop) return;
  store.stops.remove(game.id);
  store.outbox.retryAfter(game.id, WAITS_FOR_RULES);
  // The fault may be older than its discovery, so a deadline that has passed gives the whole turn's time again.
  const late = cutOff(game);
  giveTimeBack(game, late && late <= game.now ? (game.state.turn.calledAt ?? stop.since) : stop.since);
  log.info({ game: game.id }, 'its rules load again, and the game goes on');
}
