import { describe, expect, test } from 'vitest';
import { commandIn } from '../../src/referee/commands/reading/words.ts';
import { ALLIES, AUSTRIA, FIRST_TURN, GERMANY, MODERATOR, Table } from '../support/table.ts';

const LONG = 'Whatever may come of this summer, you have my word that I will never';

describe("talk that opens with one of the referee's words", () => {
  const TALK = [
    'Game on.',
    'Roll the dice!',
    'Press on!',
    'Away we go!',
    'Join us!',
    'Odds are 3 to 1 that this fails',
    'Extend my regards to the Kaiser',
    'Mod, thanks for running this',
    'Audit Manager, Example Ltd',
    'Address: austria@example.org',
    'Адрес: ivan@example.org',
    'Место работы: завод',
    'Шансы у нас 50 на 50',
    'Бросок за вами',
    '진행 부탁드립니다.',
    '검증 부탁드립니다',
    '주사위 잘 나오길',
    '주소: kim@example.org',
  ];

  test('is passed over, and the turn counts', async () => {
    expect(TALK.filter(commandIn)).toEqual([]);
    const table = await Table.open();
    expect((await table.reply(AUSTRIA, [FIRST_TURN, '', ...TALK].join('\n'))).subject).toContain('accepted');
  });

  test.each(['roll 3 dice', 'away until Friday', 'extend the deadline', 'mod rollbak', 'press Germny', 'join us'])(
    'but %j is a try at a command, and gets its answer',
    (line) => expect(commandIn(line)).toBeDefined(),
  );
});

describe('wrapped lines', () => {
  test('the last word of a sentence is no command, and closes no press', async () => {
    const table = await Table.open();
    await table.signed(GERMANY, `${LONG}\nresign.`);
    expect(table.show().open).toEqual([]);
    await table.reply(AUSTRIA, `press Germany\n${LONG} see the\nend.\n${FIRST_TURN}\nend`);
    expect(table.show().resolutions).toBe(0);
    expect(table.lastTo(GERMANY).flat).toContain('buy 6 inf');
  });

  test('a reason, a note and a label keep their tails, and take no order', async () => {
    const table = await Table.open();
    await table.mod(`hold because ${LONG}\nmove from Vienna to Budapest in haste`);
    expect(table.audit().moderation[0].reason).toBe(`${LONG} move from Vienna to Budapest in haste`);
    await table.reply(AUSTRIA, `gm: ${LONG}\nlet you down\nroll d6 for ${LONG}\nwaver\ngm: ${LONG}\n${FIRST_TURN}`);
    expect(
      table
        .mailTo(MODERATOR)
        .map((mail) => mail.flat)
        .join(),
    ).toContain('never let you down');
    expect(table.lastTo(ALLIES).flat).toContain('never waver');
    expect(table.show().submitted).toEqual(['austria']);
    expect(await table.verify()).toMatchObject({ ok: true, checked: { freeRolls: 1 } });
  });
});

describe('a forgotten end', () => {
  test.each([
    [AUSTRIA, 'press Germany\nPeace!\npress Russia\nLet us betray him.\nend'],
    [AUSTRIA, 'press Germany\nPeace!\ncheck'],
    [ALLIES, 'dispute turn 1: Serbia was robbed\nbuy 3 inf'],
    [MODERATOR, 'mod announce Hello\nmod pause because of a holiday'],
  ])('%s is asked to confirm %j', async (sender, text) => {
    const table = await Table.open();
    await table.play(1);
    const { head } = table.show();
    expect((await table.signed(sender, text)).flat).toContain('No "end" stands above');
    expect(table.show().head).toBe(head);
  });
});

test('an order below end is not read, and the receipt says so', async () => {
  const table = await Table.open();
  const answer = await table.reply(AUSTRIA, 'gm: hello\nend\nbuy 6 inf');
  expect(answer.flat).toContain('Line 3 stands below "end"');
  expect(table.show().resolutions).toBe(0);
});

test("a heading that names another of the player's seats is doubted, and a sign-off is not", async () => {
  const table = await Table.open();
  await table.play(1);
  for (const heading of ['France:', 'seet France', 'Франция'])
    expect((await table.reply(ALLIES, `${heading}\nbuy 3 inf`)).flat).toContain('write "seat france"');
  expect((await table.reply(ALLIES, 'Russia:\nbuy 3 inf\nYours, France')).subject).toContain('accepted');
});

test('a mail of too many commands is refused', async () => {
  const table = await Table.open();
  expect((await table.reply(AUSTRIA, 'roll d6 for luck\n'.repeat(51))).flat).toContain('at most 50 commands');
});

test.each(['change password to marlin', 'new password "marlin"', 'New password:\nmarlin'])(
  '%j sets that password, and is not echoed',
  async (text) => {
    const table = await Table.open();
    expect((await table.signed(AUSTRIA, text)).text).not.toContain('marlin');
    expect((await table.send(AUSTRIA, `Password:\nmarlin\n${FIRST_TURN}`)).subject).toContain('accepted');
  },
);

test('confirm in reply to a check too old to be kept submits no other', async () => {
  const table = await Table.open();
  const checks = [];
  for (const count of [1, 2, 3, 4])
    checks.push(await table.reply(AUSTRIA, `check\nmove ${count} inf from Budapest to Serbia`));
  expect((await table.send(AUSTRIA, 'confirm', { replyTo: checks[0] })).subject).toContain('Refused');
  expect((await table.send(AUSTRIA, 'confirm', { replyTo: checks[1] })).flat).toContain('move 2 inf');
});

test('a reader of digests is not promised a report that will not come', async () => {
  const table = await Table.open();
  const answer = await table.reply(AUSTRIA, `reports digest\n${FIRST_TURN}`);
  expect(answer.flat).toContain('with your next call');
  expect(table.lastTo(AUSTRIA)).toBe(answer);
});
