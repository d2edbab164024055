import { existsSync, renameSync } from 'node:fs';
import { join } from 'node:path';
import { Store } from '../../../store/store.ts';
import { readConfig } from '../../game/config.ts';
import type { Game } from '../../game/game.ts';
import { DATABASE_FILE, type Home, type HomeOptions, openHome, requireDatabase } from '../../game/home.ts';
import { generatePassword, KEY_FILE, Keyring } from '../../game/keyring.ts';
import { welcome } from '../../notify/welcome.ts';
import { changeEach } from '../upkeep/stops.ts';

/** For a key that is lost or leaked. No password, token or unsent mail works without it, so everyone is welcomed anew. */
export async function replaceKey(folder: string, options?: HomeOptions): Promise<Home> {
  readConfig(folder);
  requireDatabase(folder);
  const file = join(folder, KEY_FILE);
  if (existsSync(file)) renameSync(file, `${file}.replaced-${Date.now()}`);
  const keyring = Keyring.create(file);
  const store = await Store.open(join(folder, DATABASE_FILE));
  store.notes.set('keyCheck', keyring.check);
  store.close();

  const home = await openHome(folder, options);
  home.store.transaction(() => {
    for (const { id } of home.store.outbox.unsent()) home.store.outbox.drop(id);
    home.store.outbox.forgetContentsBefore(home.now());
    changeEach(home, home.store.games.ids(), issuePasswords);
  });
  return home;
}

function issuePasswords(game: Game): void {
  if (game.status === 'finished') return;
  for (const reader of game.readers) {
    const password = generatePassword();
    for (const self of game.selvesOf(reader)) {
      self.password = game.home.keyring.hashPassword(password);
      self.resetPassword = undefined;
    }
    welcome(game, reader, password);
  }
}
