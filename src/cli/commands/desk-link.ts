import { join } from 'node:path';
import { RefusedError } from '../../files/errors.ts';
import { CONFIG_FILE } from '../../referee/game/config.ts';
import { entranceLink } from '../../referee/game/links.ts';
import { readMember } from '../../referee/game/member.ts';
import { print, warn } from '../output.ts';
import { withHome } from '../with-home.ts';

export function printDeskLink(folder: string, address?: string): Promise<void> {
  return withHome(folder, ({ config, keyring, store }) => {
    if (!config.web) {
      throw new RefusedError(
        `This home serves no pages. Add the line "web: { port: 8420 }" to ${join(folder, CONFIG_FILE)}, and start "referee serve" again.`,
      );
    }
    const moderator = address?.trim().toLowerCase();
    if (moderator === undefined) {
      warn('This link opens every game, so keep it to yourself. "referee desk ADDRESS" prints a moderator\'s own.');
    } else if (!store.games.membersWith(moderator).some((row) => readMember(row).role === 'moderator')) {
      throw new RefusedError(`${moderator} moderates no game here.`);
    }
    print(entranceLink(keyring, config.web, 'desk', moderator));
  });
}
