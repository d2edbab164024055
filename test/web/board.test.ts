/** The board page in a real browser, on a phone's screen. */

import { writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { pathToFileURL } from 'node:url';
import { describe, expect, onTestFinished, test } from 'vitest';
import { unregisterRuleSet } from '../../src/rule-sets/registry.ts';
import { noBrowser } from '../support/browser.ts';
import { FORD } from '../support/ford.ts';
import { ALPHA, AUSTRIA, FIRST_TURN, Table } from '../support/table.ts';
import { fitsItsScreen, linkIn, PLAYER, phones, serving, soloGame, WEB } from './support.ts';
import { Finger } from './tapping.ts';

/** For each game: how a turn is tapped out, and the verbs that the referee must have taken by the end. */
const GAMES = {
  aa1914: {
    verbs: ['buy', 'move'],
    async turn(finger) {
      await finger.order(/: Buy$/);
      if (!(await finger.order(/: Move$/, 'budapest', 'serbia'))) await finger.orderSomewhere(/: Move$/);
    },
  },
  aa1940: {
    verbs: ['buy', 'move', 'place'],
    async turn(finger) {
      await finger.order(/: Buy$/);
      await finger.order(/: Move$/, 'western-germany', 'holland-belgium');
      await finger.order(/: Place/, 'germany');
    },
  },
  'paths-of-glory': {
    verbs: ['play', 'attack', 'move'],
    async turn(finger) {
      if (await finger.order(/Guns of August.*: its event/)) {
        await finger.order(/: Attack$/, 'sedan');
      } else if (await finger.order(/: operations/)) await finger.orderSomewhere(/: Move$/);
    },
  },
  'great-powers': {
    verbs: ['propose', 'vote', 'bid'],
    async turn(finger) {
      await finger.order(/: Levy militia/);
      await finger.order(/: Vote yes/);
      await finger.order(/: Bid/);
    },
  },
  melchior: {
    verbs: ['move', 'build'],
    async turn(finger) {
      await finger.orderSomewhere(/: Move army/);
      await finger.orderSomewhere(/: Build/);
    },
  },
};
const MOST_SENDINGS = 8;
const phone = phones();

async function atTheBoard(file, options, config) {
  const table = await Table.open(file, { web: WEB, ...config });
  const link = linkIn(table.lastTo(file.players[0].email)) ?? linkIn(await table.signed(PLAYER, 'status'));
  const server = await serving(table.home);
  const page = await phone(options);
  await page.goto(link.replace(WEB.url, server.url));
  const finger = new Finger(page);
  await finger.settled();
  return { table, server, page, finger };
}

describe.skipIf(noBrowser)('the board page', () => {
  test('pans right round the world of Global 1940, and has neighbours together across the seam', async () => {
    const options = { board: 'global' };
    const position = { base: 'opening', turn: 'usa', phase: 'noncombat' };
    const { page, finger } = await atTheBoard({ ...soloGame('aa1940', 'usa', options), position });
    await page.selectOption('.map-tools select', 'view:america');
    const [west, east] = [await finger.spotOf('sz10'), await finger.spotOf('sz101')];
    expect(west[0]).toBeLessThan(east[0]);

    await page.focus('.map-frame');
    for (let step = 0; step < 20; step += 1) await page.keyboard.press('ArrowLeft');
    await finger.order(/: Move$/, 'western-united-states', 'central-united-states');
    expect(finger.mapTaps).toBe(2);
    expect(await finger.text()).toMatch(/from Western United States to Central United States/);
    const arrow = await page.locator('.way').first().boundingBox();
    expect(arrow.width).toBeLessThan(180);
  });

  test.each(Object.entries(GAMES))('plays two turns of %s by taps alone', async (rules, { verbs, turn }) => {
    const { table, page, finger } = await atTheBoard(soloGame(rules));
    const [seat] = table.file.players[0].seats;
    const taken = [];
    let turns = 0;
    for (let sendings = 0; turns < 2 || verbs.some((verb) => !taken.includes(verb)); sendings += 1) {
      expect(sendings, taken.join()).toBeLessThan(MOST_SENDINGS);
      const {
        position,
        rules: book,
        due,
        state,
      } = table.look(({ position, rules, due, state }) => ({ position, rules, due, state }));
      const isQuestion = due.find((each) => each.seat === seat).question;
      if (!isQuestion) await turn(finger);
      const isPlayed = (await finger.text()) !== '';
      if (!isPlayed) await finger.order(/: (Do nothing|Take the default)/);
      const lines = (await finger.text()).split('\n');
      await finger.send();
      expect(table.show().turn).toBeGreaterThan(state.n);
      taken.push(...lines.map((line) => book.readLine(line, position, seat).order?.verb));
      turns += Number(isPlayed);
    }
    expect(await fitsItsScreen(page)).toBe(true);
    expect(finger.mapTaps > 0 || rules === 'great-powers').toBe(true);
  });

  test('keeps a draft through a look at the report, a reload and a restart, and sends it once', async () => {
    const { table, server, page, finger } = await atTheBoard(ALPHA);
    await table.mod('hold because orders should wait');
    await finger.order(/: Move$/, 'budapest', 'serbia');
    const text = `${await finger.text()}\n# </textarea><img src=x>`;
    expect(text).toMatch(/^move 12 inf, 2 art from Budapest to Serbia/);
    expect(await page.locator('.overlay .odds').textContent()).toBe('84.7%');
    expect(await page.locator('.overlay .way').count()).toBe(1);
    await page.locator('.to-orders').tap();
    await page.fill('#orders', text);
    await finger.button('Report');

    await server.close();
    await serving(table.home, server.port);
    await page.reload();
    await page.locator('.to-orders').tap();
    expect(await finger.text()).toBe(text);
    const before = table.sent.length;
    await page.locator('.send').dblclick();
    await page.getByText('These orders are in.').waitFor();
    await table.flush();
    expect(table.sent.slice(before)).toMatchObject([{ to: AUSTRIA, subject: expect.stringContaining('accepted') }]);
    expect(await page.locator('img').count()).toBe(0);

    await finger.button('Withdraw');
    await page.locator('.send').waitFor();
    expect(table.show().submitted).toEqual([]);
    expect(await finger.text()).toMatch(/Budapest to Serbia/);
  });

  test('shows a doubtful line before sending, and then withdraws or confirms what is held', async () => {
    const { table, page, finger } = await atTheBoard(soloGame('aa1914'));
    await page.locator('.to-orders').tap();
    await page.fill('#orders', `${FIRST_TURN}\nSerbia maybe 3 more inf`);
    expect(await page.innerText('.verdicts .is-doubted')).toContain('Serbia maybe');
    for (const answer of ['Withdraw', 'Confirm']) {
      await page.locator('.send').tap();
      await page.getByText('The referee keeps this until you confirm it.').waitFor();
      expect(table.show().turn).toBe(1);
      await finger.button(answer);
      await page.locator('.outcome-note.is-lawful .close').tap();
    }
    expect(table.show().turn).toBeGreaterThan(1);
    expect(await page.locator('.orders .note').count()).toBe(0);
  });

  test('pans, zooms and orders by mouse and keyboard, in Russian, for either of two seats', async () => {
    const players = [{ email: PLAYER, seats: ['austria', 'germany'], password: 'swordfish', language: 'ru' }];
    const file = { ...ALPHA, players, bots: ['russia', 'france', 'britain', 'ottoman', 'italy', 'usa'] };
    const { table, page, finger } = await atTheBoard(file, { viewport: { width: 1100, height: 700 }, hasTouch: false });
    const vienna = () => page.locator('.shape[data-space=vienna]').boundingBox();
    const start = await vienna();
    await page.mouse.move(300, 300);
    await page.mouse.down();
    await page.mouse.move(250, 340);
    await page.mouse.up();
    // d3-zoom swallows clicks until a timer after the drag, and the browser may take keys ahead of that timer.
    await page.evaluate(() => new Promise((resolve) => setTimeout(resolve)));
    expect(await vienna()).toMatchObject({ x: expect.closeTo(start.x - 50, 0), y: expect.closeTo(start.y + 40, 0) });
    await page.getByRole('application').press('+');
    expect((await vienna()).width).toBeCloseTo(start.width * 1.5, 0);

    for (const name of ['Где можно отдать приказ', 'Будапешт', 'Все', 'Сербия']) {
      const control = page.locator('.play :is(summary, button):visible').getByText(name, { exact: true });
      await control.press('Enter');
    }
    const text = await finger.text();
    expect(text).toMatch(/12 пех.*Будапешт.*Серби/);
    await page.getByLabel('Ваше место').selectOption('germany');
    expect(await finger.text()).toBe('');
    await page.getByLabel('Ваше место').selectOption('austria');
    expect(await finger.text()).toBe(text);
    await page.locator('.send:enabled').press('Enter');
    await page
      .getByRole('heading', { name: /Германия/ })
      .first()
      .waitFor();
    expect(table.show().due).toEqual(['germany']);
    expect(await page.getByLabel('Ваше место').inputValue()).toBe('germany');
  });

  test('gives a rule set with no offers its map, which two fingers zoom, and the text box', async () => {
    onTestFinished(() => unregisterRuleSet('ford'));
    const players = [{ email: PLAYER, seats: ['north'], password: 'swordfish' }];
    const { table, page, finger } = await atTheBoard(
      { ...ALPHA, rules: 'ford', players, bots: ['south'] },
      {},
      { ruleSets: [FORD] },
    );
    const width = async () => (await page.locator('.map-stage').boundingBox()).width;
    const before = await width();
    const touch = await page.context().newCDPSession(page);
    for (const [type, apart] of [['touchStart', 30], ['touchMove', 45], ['touchMove', 60], ['touchEnd']]) {
      const touchPoints = apart ? [-1, 1].map((side) => ({ x: 180 + side * apart, y: 220, id: side + 1 })) : [];
      await touch.send('Input.dispatchTouchEvent', { type, touchPoints });
    }
    expect(await width()).toBeGreaterThan(before * 1.2);
    await page.locator('.to-orders').tap();
    await page.fill('#orders', 'send 8 to Reedford');
    await finger.send();
    expect(table.show().resolutions).toBeGreaterThan(0);

    await table.mod('end because it is late');
    await page.reload();
    const address = page.url();
    await finger.button('Report');
    await page.locator('.report a[href^="#"]').last().tap();
    expect([page.url(), await page.locator('.send').count()]).toEqual([address, 0]);
  });
});

describe.skipIf(noBrowser)('the offline file', () => {
  async function opened(file, word = 'board') {
    const table = await Table.open(file);
    const { attachments } = await table.signed(PLAYER, word);
    const path = join(table.folder, attachments[0].filename);
    writeFileSync(path, attachments[0].content);
    const page = await phone({ offline: true });
    await page.goto(pathToFileURL(path).href);
    return { table, page, finger: new Finger(page) };
  }

  /** Sends the prefilled mail as a mail program would: a new mail, with a signature under it. */
  async function mailed({ table, page }) {
    await page.locator('.to-orders').tap();
    const { pathname, searchParams } = new URL(await page.getAttribute('a.send', 'href'));
    expect(pathname).toBe('referee@example.org');
    return table.send(PLAYER, `${searchParams.get('body')}\n\nSent from my phone`, {
      subject: searchParams.get('subject'),
    });
  }

  test('counts the units and money that its lines use, and ends in a mail that is taken', async () => {
    const file = await opened(soloGame('aa1914'), 'доска');
    const { table, page, finger } = file;
    await finger.order(/: Buy$/);
    await finger.button('Buy');
    expect(await page.innerText('.prompt output')).toBe('Left: 23');
    await finger.button('Back');
    await finger.order(/: Move$/, 'budapest', 'serbia');
    expect((await finger.look()).ready).not.toContain('budapest');
    await page.reload();
    expect((await mailed(file)).flat).toMatch(/accepted for turn 1.*Budapest to Serbia/i);
    expect(JSON.stringify(table.home.store.inbox.withVerdict('accepted'))).not.toMatch(/ticket/);
    const { turn } = table.show();
    await mailed(file);
    expect(table.show().turn).toBe(turn);
  });

  test('offers what follows a card', async () => {
    const file = await opened(soloGame('paths-of-glory'));
    await file.finger.order(/Guns of August.*: its event/);
    expect(await file.finger.order(/: Attack$/, 'sedan')).toBe(true);
    expect(await file.finger.order(/: Advance if/)).toBe(true);
    expect((await mailed(file)).flat).toMatch(/accepted for turn 1/i);
  });
});
