import { readdirSync, readFileSync } from 'node:fs';
import { join } from 'node:path';
import { describe, expect, test } from 'vitest';
import { ALLIES, ALPHA, AUSTRIA, FIRST_TURN, GERMANY, MODERATOR, Table } from '../support/table.ts';

const filesOf = (mail) => mail.attachments.map((file) => `${file.content}`).join('');
const storedBytes = (table) =>
  readdirSync(table.folder)
    .filter((file) => file.startsWith('referee.sqlite'))
    .map((file) => readFileSync(join(table.folder, file), 'utf8').toLowerCase())
    .join('');

describe('what is only tried opens no secret', () => {
  test.each([
    [ALLIES, 'check\nconcede\naudit json'],
    [ALLIES, 'game beta\nconcede\naudit json'],
    [MODERATOR, 'check\nmod end because I wonder\naudit json'],
  ])('%s: %j', async (sender, text) => {
    const table = await Table.open();
    await table.signed(AUSTRIA, `wait\n${FIRST_TURN}`);
    const record = filesOf(await table.signed(sender, text));
    expect(table.show().status).toBe('active');
    expect(JSON.parse(record)).toEqual(table.audit());
  });

  test('a moderator who plays can not step out of their seat for one mail', async () => {
    const table = await Table.open({
      id: 'alpha',
      rules: 'paths-of-glory',
      moderator: ALPHA.moderator,
      beacon: false,
      players: [
        { ...ALPHA.moderator, seats: ['cp'] },
        { email: ALLIES, seats: ['ap'], password: 'entente' },
      ],
    });
    const ownView = filesOf(await table.mod('show'));
    for (const stepOut of ['resign', 'mod replace cp bot because I wonder']) {
      expect(filesOf(await table.signed(MODERATOR, `check\n${stepOut}\nmod show`))).toBe(ownView);
      for (const pry of ['edit vp += 1', `replace ap ${MODERATOR}`]) {
        const answer = await table.signed(MODERATOR, `check\n${stepOut}\nmod ${pry} because I wonder`);
        expect(answer.flat).toContain('secrets');
        expect(answer.subject).toContain('Refused');
      }
    }
  });
});

test('the database holds no token, of a reply or of a check', async () => {
  const table = await Table.open();
  await table.reply(AUSTRIA, `check\n${FIRST_TURN}`);
  await table.reply(GERMANY, 'status');
  for (const { messageId } of table.sent) expect(storedBytes(table)).not.toContain(messageId.split('.')[3]);
  await table.reply(AUSTRIA, 'confirm');
  expect(table.show().resolutions).toBe(1);
});

test("a dispute's case file holds no standing order that the turn did not use", async () => {
  const table = await Table.open();
  const caseFile = async () => {
    await table.signed(AUSTRIA, FIRST_TURN);
    await table.signed(GERMANY, `dispute ${table.show().turn - 1}: I object\nend`);
    return /^position:.*^steps:/ms.exec(filesOf(table.lastTo(MODERATOR)))[0];
  };
  const plain = await caseFile();
  await table.mod('rollback because of a test');
  await table.signed(ALLIES, 'seat italy\nlose tank, art in Rome');
  expect(await caseFile()).toBe(plain);
});

describe('a seat that a mail takes shows that mail nothing', () => {
  const WATCHER = { email: 'watcher@example.org', password: 'opera-glass' };

  /** The answer in a game whose free seat holds the hand that this seed deals. */
  async function answerUnder(seed, { email, password }, text) {
    const players = [
      { email: AUSTRIA, seats: ['cp'], password: 'swordfish' },
      { email: ALLIES, seats: ['ap'], password: 'entente' },
    ];
    const file = { ...ALPHA, rules: 'paths-of-glory', players, observers: [WATCHER], missed: 'fallback' };
    const table = await Table.open(file, {}, { seed });
    while (!table.show().due.includes('ap')) await table.mod('force because of a test');
    await table.signed(ALLIES, 'resign');
    const answer = await table.send(email, `password ${password}\n${text}`);
    expect(table.show().open).toEqual(['ap']);
    return answer.flat.replace(/[0-9a-f]{64}/g, '') + filesOf(answer);
  }

  test.each([
    [WATCHER, 'check\njoin ap\nplay ap55 ops'],
    [WATCHER, 'join ap\nplay ap55 ops'],
    [WATCHER, 'check\njoin ap\nseat ap\nplay ap1 ops'],
    [WATCHER, 'game beta\njoin ap\nplay ap55 ops'],
    [ALPHA.moderator, 'check\njoin ap\nseat ap\nplay ap55 ops'],
    [ALPHA.moderator, `check\nmod replace ap ${MODERATOR} because I may\nseat ap\nplay ap55 ops`],
    [{ email: AUSTRIA, password: 'swordfish' }, 'check\nresign\njoin ap\nseat ap\nplay ap55 ops'],
  ])('%j: %j', async (sender, text) => {
    const answer = await answerUnder('one', sender, text);
    expect(answer).toContain('refused');
    expect(await answerUnder('another', sender, text)).toBe(answer);
  });

  test('not even a second seat that a moderator who plays an open game takes', async () => {
    const table = await Table.open({ ...ALPHA, beacon: false, moderator: { email: GERMANY, password: 'gm-secret' } });
    const text = `password gm-secret\ncheck\nmod replace austria ${GERMANY} because I may\nseat austria\n${FIRST_TURN}`;
    expect((await table.send(GERMANY, text)).subject).toContain('Refused');
  });

  test('and join still takes the seat, with the settings sent beside it', async () => {
    const table = await Table.open({ ...ALPHA, observers: [WATCHER] });
    await table.signed(AUSTRIA, 'resign');
    const send = (text) => table.send(WATCHER.email, `password ${WATCHER.password}\n${text}`);
    expect((await send(`join\n${FIRST_TURN}`)).flat).toContain('Send "join" by itself');
    await send('join\nreports digest\nThank you!');
    expect(table.look((game) => game.holderOf('austria'))).toMatchObject({ address: WATCHER.email, digestOnly: true });
  });
});
