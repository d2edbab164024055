/** Going back to a backup, without ever throwing a die whose secret may have been seen since. */

import { copyFileSync, existsSync, renameSync, rmSync } from 'node:fs';
import { join } from 'node:path';
import { phrase } from '../../../base/phrase.ts';
import { InputError, RefusedError } from '../../../files/errors.ts';
import { tryLock } from '../../../store/lock.ts';
import { isDamage } from '../../../store/sqlite.ts';
import { Store } from '../../../store/store.ts';
import { commitTo, commitToRoll, rekey } from '../../game/commitments.ts';
import { readConfig } from '../../game/config.ts';
import type { Game } from '../../game/game.ts';
import { DATABASE_FILE, type Home, type HomeOptions, openHome } from '../../game/home.ts';
import { KEY_FILE, Keyring } from '../../game/keyring.ts';
import { type StoredState, stateSchema } from '../../game/state.ts';
import { changeGame } from '../../game/transactions.ts';
import { notice, paragraph, verdict } from '../../notify/blocks.ts';
import { announce } from '../../notify/letters.ts';
import { publish } from '../turn/publish.ts';

/** Where nothing is left to say how far a game had got, its numbers skip this far. */
const BLIND_SKIP = 1000;
const BLIND_SERIAL_SKIP = 100_000;

export interface Restored {
  readonly home: Home;
  readonly games: readonly string[];
  /** The database as it was just before. */
  readonly safetyCopy: string;
}

export function backupName(home: Home, label: string): string {
  return join(home.folder, 'backups', `${label}-${home.now().replace(/[-:.]/g, '')}.sqlite`);
}

/** Replaces each game that the backup holds, in one transaction. Games created since are left as they are. */
export async function restore(folder: string, file: string, options?: HomeOptions): Promise<Restored> {
  readConfig(folder);
  const working = join(folder, `restoring-${process.pid}.sqlite`);
  let backup: Store | undefined;
  try {
    backup = await openBackup(file, working);
    requireSameKey(folder, backup, file);
    const home = await openEvenIfDamaged(folder, options);
    const safetyCopy = backupName(home, 'before-restore');
    await home.store.backUp(safetyCopy);
    const source = backup;
    const games = home.store.transaction(() => restoreGames(home, source));
    return { home, games, safetyCopy };
  } finally {
    backup?.close();
    for (const ending of ['', '-wal', '-shm']) rmSync(working + ending, { force: true });
  }
}

/** Works on a copy, since opening an older backup migrates it. */
async function openBackup(file: string, working: string): Promise<Store> {
  if (!existsSync(file)) throw new InputError(`${file}: there is no such file`);
  const unfit = new InputError(
    `${file}: this is not a whole backup. Nothing was changed. Give a file that "referee backup" wrote.`,
  );
  try {
    copyFileSync(file, working);
    const backup = await Store.open(working);
    if (backup.notes.get('keyCheck') && backup.damage().length === 0) return backup;
    backup.close();
  } catch (error) {
    if (error instanceof RefusedError) throw new RefusedError(error.message.replace(working, file));
    if (!isDamage(error)) throw error;
  }
  throw unfit;
}

function requireSameKey(folder: string, backup: Store, file: string): void {
  const keyFile = join(folder, KEY_FILE);
  if (existsSync(keyFile) && Keyring.read(keyFile).check === backup.notes.get('keyCheck')) return;
  throw new RefusedError(
    `${file} was made under another ${KEY_FILE}. Copy that key to ${keyFile} first. If it is lost, see "A lost key" in docs/hosting.md.`,
  );
}

async function openEvenIfDamaged(folder: string, options?: HomeOptions): Promise<Home> {
  try {
    const home = await openHome(folder, options);
    if (home.store.damage().length === 0) return home;
    home.store.close();
  } catch (error) {
    if (!isDamage(error)) throw error;
  }
  const daemonLock = tryLock(join(folder, 'daemon.lock'));
  if (!daemonLock)
    throw new RefusedError('The database is damaged, and must be moved aside. Stop the daemon, then restore again.');
  const database = join(folder, DATABASE_FILE);
  const aside = `${database}.damaged-${Date.now()}`;
  for (const ending of ['', '-wal', '-shm']) {
    if (existsSync(database + ending)) renameSync(database + ending, aside + ending);
  }
  daemonLock.release();
  return openHome(folder, options);
}

function restoreGames(home: Home, backup: Store): string[] {
  const { store } = home;
  const bookmark = backup.notes.get('bookmark');
  if (bookmark && !store.notes.get('bookmark')) store.notes.set('bookmark', bookmark);
  if (store.outbox.lastSerial() < backup.outbox.lastSerial())
    store.outbox.skipTo(backup.outbox.lastSerial() + BLIND_SERIAL_SKIP);
  store.copyInboxFrom(backup);

  const ids = backup.games.ids();
  for (const id of ids) {
    const row = store.games.find(id);
    const lost = row && stateSchema.parse(JSON.parse(row.state));
    store.copyGameFrom(backup, id);
    // Mail about turns that no longer exist must not go out.
    store.outbox.dropUnsentOf(id);
    changeGame(home, id, (game) => reopen(game, lost));
  }
  return ids;
}

/** `lost` is the state that the backup replaces, where it could still be read. */
function reopen(game: Game, lost: StoredState | undefined): void {
  const { state } = game;
  if (game.status === 'finished' && lost?.head.hash === state.head.hash) return;

  // Only a database that ran on from the backup can say what was revealed since.
  const known = lost && lost.n >= state.n && lost.gameSecrets[0] === state.gameSecrets[0] ? lost : undefined;
  const nextN = (known?.n ?? state.n + BLIND_SKIP) + 1;
  const nextRoll = Math.max(known?.nextRoll ?? state.nextRoll + BLIND_SKIP, state.nextRoll) + 1;
  game.record({ type: 'restore', fields: { nextN, nextRoll } });
  // A token that was retired since the backup must not come back to life.
  for (const member of game.members) member.epoch += BLIND_SKIP;

  const restored = verdict('bad', 'referee.restored');
  const plainNotice = notice(phrase('referee.subject-restored'), restored);
  if (game.status === 'finished') {
    // A rollback may reopen it yet, and counts on from these.
    state.n = nextN - 1;
    state.nextRoll = nextRoll - 1;
    if (lost) announce(game, plainNotice);
    return;
  }

  const isSecretSafe = known && !known.ending && known.gameSecrets.length === state.gameSecrets.length;
  if (!isSecretSafe) rekey(game);
  commitToRoll(game, nextRoll);
  commitTo(game, nextN);
  state.restoredAt = game.now;
  state.lastMovers = [];
  if (game.status === 'forming') {
    announce(game, plainNotice);
    return;
  }
  game.life.pause(game.now);
  publish(game, [restored, paragraph('referee.restored-next'), ...(isSecretSafe ? [] : [paragraph('mod.rekeyed')])]);
}
