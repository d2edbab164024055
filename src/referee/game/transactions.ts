/** A game is taken up for one transaction, and never kept. */

import { suggest } from '../../files/documents.ts';
import { RefusedError } from '../../files/errors.ts';
import { Game } from './game.ts';
import type { Home } from './home.ts';
import { readMember } from './member.ts';
import { RulesMissing, rulebookOf } from './rulebook.ts';

/** To change one, use `changeGame`. */
export function takeUp(home: Home, id: string): Game {
  const row = home.store.games.find(id);
  if (row) return new Game(home, row);
  const ids = home.store.games.ids();
  const hint = ids.length > 0 && ids.length <= 30 ? suggest(id, ids) : '"referee game list" shows those that there are';
  throw new RefusedError(`There is no game "${id}"; ${hint}`);
}

export function readGame<T>(home: Home, id: string, look: (game: Game) => T): T {
  return home.store.snapshot(() => look(takeUp(home, id)));
}

/** Work that goes through many games passes over one whose rules won't load. */
export function hasRules({ store }: Home, id: string): boolean {
  const row = store.games.find(id);
  try {
    return row !== undefined && rulebookOf(store, row) !== undefined;
  } catch (error) {
    if (error instanceof RulesMissing) return false;
    throw error;
  }
}

export function gamesModeratedBy({ store }: Home, address: string): string[] {
  const own = store.games.membersWith(address).filter((row) => readMember(row).role === 'moderator');
  return own.map((row) => row.game_id).sort();
}
