import { join } from 'node:path';
import { RefusedError } from '../../files/errors.ts';
import { CONFIG_FILE } from '../../referee/config.ts';
import { entranceLink } from '../../web/guard.ts';
import { print } from '../output.ts';
import { withOffice } from '../with-office.ts';

export function printDeskLink(home: string): Promise<void> {
  return withOffice(home, ({ config, keyring }) => {
    if (!config.web) {
      throw new RefusedError(
        `This home serves no pages. Add the line "web: { port: 8420 }" to ${join(home, CONFIG_FILE)}, and start "referee serve" again.`,
      );
    }
    print(entranceLink(keyring, config.web, 'desk'));
  });
}
