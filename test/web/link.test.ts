/** The personal link: who gets one, what it opens and for how long, and what can be sent through it. */

import { readFileSync } from 'node:fs';
import { gzipSync } from 'node:zlib';
import { describe, expect, test } from 'vitest';
import { shipped } from '../../src/files/package-root.ts';
import { changeGame } from '../../src/referee/play/upkeep/change-game.ts';
import { ALLIES, ALPHA, AUSTRIA, FIRST_TURN, GERMANY, Table } from '../support/table.ts';
import { linkIn, PLAYER, pageAt, soloGame, WEB } from './support.ts';

const OPENING = { seat: 'austria', turn: 1, text: FIRST_TURN };

async function austria(file = ALPHA) {
  const table = await Table.open(file, { web: WEB });
  const link = linkIn(table.lastTo(file.players[0].email));
  return { table, link, page: pageAt(table, link) };
}

/** Whether the link lets its holder in. A check is far cheaper than a board. */
const doorOf = async (page, more) => (await page.ask('check', { ...OPENING, text: '', ...more })).why ?? 'open';

describe('the link', () => {
  test('stands in each call and reminder, and in no other mail, and only where web.url is set', async () => {
    const { table, link } = await austria();
    expect(link).toMatch(/^https:\/\/games\.example\.org\/referee\/play\/en\/#/);
    expect((await table.tick('50h')).map(linkIn)).toEqual([link]);
    await table.signed(AUSTRIA, FIRST_TURN);
    expect(table.sent.filter(linkIn).map(({ to }) => to)).toEqual([AUSTRIA, AUSTRIA, ALLIES]);

    const plain = await Table.open(ALPHA, { web: { port: 8420 } });
    expect(plain.sent.filter(({ text }) => text.includes('/play/'))).toEqual([]);
  });

  test('changes nothing by being opened or checked through, and reaches no log', async () => {
    const { table, page } = await austria();
    const stored = () =>
      JSON.stringify([
        table.home.store.games.find('alpha'),
        table.home.store.games.members('alpha'),
        table.home.store.outbox.lastSerial(),
      ]);
    const before = stored();
    const shell = await page.app.request('http://games.example.org/play/en/');
    expect(shell.headers.get('content-security-policy')).toMatch(/default-src 'none'; script-src 'self';/);
    expect(await shell.text()).not.toContain('alpha');
    const { board } = await page.ask('open');
    expect(board.spaces.budapest.forces).toMatchObject([
      { holder: 'Austria-Hungary', units: '12 infantry, 2 artillery' },
    ]);
    expect(await page.ask('open', { known: board.stamp })).toEqual({ status: 200, isOutdated: false });
    await page.ask('check', { ...OPENING, text: `${FIRST_TURN}\nconcede` });
    expect(stored()).toBe(before);
    await page.send(OPENING);
    expect(table.logs.join()).not.toContain(page.ticket.split('.').at(-1));
  });

  test("can't be altered, or made from the mail's Message-ID", async () => {
    const { table, page } = await austria();
    const [member, n, epoch, signature] = table.lastTo(AUSTRIA).messageId.slice(1).split('.');
    for (const ticket of ['', page.ticket.replace('.0.1.', '.0.9.'), [member, n, epoch, n, signature].join('.')])
      expect(await doorOf(page, { ticket })).toBe('ticket');
  });

  test.each([
    ['a new password', (table) => table.signed(AUSTRIA, 'new password marmalade')],
    ['a reply that others got too', (table) => table.reply(AUSTRIA, 'help', { headers: [`Cc: ${GERMANY}`] })],
    ["its player's replacement", (table) => table.mod('replace austria other@example.org because he left')],
  ])('dies with %s', async (_, act) => {
    const { table, page } = await austria();
    expect(await doorOf(page)).toBe('open');
    await act(table);
    expect([await page.ask('open'), await page.send(OPENING)]).toMatchObject([{ why: 'ticket' }, { why: 'ticket' }]);
  });

  test('lapses with its token, 30 days after its turn', async () => {
    const { table, page } = await austria({ ...ALPHA, deadline: 'none' });
    await table.signed(AUSTRIA, FIRST_TURN);
    await table.tick('29d');
    expect(await doorOf(page, { turn: 2 })).toBe('open');
    await table.tick('2d');
    expect(await doorOf(page, { turn: 2 })).toBe('ticket');
  });

  test('needs the password after "require password", and dies of five guesses', async () => {
    const { table } = await austria();
    await table.signed(AUSTRIA, 'require password');
    const page = pageAt(table, linkIn(await table.signed(AUSTRIA, 'status')));
    expect([await doorOf(page), (await page.send(OPENING)).why]).toEqual(['password', 'password']);
    expect(await doorOf(page, { password: 'Swordfish' })).toBe('open');
    for (const guess of [1, 2, 3, 4, 5]) await page.send({ ...OPENING, password: `guess ${guess}` });
    expect(await doorOf(page, { password: 'swordfish' })).toBe('ticket');
  });

  test('shows nothing of a game that is in review, or sealed', async () => {
    const { table, page } = await austria({ ...ALPHA, review: true });
    expect(await page.send(OPENING)).toEqual({ status: 200, isTaken: true, ticket: undefined });
    const closed = { status: 409, why: 'closed', message: expect.any(String) };
    for (const name of ['open', 'check', 'menu']) expect(await page.ask(name, OPENING)).toEqual(closed);
    await table.mod('release because it is fine');
    expect(await doorOf(page, { turn: 2 })).toBe('open');
    changeGame(table.home, 'alpha', (game) => game.life.seal());
    expect(await page.ask('open')).toEqual(closed);
  });

  test('serves no other origin, host or seat, and only so much', async () => {
    const { table, page } = await austria();
    const statusFrom = async (headers) => (await page.ask('check', OPENING, headers)).status;
    expect([await statusFrom({ origin: 'https://other.example' }), await statusFrom({})]).toEqual([403, 403]);
    expect((await page.app.request('http://other.example/play/en/')).status).toBe(403);
    expect(await doorOf(page, { seat: 'russia' })).toBe('moved');
    for (const text of ['x'.repeat(200_000), 'pass\n'.repeat(3000), 7])
      expect(await doorOf(page, { text })).toBe('request');

    let requests = 0;
    while ((await page.ask('send', { turn: 1, text: 'help', id: 'again' })).why !== 'busy') requests += 1;
    expect(requests).toBeGreaterThan(20);
    await table.tick('1m');
    expect(await doorOf(page)).toBe('open');
  });
});

describe('a draft', () => {
  test('is checked line by line, with the odds and arrows of the lines that stand', async () => {
    const { page } = await austria();
    const text = `${FIRST_TURN}\nmove 99 inf from Vienna to Tyrolia\nGood luck, <b>all</b>!\nSerbia maybe 3 more inf\nhelp`;
    const { lines, ways, forecasts } = await page.ask('check', { ...OPENING, text });
    expect(lines.map(({ is }) => is)).toEqual(['lawful', 'lawful', 'refused', 'other', 'doubted', 'other']);
    expect(ways).toEqual([['budapest', 'serbia']]);
    expect(forecasts).toMatchObject([{ place: 'serbia', win: '84.7%' }]);
  });

  test('has its odds before it makes a whole turn', async () => {
    const { page } = await austria();
    const { faults, forecasts } = await page.ask('check', { ...OPENING, text: 'move 12 inf from Budapest to Serbia' });
    expect([faults, forecasts]).toMatchObject([[expect.stringContaining('no infantry')], [{ place: 'serbia' }]]);
  });

  test('is sent once however often it comes, and its receipt goes by mail', async () => {
    const { table, page } = await austria();
    await table.mod('hold because orders should wait');
    const before = table.sent.length;
    const twice = await Promise.all([1, 2].map(() => page.ask('send', { ...OPENING, id: 'one tap' })));
    await table.flush();
    expect(twice).toMatchObject([{ isTaken: true }, { isTaken: true }]);
    expect(table.sent.slice(before)).toMatchObject([{ to: AUSTRIA, subject: expect.stringContaining('accepted') }]);
    expect((await page.ask('open')).board.seats[0].sent).toEqual(FIRST_TURN.split('\n'));
  });

  test('never lands on a later turn, and an old link gives no orders', async () => {
    const { table, page } = await austria(soloGame('aa1914'));
    await table.signed(PLAYER, FIRST_TURN);
    const { turn } = table.show();
    expect(await page.send({ ...OPENING, text: 'pass' })).toMatchObject({ why: 'moved' });
    expect((await page.ask('open')).isOutdated).toBe(true);
    const refused = await page.send({ ...OPENING, turn, text: 'pass' });
    expect([refused.isTaken, refused.ticket, table.show().turn]).toEqual([false, undefined, turn]);
  });

  test('shows no answer that holds a password, and a pasted link goes to nobody', async () => {
    const { table, page, link } = await austria();
    expect(await page.send({ turn: 1, text: 'reset password' })).toEqual({ status: 200, isTaken: true });
    await page.send({ turn: 1, text: `press Germany\nLook at ${link}\nend` });
    await table.signed(AUSTRIA, `press Germany\nOr at ${link}\nend`);
    const got = table
      .mailTo(GERMANY)
      .map(({ text }) => text)
      .join();
    expect(got).toMatch(/Look at.*Or at/s);
    expect(got).not.toContain(page.ticket.split('.').at(-1));
  });
});

test("the page's script and styles come to under 150 kB compressed", () => {
  const files = [
    shipped('dist', 'browser', 'board.js'),
    ...['site', 'map-view', 'board'].map((name) => shipped('templates', 'web', `${name}.css`)),
  ];
  const bytes = files.reduce((sum, file) => sum + gzipSync(readFileSync(file)).length, 0);
  expect(bytes).toBeGreaterThan(20_000);
  expect(bytes).toBeLessThan(150_000);
});
