import { readdirSync, readFileSync } from 'node:fs';
import { join } from 'node:path';
import { describe, expect, test } from 'vitest';
import { ALLIES, ALPHA, AUSTRIA, FIRST_TURN, GERMANY, MODERATOR, Table } from '../support/table.ts';

const storedBytes = (table) =>
  readdirSync(table.folder)
    .filter((file) => file.startsWith('referee.sqlite'))
    .map((file) => readFileSync(join(table.folder, file), 'latin1').toLowerCase())
    .join('');
const passwordIn = (mail) => /password ([a-z]{6}-[a-z-]+)/.exec(mail.text)[1];

describe('secrets', () => {
  test("orders need the player's address and a secret", async () => {
    const table = await Table.open();
    const welcome = table.lastTo(AUSTRIA);
    expect((await table.send(AUSTRIA, FIRST_TURN)).flat).toContain('Nothing shows that this mail is yours');
    expect((await table.send(AUSTRIA, `password entente\n${FIRST_TURN}`)).flat).toContain('password is wrong');
    await table.send(AUSTRIA, FIRST_TURN, { replyTo: table.mailTo(GERMANY)[0] });
    await table.send(AUSTRIA, FIRST_TURN, { replyTo: welcome.messageId.replace(/\.1\.0\./, '.1.1.') });
    await table.send('thief@example.org', `password swordfish\n${FIRST_TURN}`, { replyTo: welcome });
    await table.reply(AUSTRIA, FIRST_TURN);
    expect(table.show().resolutions).toBe(0);
  });

  test.each([
    'Password  SwordFish ',
    'password: swordfish',
    'password "swordfish".',
    'My password is swordfish',
    'pasword swordfish',
    'passwd swordfish',
    'pass: swordfish',
    '비밀번호는 swordfish입니다.',
    'Password:\nswordfish',
  ])('%j serves, and is neither stored, logged nor echoed', async (line) => {
    const table = await Table.open();
    const answer = await table.send(AUSTRIA, `${line}\n${FIRST_TURN}`, { subject: '[alpha] swordfish' });
    expect(table.show().resolutions).toBe(1);
    const seen = [storedBytes(table), ...table.logs, answer.text, answer.html, JSON.stringify(table.audit())].join('');
    expect(seen.toLowerCase()).not.toContain('swordfish');
  });

  test('an order on the password line is not lost', async () => {
    const table = await Table.open();
    const answer = await table.send(AUSTRIA, 'password swordfish buy 6 inf\nmove 1 inf from Budapest to Serbia');
    expect(answer.flat).toContain('Buy 6 infantry');
  });

  test('a generated password is mailed once, and no token or password is logged or stored in the clear', async () => {
    const table = await Table.open({ ...ALPHA, players: ALPHA.players.map(({ password, ...player }) => player) });
    const welcome = table.lastTo(AUSTRIA);
    await table.send(AUSTRIA, `password ${passwordIn(welcome)}\n${FIRST_TURN}`);
    expect(table.show().resolutions).toBe(1);
    expect(storedBytes(table) + table.logs.join('')).not.toContain(passwordIn(welcome));
    await table.reply(ALLIES, 'status');
    for (const { messageId } of table.sent) expect(table.logs.join('')).not.toContain(messageId.split('.')[3]);
  });

  test('a stale token refuses turn orders, even with a password, and serves for the rest', async () => {
    const table = await Table.open();
    const old = table.lastTo(ALLIES);
    await table.play(1);
    const current = table.lastTo(ALLIES);
    expect((await table.send(ALLIES, 'password entente\nturn 2\npass', { replyTo: old })).flat).toContain(
      'about turn 1',
    );
    expect((await table.send(ALLIES, 'seat france\nlose art, inf', { replyTo: old })).flat).toContain('Done');
    await table.send(ALLIES, 'pass', { replyTo: `<unknown@example.org> ${old.messageId} ${current.messageId}` });
    expect(table.show().resolutions).toBe(2);
  });

  test('a reply with other recipients retires the tokens', async () => {
    const table = await Table.open();
    const welcome = table.lastTo(AUSTRIA);
    const answer = await table.reply(AUSTRIA, 'lose art, inf', { headers: [`Cc: ${GERMANY}`] });
    expect(answer.flat).toContain('other recipients');
    expect((await table.send(AUSTRIA, FIRST_TURN, { replyTo: welcome })).flat).toContain('no longer serves');
    await table.send(AUSTRIA, FIRST_TURN, { replyTo: answer });
    expect(table.show().resolutions).toBe(1);
  });

  test('mod, resign and a new address need the password, and a player may require it always', async () => {
    const table = await Table.open();
    expect((await table.reply(MODERATOR, 'mod who')).flat).toContain("needs the moderator's password");
    expect((await table.signed(AUSTRIA, 'mod who')).flat).toContain('Only the moderator');
    for (const line of ['resign', 'new address other@example.org', 'new password marlin']) {
      expect((await table.reply(AUSTRIA, line)).flat).toContain('needs your password');
    }
    await table.signed(AUSTRIA, 'require password');
    expect((await table.reply(AUSTRIA, FIRST_TURN)).flat).toContain('every mail of yours carry your password');
  });

  test('a password can be changed', async () => {
    const table = await Table.open();
    const answer = await table.signed(AUSTRIA, 'new password Blue Marlin');
    expect(answer.text + storedBytes(table)).not.toMatch(/marlin/i);
    expect((await table.signed(AUSTRIA, 'status')).flat).toContain('password is wrong');
    await table.send(AUSTRIA, `password blue marlin\n${FIRST_TURN}`);
    expect(table.show().resolutions).toBe(1);
  });

  test('a reset goes to the registered address, and the old password lasts until the new one is used', async () => {
    const table = await Table.open();
    const password = passwordIn(await table.send(AUSTRIA, 'reset password'));
    expect((await table.signed(AUSTRIA, 'wait')).flat).toContain('Done');
    await table.send(AUSTRIA, `password ${password}\nready`);
    expect((await table.signed(AUSTRIA, 'wait')).flat).toContain('password is wrong');
  });

  test('mail that the provider marks as forged is not obeyed, and costs the real player nothing', async () => {
    const table = await Table.open(ALPHA, { dmarc: { host: 'mx.example.org' } });
    const failing = (policy) => ({
      replyTo: table.mailTo(AUSTRIA)[0],
      headers: [`Authentication-Results: mx.example.org; dmarc=fail (p=${policy}) header.from=example.org`],
    });
    expect((await table.signed(AUSTRIA, FIRST_TURN, failing('reject'))).flat).toContain("failed your domain's DMARC");
    for (let count = 0; count < 9; count += 1) await table.send(AUSTRIA, 'password guess', failing('reject'));
    expect(await table.send('stranger@example.org', 'join', failing('reject'))).toBeUndefined();
    expect(table.show().resolutions).toBe(0);
    await table.signed(AUSTRIA, FIRST_TURN, { ...failing('none'), replyTo: undefined });
    expect(table.show().resolutions).toBe(1);
  });

  test('a DMARC pass can be required', async () => {
    const table = await Table.open(ALPHA, { dmarc: { require: true, host: 'mx.example.org' } });
    const results = (host) => ({ headers: [`Authentication-Results: ${host}; dmarc=pass header.from=example.org`] });
    expect((await table.signed(AUSTRIA, FIRST_TURN, results('mx.forger.example'))).flat).toContain('DMARC');
    await table.signed(AUSTRIA, FIRST_TURN, results('mx.example.org'));
    expect(table.show().resolutions).toBe(1);
  });
});

describe('repeats and delays', () => {
  test('a repeated mail counts once, and gets no second answer', async () => {
    const table = await Table.open();
    const mail = table.compose(AUSTRIA, `password swordfish\n${FIRST_TURN}`);
    await table.deliver(mail);
    expect(await table.deliver(Buffer.concat([Buffer.from('Received: by another.example\r\n'), mail]))).toEqual([]);
  });

  test("an earlier mail that comes late doesn't replace a later one unnoticed", async () => {
    const table = await Table.open();
    await table.signed(AUSTRIA, `wait\n${FIRST_TURN}`, { date: '2027-01-04T11:00:00Z' });
    const answer = await table.signed(AUSTRIA, 'move 1 inf from Budapest to Serbia', { date: '2027-01-04T10:00:00Z' });
    expect(answer.flat).toContain('may have been delayed');
    expect(table.look((game) => game.state.turn.submissions.austria.lines)).toHaveLength(2);
  });

  test.each(['1970-01-01', '2099-01-01'])('a Date of %s refuses nothing', async (date) => {
    const table = await Table.open();
    await table.signed(AUSTRIA, FIRST_TURN, { date });
    expect(table.show().resolutions).toBe(1);
  });
});

describe('limits', () => {
  test('strangers get few answers, and none that quotes them', async () => {
    const table = await Table.open();
    const answers = [];
    for (let count = 0; count < 40; count += 1) {
      answers.push(
        await table.send(`victim${count % 20}@example.net`, 'game cheap-pills\nbuy cheap pills', {
          subject: 'cheap pills',
        }),
      );
    }
    expect(answers.filter(Boolean)).toHaveLength(10);
    expect(JSON.stringify(answers)).not.toContain('pills');
  });

  test("a forger can't lock the real player out", async () => {
    const table = await Table.open(ALPHA, { limits: { mailsAnHour: 5 } });
    for (let count = 0; count < 30; count += 1) await table.send(AUSTRIA, `password guess${count}\nreset password`);
    expect(table.mailTo(AUSTRIA)).toHaveLength(1 + 6);
    await table.signed(AUSTRIA, FIRST_TURN, { replyTo: await table.signed(AUSTRIA, FIRST_TURN) });
    expect(table.show().resolutions).toBe(1);
  });

  test('past the hourly limit a member is told so, and is heard again an hour later', async () => {
    const table = await Table.open(ALPHA, { limits: { mailsAnHour: 2 } });
    const answers = [];
    for (let count = 0; count < 7; count += 1) answers.push(await table.signed(AUSTRIA, 'wait'));
    expect(answers.map((answer) => answer?.flat.includes('more than 2 mails'))).toEqual([
      false,
      false,
      true,
      true,
      true,
      undefined,
      undefined,
    ]);
    await table.tick('61m');
    expect((await table.signed(AUSTRIA, 'ready')).flat).toContain('Done');
  });

  test('a mail past a limit is refused with the reason', async () => {
    const table = await Table.open();
    expect((await table.reply(AUSTRIA, 'buy 1 inf\n'.repeat(20_000))).flat).toMatch(/refused.*lines/);
  });

  test('a mail that meets a fault is set aside and reported, and the next goes on', async () => {
    const table = await Table.open();
    table.expectsFaults = true;
    const { history } = table.home.store;
    history.entries = () => {
      throw new Error('a fault');
    };
    await table.signed(AUSTRIA, 'audit');
    expect(table.lastTo(AUSTRIA).flat).toContain('It is kept');
    expect(table.lastTo(MODERATOR).flat).toContain('set aside as number 1');
    await table.signed(AUSTRIA, FIRST_TURN);
    expect(table.show().resolutions).toBe(1);
  });
});
