/** Going back to a backup, without ever throwing a die whose secret may have been seen since. */

import { copyFileSync, existsSync, renameSync, rmSync } from 'node:fs';
import { join } from 'node:path';
import { phrase } from '../base/phrase.ts';
import { InputError, RefusedError } from '../files/errors.ts';
import { tryLock } from '../store/lock.ts';
import { isDamage } from '../store/sqlite.ts';
import { Store } from '../store/store.ts';
import { readConfig } from './config.ts';
import { changeGame, type Game } from './game.ts';
import { KEY_FILE, Keyring } from './keyring.ts';
import { rekey } from './moderation/rollback.ts';
import { DATABASE_FILE, type Office, type OfficeOptions, openOffice } from './office.ts';
import { announce, notice, paragraph, verdict } from './post/letters.ts';
import { publish } from './publish.ts';
import { commitTo, commitToRoll } from './resolve.ts';
import { type State, stateSchema } from './state.ts';
import { pause } from './time/clock.ts';

/** Where nothing is left to say how far a game had got, its numbers skip this far. */
const BLIND_SKIP = 1000;
const BLIND_SERIAL_SKIP = 100_000;

export interface Restored {
  readonly office: Office;
  readonly games: readonly string[];
  /** The database as it was just before. */
  readonly safetyCopy: string;
}

export function backupName(office: Office, label: string): string {
  return join(office.home, 'backups', `${label}-${office.now().replace(/[-:.]/g, '')}.sqlite`);
}

/** Replaces each game that the backup holds, in one transaction. Games created since are left as they are. */
export async function restore(home: string, file: string, options?: OfficeOptions): Promise<Restored> {
  readConfig(home);
  const working = join(home, `restoring-${process.pid}.sqlite`);
  let backup: Store | undefined;
  try {
    backup = await openBackup(file, working);
    requireSameKey(home, backup, file);
    const office = await openEvenIfDamaged(home, options);
    const safetyCopy = backupName(office, 'before-restore');
    await office.store.backUp(safetyCopy);
    const source = backup;
    const games = office.store.transaction(() => restoreGames(office, source));
    return { office, games, safetyCopy };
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

function requireSameKey(home: string, backup: Store, file: string): void {
  const keyFile = join(home, KEY_FILE);
  if (existsSync(keyFile) && Keyring.read(keyFile).check === backup.notes.get('keyCheck')) return;
  throw new RefusedError(
    `${file} was made under another ${KEY_FILE}. Copy that key to ${keyFile} first. If it is lost, see "A lost key" in docs/hosting.md.`,
  );
}

async function openEvenIfDamaged(home: string, options?: OfficeOptions): Promise<Office> {
  try {
    const office = await openOffice(home, options);
    if (office.store.damage().length === 0) return office;
    office.store.close();
  } catch (error) {
    if (!isDamage(error)) throw error;
  }
  const daemonLock = tryLock(join(home, 'daemon.lock'));
  if (!daemonLock)
    throw new RefusedError('The database is damaged, and must be moved aside. Stop the daemon, then restore again.');
  const database = join(home, DATABASE_FILE);
  const aside = `${database}.damaged-${Date.now()}`;
  for (const ending of ['', '-wal', '-shm']) {
    if (existsSync(database + ending)) renameSync(database + ending, aside + ending);
  }
  daemonLock.release();
  return openOffice(home, options);
}

function restoreGames(office: Office, backup: Store): string[] {
  const { store } = office;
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
    changeGame(office, id, (game) => reopen(game, lost));
  }
  return ids;
}

/** `lost` is the state that the backup replaces, where it could still be read. */
function reopen(game: Game, lost: State | undefined): void {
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
  pause(game);
  publish(game, [restored, paragraph('referee.restored-next'), ...(isSecretSafe ? [] : [paragraph('mod.rekeyed')])]);
}
