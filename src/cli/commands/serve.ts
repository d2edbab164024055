import { Daemon } from '../../daemon/daemon.ts';
import { openPost } from '../../mail/open.ts';
import type { Post } from '../../mail/post.ts';
import { createLog, type Home, openHome } from '../../referee/game/home.ts';
import type { Pages } from '../../web/server.ts';

export async function serve(folder: string): Promise<void> {
  const home = await openHome(folder, { log: (config) => createLog(config.log) });
  await serveUntilStopped(home, openPost(home.config, home.folder, home.log), async (wakeDaemon) => {
    if (!home.config.web) return undefined;
    const { startPages } = await import('../../web/server.ts');
    const pages = await startPages(home, home.config.web, { wakeDaemon });
    const { host, port } = pages.web;
    home.log.info({ host, port }, 'the pages are served; "referee desk" prints the link to the desk');
    return pages;
  });
}

type OpenPages = (wakeDaemon: () => void) => Promise<Pages | undefined>;

/** A second signal ends the process at once, which is safe at any moment. */
export async function serveUntilStopped(home: Home, post: Post, openPages: OpenPages): Promise<void> {
  let daemon: Daemon | undefined;
  try {
    const signal = new Promise((resolve) => {
      process.once('SIGINT', resolve);
      process.once('SIGTERM', resolve);
    });
    daemon = Daemon.start(home, post);
    const pages = await openPages(daemon.wake);
    await signal;
    await pages?.close();
  } finally {
    await daemon?.stop();
    home.store.close();
  }
}
