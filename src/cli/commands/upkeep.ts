import { existsSync } from 'node:fs';
import { join, resolve } from 'node:path';
import { RefusedError } from '../../files/errors.ts';
import { readConfig } from '../../referee/config.ts';
import { KEY_FILE } from '../../referee/keyring.ts';
import { replaceKey } from '../../referee/new-key.ts';
import type { Office } from '../../referee/office.ts';
import { backupName, restore } from '../../referee/restore.ts';
import { print, warn } from '../output.ts';
import { withOffice } from '../with-office.ts';
import { sendNow } from '../with-post.ts';
import { runOauth } from './oauth.ts';

export function signIn(home: string, options: { readonly port?: number }): Promise<void> {
  return runOauth(readConfig(home), home, options);
}

export function backUp(home: string, file: string | undefined): Promise<void> {
  return withOffice(home, async (office) => {
    const target = resolve(file ?? backupName(office, 'referee'));
    if (existsSync(target)) throw new RefusedError(`${target} is there already. Name a new file.`);
    await office.store.backUp(target);
    print(target);
    warn(
      `It holds the games' secrets, so keep it private. It is of no use without ${join(home, KEY_FILE)}: keep a copy of that apart.`,
    );
  });
}

export async function restoreFrom(home: string, file: string): Promise<void> {
  const { office, games, safetyCopy } = await restore(home, file);
  await sendAndClose(office);
  print(`Restored: ${games.join(', ') || 'no game'}. The database as it was is kept in ${safetyCopy}.`);
  print('Each running game is paused, and its players are told. Go on with: referee mod ID resume --reason "…"');
}

export async function newKey(home: string): Promise<void> {
  await sendAndClose(await replaceKey(home));
  print(`Wrote a new ${KEY_FILE}. Every member of a running game is mailed a new password.`);
}

async function sendAndClose(office: Office): Promise<void> {
  try {
    await sendNow(office);
  } finally {
    office.store.close();
  }
}
