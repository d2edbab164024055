import { mkdtempSync, rmSync, writeFileSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { pathToFileURL } from 'node:url';
import { afterAll, beforeAll, describe, expect, test } from 'vitest';
import { LANGUAGES } from '../../../src/base/phrase.ts';
import { sha256 } from '../../../src/dice/protocol.ts';
import { formatAudit } from '../../../src/report/audit/format.ts';
import { Voice } from '../../../src/wording/voice.ts';
import { launchBrowser, noBrowser } from '../../support/browser.ts';
import { drand } from '../../support/drand.ts';
import { eventfulGame, LedgerWriter, openFord, secretiveFord, withAttrition } from '../../support/ledger-writer.ts';

const MARKUP = '</script><img src=x onerror="document.title=1"> судьба 운명';
const game = eventfulGame(secretiveFord, MARKUP);
game.write('moderation', { act: 'note', reason: MARKUP, details: {} });
const running = game.record;
game.end();
const ended = game.record;

function pageOf(record, { language = 'en', ...filter } = {}) {
  return formatAudit(record, 'html', { voice: new Voice({ language, names: game.rules.names }), ...filter });
}

test.each(LANGUAGES)('without scripts, the page in %s gives the luck and claims no check', (language) => {
  const [text] = pageOf(ended, { language }).split('<script');
  expect(text).toContain(game.rules.names.seat.north[language]);
  expect(text).not.toContain('✓');
  expect(text).not.toMatch(/(audit|report)\.\w|undefined|NaN|<img/);
});

describe.skipIf(noBrowser)('in a browser, from a file', () => {
  let [folder, browser, page] = [];
  const troubles = [];

  beforeAll(async () => {
    folder = mkdtempSync(join(tmpdir(), 'audit-'));
    browser = await launchBrowser();
    page = await browser.newPage({ viewport: { width: 360, height: 740 }, offline: true });
    page.on('pageerror', (error) => troubles.push(error.message));
    page.on('request', (request) => request.url().endsWith('audit.html') || troubles.push(request.url()));
  });

  afterAll(async () => {
    await browser?.close();
    rmSync(folder, { recursive: true });
  });

  const verdictOn = (record, options) => verdictOnFile(pageOf(record, options));

  async function verdictOnFile(html) {
    writeFileSync(join(folder, 'audit.html'), html);
    await page.goto(pathToFileURL(join(folder, 'audit.html')).href);
    expect(troubles).toEqual([]);
    return page.innerText('#verdict');
  }

  test('every die is thrown again, hidden ones too once the game has ended', async () => {
    expect(await verdictOn(running)).toMatch(/^✓.*Dice: 28\./s);
    expect(await verdictOn(ended)).toMatch(/^✓.*Dice: 29\./s);
    expect(await page.locator('.faces > *').count()).toBe(29);
  });

  test('a beacon enters the seed', async () => {
    const host = new LedgerWriter(openFord, { beacon: true });
    host.lock(drand.beacons[0].round);
    host.resolve({ beacon: drand.beacons[0] });
    expect(await verdictOn(host.record)).toMatch(/^✓/);
  });

  test('a player’s text stays text, and nothing is wider than a phone', async () => {
    await verdictOn(ended);
    await page.$$eval('details', (all) => all.map((details) => details.setAttribute('open', '')));
    expect((await page.innerText('main')).split(MARKUP)).toHaveLength(4);
    expect(await page.evaluate(() => [document.images.length, document.documentElement.scrollWidth])).toEqual([0, 360]);
  });

  test('the filters start as asked, and can be changed', async () => {
    await verdictOn(ended, { turn: 4 });
    expect(await page.locator('.faces > *').count()).toBe(15);
    await page.selectOption('#nation', 'South');
    expect(await page.locator('.faces > *').count()).toBe(8);
    await page.selectOption('#kind', 'free');
    expect(await page.innerText('#turns')).toBe('No dice fit these filters.');
  });

  test('a head from an old report is looked for in the chain', async () => {
    await verdictOn(ended);
    await page.fill('#head', ` ${running.head.toUpperCase()} `);
    expect(await page.innerText('#head-verdict')).toContain(`That is entry ${running.ledger.length}.`);
    await page.fill('#head', sha256('another history'));
    expect(await page.innerText('#head-verdict')).toContain('No entry has that hash');
  });

  test.each([
    ['Entry 9: its dice are not what the seed gives', ({ rolls }) => rolls[0].faces.fill(7)],
    ['Entry 9: its seed does not follow', (fields) => Object.assign(fields, { seed: sha256('x') })],
    ['Entry 9: its secret or its orders have no', (fields) => Object.assign(fields, { secret: sha256('x') })],
    ['Entry 9: it changes the revision', (fields) => Object.assign(fields, { revision: 999 })],
    ['Entry 9: its digests are not', ({ orders }) => Object.assign(orders, { north: sha256('x') })],
  ])('a forger who mends the chain is caught: %s', async (verdict, tamper) => {
    const host = new LedgerWriter();
    host.fight({ tamper });
    expect(await verdictOn(host.record)).toContain(verdict);
  });

  test('the tick says what it leaves out, and holds across a revision that lifts a lock', async () => {
    const host = new LedgerWriter(openFord, { beacon: true });
    host.lock(drand.beacons[0].round);
    host.revise(withAttrition(openFord), { unlocks: true });
    host.submit('north', 'pass');
    host.lock(drand.beacons[1].round);
    host.resolve({ beacon: drand.beacons[1] });
    expect(await verdictOn(host.record)).toMatch(/^✓.*Not checked here: that the rules called for these dice/s);
  });

  describe('a copy that the browser saved after the check', () => {
    let saved = '';
    beforeAll(async () => {
      await verdictOn(ended);
      await page.fill('#head', ended.head);
      saved = await page.content();
    });

    test('checks itself afresh', async () => {
      expect(await verdictOnFile(saved)).toMatch(/^✓/);
      expect(await page.locator('.faces > *').count()).toBe(29);
      expect(await page.locator('#kind option').allInnerTexts()).toEqual(['All', 'fight', 'free', 'gold']);
      expect(await page.innerText('#head-verdict')).toContain('Paste it');
    });

    test.each([
      ['a record that is no JSON', (html) => html.replace('"ledger":[', '"ledger":'), /^✗ The data/],
      ['a figure that no die covers', (html) => html.replace('"scored":', '"scored":9'), /^✗ The data/],
      ['broken settings', (html) => html.replace('"words":{', '"words":'), /^✗ The data/],
      ['a changed script', (html) => html.replace('PAGE_LENGTH = 10', 'PAGE_LENGTH = 1'), /^Nothing has been checked/],
      ['its end cut off', (html) => html.slice(0, html.indexOf('"ledger":[')), /^Nothing has been checked/],
    ])('shows no tick and no green with %s', async (_, damage, verdict) => {
      expect(await verdictOnFile(damage(saved))).toMatch(verdict);
      expect(await page.innerText('main')).not.toMatch(/✓|History up to it is unchanged/);
      expect(await page.$eval('#verdict', (panel) => getComputedStyle(panel).borderColor)).not.toBe('rgb(47, 107, 60)');
    });
  });

  test('a changed entry or summary is caught', async () => {
    const [order, summary] = [structuredClone(ended), structuredClone(ended)];
    order.ledger[6].parts.line.value = 'yield 8';
    summary.resolutions[1].rolls[0].faces.push(1);
    expect(await verdictOn(order)).toMatch(/^✗.*Entry 7: it was changed/s);
    expect(await verdictOn(summary)).toContain('The summary does not agree');
  });
});
