import { join } from 'node:path';
import { RefusedError } from '../../files/errors.ts';
import { CONFIG_FILE } from '../../referee/game/config.ts';
import type { Home } from '../../referee/game/home.ts';
import { entranceLink } from '../../referee/game/links.ts';
import { gamesModeratedBy } from '../../referee/game/transactions.ts';
import { print, warn } from '../output.ts';

export function printDeskLink(home: Home, address?: string): void {
  const { config, keyring, folder } = home;
  const cure = `Add the line "web: { port: 8420 }" to ${join(folder, CONFIG_FILE)}, and start "referee serve" again.`;
  if (!config.web) throw new RefusedError(`This home serves no pages. ${cure}`);
  const moderator = address?.trim().toLowerCase();
  if (moderator === undefined) {
    warn('This link opens every game, so keep it to yourself. "referee desk ADDRESS" prints a moderator\'s own.');
  } else if (gamesModeratedBy(home, moderator).length === 0) {
    throw new RefusedError(`${moderator} moderates no game here.`);
  }
  print(entranceLink(keyring, config.web, 'desk', moderator));
}
