import { Daemon } from '../../daemon/daemon.ts';
import { openPost } from '../../mail/open.ts';
import type { Post } from '../../mail/post.ts';
import { createLog, type Office, openOffice } from '../../referee/office.ts';

export async function serve(home: string): Promise<void> {
  const office = await openOffice(home, { log: (config) => createLog(config.log) });
  await serveUntilStopped(office, openPost(office.config, office.home, office.log));
}

/** A second signal ends the process at once, which is safe at any moment. */
export async function serveUntilStopped(office: Office, post: Post): Promise<void> {
  try {
    const daemon = Daemon.start(office, post);
    await new Promise((resolve) => {
      process.once('SIGINT', resolve);
      process.once('SIGTERM', resolve);
    });
    await daemon.stop();
  } finally {
    office.store.close();
  }
}
