import { onTestFinished } from 'vitest';
import { entranceLink } from '../../src/web/guard.ts';
import { startPages } from '../../src/web/server.ts';
import { Site } from '../../src/web/site.ts';
import { Templates } from '../../src/web/templates.ts';
import { ALPHA } from '../support/table.ts';

export const PUBLIC_ALPHA = { ...ALPHA, public: true };

/** Serves an office's pages on a free port until the test ends. */
export async function serving(office) {
  const pages = await startPages(office, { host: '127.0.0.1', port: 0 });
  onTestFinished(() => pages.close());
  const link = (area) => entranceLink(office.keyring, pages.web, area);
  return { port: pages.web.port, url: `http://127.0.0.1:${pages.web.port}`, link };
}

export function siteOf({ office }, languages) {
  return new Site(office, new Templates(office, languages));
}
