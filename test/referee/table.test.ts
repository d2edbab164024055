import { describe, expect, test } from 'vitest';
import { ALLIES, ALPHA, AUSTRIA, FIRST_TURN, GERMANY, MODERATOR, Table } from '../support/table.ts';

const NEWCOMER = 'new@example.org';
const FORMING = { ...ALPHA, players: ALPHA.players.slice(1), open: ['austria'] };
const pressTo = (table) =>
  table.sent
    .filter((mail) => mail.subject.includes('Press from'))
    .map((mail) => mail.to)
    .sort();

describe('coming and going', () => {
  test('a game with an empty seat starts when a confirmed address takes it', async () => {
    const table = await Table.open(FORMING);
    await table.tick('30d');
    const asked = await table.send(NEWCOMER, 'join Austria\nlanguage ko');
    await table.send(NEWCOMER, 'confirm');
    expect(table.show()).toMatchObject({ status: 'forming', deadline: null });
    await table.send(NEWCOMER, '확정', { replyTo: asked });
    expect(table.show()).toMatchObject({ status: 'active', due: ['austria'], deadline: '2027-02-06T12:00:00.000Z' });
    expect(table.lastTo(NEWCOMER).text).toContain('환영합니다');
    await table.reply(NEWCOMER, FIRST_TURN);
    expect(table.show().resolutions).toBe(1);
  });

  test('of two applicants the first to confirm gets the seat', async () => {
    const table = await Table.open(FORMING);
    await table.send(NEWCOMER, 'join');
    await table.send('slow@example.org', 'join');
    await table.reply(NEWCOMER, 'confirm');
    expect((await table.reply('slow@example.org', 'confirm')).flat).toContain('taken meanwhile');
  });

  test('an observer gets the public report, with no balance sheet', async () => {
    const table = await Table.open({ ...ALPHA, public: true, observers: [{ email: 'friend@example.org' }] });
    await table.send(NEWCOMER, 'observe');
    await table.reply(NEWCOMER, 'confirm');
    await table.play(1);
    for (const address of [NEWCOMER, 'friend@example.org']) {
      expect(table.lastTo(address).text).toContain('BATTLE LOGS');
      expect(table.lastTo(address).text).not.toContain('BALANCE SHEET');
    }
    expect((await table.reply(NEWCOMER, 'buy 1 inf')).flat).toContain('no seat');
  });

  test("a replaced player's secrets stop working, and the newcomer gets the whole picture", async () => {
    const table = await Table.open();
    const old = await table.reply(AUSTRIA, `wait\nlose art, inf\n${FIRST_TURN}`);
    await table.tick('2d');
    await table.mod(`replace austria ${NEWCOMER} because Austria has vanished`);
    expect((await table.signed(AUSTRIA, FIRST_TURN, { replyTo: old })).flat).toContain('no longer have a part');
    expect(table.lastTo(NEWCOMER).flat).toMatch(/password [a-z]{6}-.*Budapest 12 infantry.*lose art, inf/);
    expect(table.show()).toMatchObject({ resolutions: 0, submitted: [], deadline: '2027-01-09T12:00:00.000Z' });
  });

  test('a player resigns, and a bot can take over', async () => {
    const table = await Table.open();
    await table.signed(AUSTRIA, 'resign');
    expect(table.lastTo(GERMANY).flat).toContain('has resigned');
    await table.mod('replace open bot because nobody came');
    expect(table.show()).toMatchObject({ resolutions: 1, bots: ['austria'], open: [] });
  });

  test('an address changes once the new one confirms', async () => {
    const table = await Table.open();
    const welcome = table.lastTo(AUSTRIA);
    await table.signed(AUSTRIA, `new address ${NEWCOMER}`);
    expect(table.show().players.map(({ email }) => email)).toContain(AUSTRIA);
    await table.reply(NEWCOMER, 'confirm');
    await table.signed(AUSTRIA, FIRST_TURN);
    await table.send(NEWCOMER, FIRST_TURN, { replyTo: welcome });
    expect(table.show().resolutions).toBe(0);
    await table.send(NEWCOMER, `password swordfish\n${FIRST_TURN}`);
    expect(table.show().resolutions).toBe(1);
  });

  test('a digest reader gets one report, when called, with all since their last move', async () => {
    const table = await Table.open();
    await table.reply(AUSTRIA, 'reports digest');
    await table.play(1);
    const before = table.mailTo(AUSTRIA).length;
    await table.play(7);
    expect(table.mailTo(AUSTRIA)).toHaveLength(before + 1);
    for (const { secret } of table.audit().resolutions) expect(table.lastTo(AUSTRIA).text).toContain(secret);
  });

  test('whoever is called gets all since their last move, even if they have had each report', async () => {
    const table = await Table.open();
    await table.play(8);
    for (const { secret } of table.audit().resolutions.slice(1)) expect(table.lastTo(AUSTRIA).text).toContain(secret);
  });
});

describe('the end', () => {
  test('a draw needs everyone, and the closing report reveals the game secret', async () => {
    const table = await Table.open();
    await table.play(2);
    await table.signed(AUSTRIA, 'draw');
    await table.signed(GERMANY, 'draw');
    expect(table.show().status).toBe('active');
    await table.signed(ALLIES, 'ничья');
    expect(table.show()).toMatchObject({ status: 'finished', winners: [], due: [] });
    expect(table.lastTo(AUSTRIA).text).toContain(table.look((game) => game.gameSecret));
    expect((await table.signed(GERMANY, 'seat germany\npass')).flat).toContain('game is over');
    expect((await table.signed(GERMANY, 'seat germany\nlose art, inf')).flat).toContain('game is over');
    expect(await table.verify()).toMatchObject({ ok: true });
  });

  test('a concession needs only the losers', async () => {
    const table = await Table.open();
    await table.signed(AUSTRIA, 'concede');
    await table.signed(GERMANY, 'concede no');
    await table.signed(GERMANY, 'concede to Allies');
    expect(table.show().status).toBe('active');
    await table.signed(AUSTRIA, 'concede');
    expect(table.show().winners).toEqual(['russia', 'france', 'britain', 'italy', 'usa']);
  });
});

describe('press', () => {
  test.each([
    ['Germany', [GERMANY]],
    ['to France and Italy', [ALLIES]],
    ['Central Powers', [GERMANY]],
    ['all', [ALLIES, GERMANY, MODERATOR]],
    ['moderator', [MODERATOR]],
  ])('to %s', async (whom, readers) => {
    const table = await Table.open();
    await table.reply(AUSTRIA, `press ${whom}\nPeace?\nend`);
    expect(pressTo(table)).toEqual(readers);
    expect(JSON.stringify(table.lastTo(readers[0]))).not.toContain(AUSTRIA);
  });

  test('its text is never read as orders or commands, and stays text', async () => {
    const table = await Table.open();
    await table.reply(
      AUSTRIA,
      `press germany\n${FIRST_TURN}\n\nresign\n<script>alert(1)</script>\npassword swordfish\nend`,
    );
    const { text, html } = table.lastTo(GERMANY);
    expect(table.show()).toMatchObject({ resolutions: 0, open: [] });
    expect(text).toContain('buy 6 inf, 2 art');
    expect(text).not.toContain('swordfish');
    expect(html).not.toContain('<script>');
  });

  test('orders under a press with no end, or a misspelt one, go nowhere unasked', async () => {
    const table = await Table.open();
    expect((await table.reply(AUSTRIA, `press germany\nHello\n${FIRST_TURN}`)).subject).toContain('Please confirm');
    expect((await table.reply(AUSTRIA, `pres germany\n${FIRST_TURN}\nend`)).flat).toContain('Did you mean "press"');
    expect(pressTo(table)).toEqual([]);
    expect(table.show().resolutions).toBe(0);
  });

  test('private press is never opened, and an anonymous sender is never named', async () => {
    const table = await Table.open({ ...ALPHA, press: 'anonymous' });
    await table.reply(AUSTRIA, 'press germany: a private word\nend\npress anonymously all: a public rumour\nend');
    expect(table.lastTo(ALLIES).text).not.toMatch(/austria/i);
    await table.mod('end because it is over');
    const record = table.audit();
    expect(JSON.stringify(record)).not.toMatch(/a private word|@example\.org/);
    expect(record.ledger.findLast((entry) => entry.type === 'press').parts.message.value).toEqual({
      from: null,
      to: ['all'],
      text: 'a public rumour',
    });
  });

  test('the game decides what press is allowed', async () => {
    const table = await Table.open({ ...ALPHA, press: 'public' });
    expect((await table.reply(AUSTRIA, 'press germany: hello')).flat).toContain('only to everyone');
    expect((await table.reply(AUSTRIA, 'press anonymously all: hello')).flat).toContain('no anonymous press');
    await table.reply(AUSTRIA, `gm: I build a cathedral\n${FIRST_TURN}`);
    expect(table.sent.filter(({ text }) => text.includes('a cathedral')).map(({ to }) => to)).toEqual([
      AUSTRIA,
      MODERATOR,
    ]);
    expect(table.show().resolutions).toBe(1);
  });
});
