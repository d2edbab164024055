import { writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { pathToFileURL } from 'node:url';
import { expect, onTestFinished, test } from 'vitest';
import { launchBrowser, noBrowser } from '../support/browser.ts';
import { Table } from '../support/table.ts';
import { PUBLIC_ALPHA, serving } from './support.ts';

const AUDIT = 'en/alpha/audit.html';

async function served() {
  const table = await Table.open(PUBLIC_ALPHA);
  await table.play(1);
  return { table, url: (await serving(table.home)).url };
}

test('a 304 repeats the headers that a browser would otherwise replace', async () => {
  const { url } = await served();
  const kept = ({ headers }) =>
    ['content-security-policy', 'cache-control', 'referrer-policy'].map((name) => headers.get(name));
  for (const path of [AUDIT, 'en/index.html', 'en/alpha/index.html']) {
    const first = await fetch(`${url}/${path}`);
    const again = await fetch(`${url}/${path}`, { headers: { 'If-None-Match': first.headers.get('etag') } });
    expect([first.status, again.status], path).toEqual([200, 304]);
    expect(kept(again), path).toEqual(kept(first));
  }
});

test.skipIf(noBrowser)(
  'the audit page checks itself on every visit, and a damaged copy of it shows no tick',
  async () => {
    const { table, url } = await served();
    const browser = await launchBrowser();
    onTestFinished(() => browser.close());
    const page = await browser.newPage();
    const network = await page.context().newCDPSession(page);
    const statuses = [];
    network.on('Network.responseReceivedExtraInfo', ({ statusCode }) => statuses.push(statusCode));
    await network.send('Network.enable');

    for (let visit = 1; visit <= 3; visit += 1) {
      await page.goto('about:blank');
      await page.goto(`${url}/${AUDIT}`);
      expect(await page.innerText('#verdict'), `visit ${visit}`).toMatch(/^✓/);
    }
    expect(statuses).toContain(304);

    const saved = join(table.folder, 'saved.html');
    writeFileSync(saved, (await page.content()).replace('"ledger":[', '"ledger":'));
    await page.goto(pathToFileURL(saved).href);
    expect(await page.innerText('#verdict')).toMatch(/^✗ The data in this file is damaged/);
  },
);
