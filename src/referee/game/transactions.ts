/** A game is taken up for one transaction, and never kept. */

import { failure, type Result, success } from '../../base/result.ts';
import { suggest } from '../../files/documents.ts';
import { InputError, RefusedError } from '../../files/errors.ts';
import { isPassingFault } from '../../store/sqlite.ts';
import { GameDamaged, readStored } from './damage.ts';
import { Game } from './game.ts';
import type { Home } from './home.ts';
import { readMember } from './member.ts';
import { RulesMissing, rulebookOf } from './rulebook.ts';

/** To change one, use `changeGame`. */
export function takeUp(home: Home, id: string): Game {
  const row = home.store.games.find(id);
  if (row) return readStored(id, 'data', () => new Game(home, row));
  const ids = home.store.games.ids();
  const hint = ids.length > 0 && ids.length <= 30 ? suggest(id, ids) : '"referee game list" shows those that there are';
  throw new RefusedError(`There is no game "${id}"; ${hint}`);
}

export function readGame<T>(home: Home, id: string, look: (game: Game) => T): T {
  return home.store.snapshot(() => look(takeUp(home, id)));
}

/** For a look at many games, in which one that can't be opened must not hide the rest. The fault names it, and why. */
export function tryReadGame<T>(home: Home, id: string, look: (game: Game) => T): Result<T, InputError> {
  try {
    return success(readGame(home, id, look));
  } catch (error) {
    if (isPassingFault(error)) throw error;
    return failure(error instanceof InputError ? error : new GameDamaged(id, 'data', error));
  }
}

/** The same, and a position that the rules can't use is a fault even where `look` has no need of it. */
export function tryReadWhole<T>(home: Home, id: string, look: (game: Game) => T): Result<T, InputError> {
  return tryReadGame(home, id, (game) => {
    readStored(id, 'position', () => game.rules.due(game.position));
    return look(game);
  });
}

/** Names each game that can't be opened, and why. */
export function unopenedGames(home: Home): string[] {
  const reads = home.store.games.ids().map((id) => tryReadWhole(home, id, () => {}));
  return reads.flatMap((read) => (read.ok ? [] : read.error.message));
}

/** Work that goes through many games passes over one whose rules won't load. Any other fault shows once it is opened. */
export function hasRules({ store }: Home, id: string): boolean {
  const row = store.games.find(id);
  try {
    return row !== undefined && rulebookOf(store, row) !== undefined;
  } catch (error) {
    if (isPassingFault(error)) throw error;
    return !(error instanceof RulesMissing);
  }
}

export function gamesModeratedBy({ store }: Home, address: string): string[] {
  const own = store.games.membersWith(address).filter((row) => readMember(row).role === 'moderator');
  return own.map((row) => row.game_id).sort();
}
