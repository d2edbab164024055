import { Daemon } from '../../daemon/daemon.ts';
import { openPost } from '../../mail/open.ts';
import type { Post } from '../../mail/post.ts';
import { createLog, type Office, openOffice } from '../../referee/office.ts';
import type { Pages } from '../../web/server.ts';

export async function serve(home: string): Promise<void> {
  const office = await openOffice(home, { log: (config) => createLog(config.log) });
  await serveUntilStopped(office, openPost(office.config, office.home, office.log), () => configuredPages(office));
}

async function configuredPages(office: Office): Promise<Pages | undefined> {
  if (!office.config.web) return undefined;
  const { startPages } = await import('../../web/server.ts');
  const pages = await startPages(office, office.config.web);
  office.log.info(
    { host: pages.web.host, port: pages.web.port },
    'the pages are served; "referee desk" prints the link to the desk',
  );
  return pages;
}

/** A second signal ends the process at once, which is safe at any moment. */
export async function serveUntilStopped(
  office: Office,
  post: Post,
  openPages: () => Promise<Pages | undefined>,
): Promise<void> {
  let daemon: Daemon | undefined;
  try {
    const signal = new Promise((resolve) => {
      process.once('SIGINT', resolve);
      process.once('SIGTERM', resolve);
    });
    daemon = Daemon.start(office, post);
    const pages = await openPages();
    await signal;
    await pages?.close();
  } finally {
    await daemon?.stop();
    office.store.close();
  }
}
