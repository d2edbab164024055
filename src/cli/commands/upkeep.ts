import { existsSync } from 'node:fs';
import { join, resolve } from 'node:path';
import { RefusedError } from '../../files/errors.ts';
import { isInDoubt, storedState } from '../../referee/game/behind.ts';
import { readConfig } from '../../referee/game/config.ts';
import type { Home } from '../../referee/game/home.ts';
import { KEY_FILE } from '../../referee/game/keyring.ts';
import { hasRules } from '../../referee/game/transactions.ts';
import { replaceKey } from '../../referee/play/setup/new-key.ts';
import { backupName, restore } from '../../referee/play/setup/restore.ts';
import { print, warn } from '../output.ts';
import { withHome } from '../with-home.ts';
import { sendNow } from '../with-post.ts';
import { runOauth } from './oauth.ts';

export function signIn(folder: string, options: { readonly port?: number }): Promise<void> {
  return runOauth(readConfig(folder), folder, options);
}

export function backUp(folder: string, file: string | undefined): Promise<void> {
  const write = async (home: Home): Promise<void> => {
    const target = resolve(file ?? backupName(home, 'referee'));
    if (existsSync(target)) throw new RefusedError(`${target} is there already. Name a new file.`);
    await home.store.backUp(target);
    print(target);
    warn(
      `It holds the games' secrets, so keep it private. It is of no use without ${join(folder, KEY_FILE)}: keep a copy of that apart.`,
    );
  };
  return withHome(folder, write, { withoutRuleSets: true });
}

export async function restoreFrom(folder: string, file: string): Promise<void> {
  const { home, games, safetyCopy } = await restore(folder, file);
  const sealed = games.filter((id) => isInDoubt(storedState(home.store, id)));
  await sendAndClose(home);
  print(`Restored: ${games.join(', ') || 'no game'}.`);
  if (safetyCopy) print(`The database as it was is kept in ${safetyCopy}.`);
  if (sealed.length > 0)
    print(`Nothing says who has left ${sealed.join(', ')} since the backup. Check first with: referee mod ID who`);
  print('Each running game is paused, and its players are told. Go on with: referee mod ID resume --reason "…"');
}

export async function newKey(folder: string): Promise<void> {
  const home = await replaceKey(folder);
  const stopped = home.store.games.ids().filter((id) => !hasRules(home, id) || home.store.stops.find(id));
  await sendAndClose(home);
  print(`Wrote a new ${KEY_FILE}. Every member of a running game is mailed a new password.`);
  for (const id of stopped)
    warn(`The game ${id} is stopped. Once it is mended, its members can mail "reset password".`);
}

async function sendAndClose(home: Home): Promise<void> {
  try {
    await sendNow(home);
  } finally {
    home.store.close();
  }
}
