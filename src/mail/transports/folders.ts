import { join } from 'node:path';

/** Where mail lies when there is no server. */
export function mailFolders(home: string): { inbox: string; read: string; sent: string } {
  return { inbox: join(home, 'mail', 'inbox'), read: join(home, 'mail', 'read'), sent: join(home, 'mail', 'sent') };
}
