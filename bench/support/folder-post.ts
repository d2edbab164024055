import { mkdirSync, renameSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import type { Home } from './home.ts';

/** Leaves a mail for a daemon that reads mail/inbox/. */
export function dropInInbox(home: Home, name: string, mail: Buffer): void {
  const inbox = join(home.path, 'mail', 'inbox');
  mkdirSync(inbox, { recursive: true });
  writeFileSync(join(home.path, name), mail);
  renameSync(join(home.path, name), join(inbox, `${name}.eml`));
}
