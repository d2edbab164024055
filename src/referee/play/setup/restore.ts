/** `referee restore`: going back to a backup file. */

import { copyFileSync, existsSync, mkdtempSync, renameSync, rmSync } from 'node:fs';
import { join } from 'node:path';
import { InputError, RefusedError } from '../../../files/errors.ts';
import { tryLock } from '../../../store/lock.ts';
import { isDamage } from '../../../store/sqlite.ts';
import { Store } from '../../../store/store.ts';
import { readConfig } from '../../game/config.ts';
import { GameDamaged } from '../../game/damage.ts';
import { DATABASE_FILE, DatabaseMissing, type Home, type HomeOptions, openHome } from '../../game/home.ts';
import { KEY_FILE, Keyring } from '../../game/keyring.ts';
import { catchUpGames } from '../upkeep/stops.ts';
import { mergeBackup } from './merge-backup.ts';

export interface Restored {
  readonly home: Home;
  readonly games: readonly string[];
  /** The database as it was just before, if there was one. */
  readonly safetyCopy: string | undefined;
}

export function backupName(home: Home, label: string): string {
  return join(home.folder, 'backups', `${label}-${home.now().replace(/[-:.]/g, '')}.sqlite`);
}

/** Replaces each game that the backup holds. Games created since are left as they are. */
export async function restore(folder: string, file: string, options?: HomeOptions): Promise<Restored> {
  readConfig(folder);
  const working = mkdtempSync(join(folder, 'restoring-'));
  let backup: Store | undefined;
  let today: Home | undefined;
  try {
    backup = await openBackup(file, join(working, DATABASE_FILE));
    requireSameKey(folder, backup, file);
    today = await openIfWhole(folder, options);
    const safetyCopy = today ? await mergeInto(today, backup) : await replaceDatabase(folder, backup);
    const home = today ?? (await openHome(folder, options));
    catchUpGames(home);
    return { home, games: backup.games.ids(), safetyCopy };
  } catch (error) {
    today?.store.close();
    throw error;
  } finally {
    backup?.close();
    rmSync(working, { recursive: true, force: true });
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

async function openIfWhole(folder: string, options?: HomeOptions): Promise<Home | undefined> {
  try {
    const home = await openHome(folder, options);
    if (home.store.damage().length === 0) return home;
    home.store.close();
  } catch (error) {
    if (!isDamage(error) && !(error instanceof DatabaseMissing || error instanceof GameDamaged)) throw error;
  }
  return undefined;
}

async function mergeInto(home: Home, backup: Store): Promise<string> {
  const safetyCopy = backupName(home, 'before-restore');
  await home.store.backUp(safetyCopy);
  home.store.transaction(() => mergeBackup(home, backup));
  return safetyCopy;
}

/** The home then opens on a backup, and knows it. */
async function replaceDatabase(folder: string, backup: Store): Promise<string | undefined> {
  const daemonLock = tryLock(join(folder, 'daemon.lock'));
  if (!daemonLock) throw new RefusedError('The database is lost or damaged. Stop the daemon, then restore again.');
  try {
    const database = join(folder, DATABASE_FILE);
    const aside = `${database}.damaged-${Date.now()}`;
    for (const ending of ['', '-wal', '-shm']) {
      if (existsSync(database + ending)) renameSync(database + ending, aside + ending);
    }
    await backup.backUp(database);
    return existsSync(aside) ? aside : undefined;
  } finally {
    daemonLock.release();
  }
}
