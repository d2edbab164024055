/** A database that is behind must throw no die whose secret may have been seen since, and trust none of its members. */

import type { Logger } from 'pino';
import type { Store } from '../../store/store.ts';
import { readStored } from './damage.ts';
import { type Restoring, type StoredState, stateSchema } from './state.ts';

/** Where nothing is left to say how far a game had got, its numbers skip this far. */
export const BLIND_SKIP = 1000;
const BLIND_SERIAL_SKIP = 100_000;

/** What is known to have been used since the database was left behind. */
export interface Evidence {
  readonly sign: string;
  readonly serial?: number;
  /** By game, the highest turn. */
  readonly turns?: ReadonlyMap<string, number>;
}

/** As much of a `Home` as it takes, since opening one asks for this. */
interface Opened {
  readonly store: Store;
  readonly log: Logger;
  now(): string;
  machineTime(): string;
}

/** Leaves every game to be restored before it is next changed. This needs no game's rules, so none is left out. */
export function fallBehind({ store, log, now, machineTime }: Opened, { sign, serial = 0, turns }: Evidence): void {
  store.transaction(() => {
    skipSerials(store, serial);
    store.notes.clear('isBackup');
    // The time since it was left behind is no jump of the clock.
    store.notes.set('clock', { believed: machineTime() });
    const ids = store.games.ids();
    for (const id of ids) {
      const state = storedState(store, id);
      const { n, nextRoll } = reachOf(state);
      const restoring = { n: Math.max(n, turns?.get(id) ?? 0) + BLIND_SKIP, nextRoll: nextRoll + BLIND_SKIP };
      leaveToRestore(store, id, { ...state, restoring }, now());
    }
    if (ids.length > 0)
      log.warn({ sign }, 'the database is behind, so every game is restored and waits for its moderator');
  });
}

/** Mail about turns that may no longer exist, or to people who may have left, must not go out, nor go again. */
export function leaveToRestore(store: Store, id: string, state: StoredState, now: string): void {
  store.games.update(id, { state: JSON.stringify(state), wake_at: now });
  store.outbox.dropUnsentOf(id);
  store.outbox.forgetContentsBefore(now);
}

/** So that no letter takes the number, and with it the file name, of one that the database has lost. */
export function skipSerials({ outbox }: Store, known: number): void {
  outbox.skipTo(Math.max(known, outbox.lastSerial()) + BLIND_SERIAL_SKIP);
}

export function storedState(store: Store, id: string): StoredState {
  return readStored(id, 'data', () => stateSchema.parse(JSON.parse(store.games.find(id)?.state ?? 'null')));
}

/** The highest turn and free roll that may have been committed to. */
export function reachOf(state: StoredState): Pick<Restoring, 'n' | 'nextRoll'> {
  return state.restoring ?? state;
}

/** Whether its members are only a backup's. */
export function isInDoubt({ sealed, restoring }: StoredState): boolean {
  return sealed || (restoring !== undefined && !restoring.today);
}
