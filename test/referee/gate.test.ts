import { describe, expect, test } from 'vitest';
import { ALLIES, ALPHA, AUSTRIA, FIRST_TURN, GERMANY, MODERATOR, Table } from '../support/table.ts';

const passwordIn = (mail) => /password ([a-z]{6}-[a-z-]+)/.exec(mail.text)[1];
const guesses = (count) => Array.from({ length: count }, (_, index) => `guess-${index}`);

async function flood(table, address, lines = '') {
  for (const guess of guesses(12)) await table.send(address, `password ${guess}\n${lines}`);
}

describe('three passwords are tried in a mail, and no more', () => {
  const eachLine = (form) => (words) => words.map((word) => form.replace('*', word)).join('\n');
  test.each([
    ['password lines', eachLine('password *')],
    ['quoted', eachLine('password "*".')],
    ['below the word', eachLine('password\n*')],
    ['misspelt', eachLine('pasword *')],
    ['shorthand', eachLine('pass *')],
    ['sentences', eachLine('my password is *')],
    ['bare lines', eachLine('*')],
    ['before an order', eachLine('password * buy 1 inf')],
    ['in press', (words) => `press all\n${eachLine('password * indeed')(words)}\nend`],
    ['on one line', (words) => `password ${words.join(' ')} thanks`],
    ['in one sentence', (words) => `I think my pwd may be ${words.join(' or ')} today`],
  ])('%s', async (_, write) => {
    const table = await Table.open();
    await table.send(AUSTRIA, `${write([...guesses(3), 'swordfish', 'another'])}\nnew address thief@example.net`);
    expect(table.mailTo('thief@example.net')).toEqual([]);
    expect(table.home.store.inbox.withVerdict('unproven')).toMatchObject([
      { mail: expect.not.stringContaining('swordfish') },
    ]);
  });

  test('the third still serves, and so does one that stands alone below the orders', async () => {
    const table = await Table.open();
    await table.send(AUSTRIA, `password one-two\npassword three\npassword swordfish\nwait\n${FIRST_TURN}`);
    expect(table.show().submitted).toEqual(['austria']);
    await table.send(AUSTRIA, `ready\n${FIRST_TURN}\nswordfish`);
    expect(table.show().resolutions).toBe(1);
  });

  test("whoever holds a token can't find the password by what is cut from press", async () => {
    const table = await Table.open();
    const replyTo = table.lastTo(AUSTRIA);
    await table.send(AUSTRIA, `press germany: password ${guesses(9).join(' ')} swordfish maybe\nend`, { replyTo });
    await table.send(AUSTRIA, 'press germany: did that arrive?\nend', { replyTo });
    expect(table.mailTo(GERMANY)).toHaveLength(1);
    await table.reply(AUSTRIA, FIRST_TURN, { replyTo: table.mailTo(AUSTRIA)[1] });
    expect(table.show().resolutions).toBe(1);
  });
});

describe('after repeated failures', () => {
  test('a right guess does nothing, even days later, and its answer lets the real player in', async () => {
    const table = await Table.open({ ...ALPHA, deadline: 'none' });
    await flood(table, AUSTRIA);
    await table.tick('9d');
    await flood(table, AUSTRIA);
    const answer = await table.signed(AUSTRIA, 'new address thief@example.net');
    expect(answer.flat).toContain('your password counts only in a reply');
    expect(table.mailTo('thief@example.net')).toEqual([]);

    await flood(table, AUSTRIA);
    expect((await table.signed(AUSTRIA, 'wait', { replyTo: answer })).flat).toContain('Done');
    expect((await table.signed(AUSTRIA, 'ready')).flat).toContain('Done');
  });

  test('a plain reply serves as ever, and the other players notice nothing', async () => {
    const table = await Table.open();
    const replyTo = table.lastTo(AUSTRIA);
    await flood(table, AUSTRIA);
    await table.send(AUSTRIA, FIRST_TURN, { replyTo });
    await table.signed(ALLIES, 'pass');
    expect(table.show().resolutions).toBe(2);
  });

  test('a player with neither password nor token gets in by a reset, which no forged one spoils', async () => {
    const table = await Table.open();
    await flood(table, AUSTRIA);
    const password = passwordIn(await table.send(AUSTRIA, 'reset password'));
    await table.tick('2h');
    await flood(table, AUSTRIA, 'reset password');
    await table.send(AUSTRIA, `password ${password}\n${FIRST_TURN}`);
    expect(table.show().resolutions).toBe(1);
    await table.tick('2h');
    expect(passwordIn(await table.send(AUSTRIA, 'reset password'))).not.toBe(password);
  });

  test('the moderator is asked for a reply too', async () => {
    const table = await Table.open();
    await flood(table, MODERATOR);
    const replyTo = await table.mod('pause because of a test');
    expect(table.show().status).toBe('active');
    await table.signed(MODERATOR, 'mod pause because of a test', { replyTo });
    expect(table.show().status).toBe('paused');
  });

  test('a token that is used for guessing is retired', async () => {
    const table = await Table.open();
    const replyTo = table.lastTo(AUSTRIA);
    for (const guess of guesses(5)) await table.send(AUSTRIA, `password ${guess}`, { replyTo });
    await table.signed(AUSTRIA, 'new address thief@example.net', { replyTo });
    expect(table.mailTo('thief@example.net')).toEqual([]);
  });

  test("a player's own occasional slips never add up", async () => {
    const table = await Table.open();
    for (const guess of guesses(6)) {
      await table.send(AUSTRIA, `password ${guess}`);
      expect((await table.signed(AUSTRIA, 'wait')).flat).toContain('Done');
    }
  });
});

describe('a token', () => {
  const SLOW = { ...ALPHA, deadline: 'none' };
  const letYearPass = async (table) => {
    for (let month = 0; month < 13; month += 1) await table.tick('30d');
  };

  test('lapses 30 days after its turn, for press and standing orders too', async () => {
    const table = await Table.open(SLOW);
    const replyTo = table.lastTo(AUSTRIA);
    await table.play(1);
    await table.tick('30d');
    expect((await table.send(AUSTRIA, 'lose art, inf', { replyTo })).flat).toContain('Done');
    await table.tick('1d');
    const { head } = table.show();
    for (const text of ['lose inf, art', 'press all: I give up\nend'])
      expect((await table.send(AUSTRIA, text, { replyTo })).flat).toContain('too old');
    expect(table.show().head).toBe(head);
    expect((await table.signed(AUSTRIA, 'lose inf, art', { replyTo })).flat).toContain('Done');
  });

  test('of the latest report outlasts a slow turn and a pause', async () => {
    const table = await Table.open(SLOW);
    await table.play(1);
    const replyTo = table.lastTo(ALLIES);
    await letYearPass(table);
    await table.mod('pause because of a test');
    await letYearPass(table);
    await table.mod('resume because of a test');
    await table.send(ALLIES, 'pass', { replyTo });
    expect(table.show().resolutions).toBe(2);
  });

  test('lasts while its reader of digests has had no later report', async () => {
    const table = await Table.open(SLOW);
    const replyTo = await table.reply(GERMANY, 'reports digest');
    await table.play(1);
    await letYearPass(table);
    expect((await table.send(GERMANY, 'press all: hello\nend', { replyTo })).flat).toContain('Done');
  });
});
