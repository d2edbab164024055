import { existsSync, renameSync } from 'node:fs';
import { join } from 'node:path';
import { Store } from '../store/store.ts';
import { readConfig } from './config.ts';
import { changeGame, type Game } from './game.ts';
import { generatePassword, KEY_FILE, Keyring } from './keyring.ts';
import { DATABASE_FILE, type Office, type OfficeOptions, openOffice } from './office.ts';
import { welcome } from './table/welcome.ts';

/** For a key that is lost or leaked. No password, token or unsent mail works without it, so everyone is welcomed anew. */
export async function replaceKey(home: string, options?: OfficeOptions): Promise<Office> {
  readConfig(home);
  const file = join(home, KEY_FILE);
  if (existsSync(file)) renameSync(file, `${file}.replaced-${Date.now()}`);
  const keyring = Keyring.create(file);
  const store = await Store.open(join(home, DATABASE_FILE));
  store.notes.set('keyCheck', keyring.check);
  store.close();

  const office = await openOffice(home, options);
  office.store.transaction(() => {
    for (const { id } of office.store.outbox.unsent()) office.store.outbox.drop(id);
    for (const id of office.store.games.ids()) changeGame(office, id, issuePasswords);
  });
  return office;
}

function issuePasswords(game: Game): void {
  if (game.status === 'finished') return;
  for (const reader of game.readers) {
    const password = generatePassword();
    for (const self of game.members.filter((member) => member.address === reader.address)) {
      self.password = game.office.keyring.hashPassword(password);
      self.resetPassword = undefined;
    }
    welcome(game, reader, password);
  }
}
