import { join } from 'node:path';
import { RefusedError } from '../../files/errors.ts';
import { CONFIG_FILE } from '../../referee/game/config.ts';
import { entranceLink } from '../../web/guard.ts';
import { print } from '../output.ts';
import { withHome } from '../with-home.ts';

export function printDeskLink(folder: string): Promise<void> {
  return withHome(folder, ({ config, keyring }) => {
    if (!config.web) {
      throw new RefusedError(
        `This home serves no pages. Add the line "web: { port: 8420 }" to ${join(folder, CONFIG_FILE)}, and start "referee serve" again.`,
      );
    }
    print(entranceLink(keyring, config.web, 'desk'));
  });
}
