/** A reply to a letter that the database never wrote shows that it is behind, even where the whole home was put back. */

import { fallBehind, reachOf, storedState } from '../game/behind.ts';
import type { Home } from '../game/home.ts';
import { lastSerialIn, tokensIn } from './letter-ids.ts';

/** Only the home's key signs these ids, so nobody can stop a game by making one up. */
export function noticeLostLetters(home: Home, letterIds: readonly string[]): void {
  const { store } = home;
  const serial = lastSerialIn(home, letterIds);
  // An id from release 0.1.0 has no serial, and tells only its turn.
  const turns = new Map<string, number>();
  for (const { memberId, n } of tokensIn(home, letterIds)) {
    const id = store.games.gameOfMember(memberId);
    if (id !== undefined && n > (turns.get(id) ?? reachOf(storedState(store, id)).n)) turns.set(id, n);
  }
  if (turns.size === 0 && serial <= store.outbox.lastSerial()) return;
  fallBehind(home, { sign: 'a reply to a letter that it never wrote', serial, turns });
}
