import { onTestFinished } from 'vitest';
import { entranceLink } from '../../src/referee/game/links.ts';
import { startPages } from '../../src/web/server.ts';
import { Site } from '../../src/web/site.ts';
import { Templates } from '../../src/web/templates.ts';
import { ALPHA } from '../support/table.ts';

export const PUBLIC_ALPHA = { ...ALPHA, public: true };

/** Serves a home's pages on a free port until the test ends. */
export async function serving(home) {
  const pages = await startPages(home, { host: '127.0.0.1', port: 0 });
  onTestFinished(() => pages.close());
  const link = (area) => entranceLink(home.keyring, pages.web, area);
  return { port: pages.web.port, url: `http://127.0.0.1:${pages.web.port}`, link };
}

export function siteOf({ home }, languages) {
  return new Site(home, new Templates(home, languages));
}
