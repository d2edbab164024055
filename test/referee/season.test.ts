import { expect, test } from 'vitest';
import { between, DAY } from '../../src/files/durations.ts';
import { ALLIES, ALPHA, AUSTRIA, GERMANY, MODERATOR, Table } from '../support/table.ts';

const passwordIn = (mail) => /(?:password) ([a-z]{6}-[a-z-]+)/.exec(mail.text)[1];

/** Every part of running a game, in one game, with each mail worded in its reader's language. */
test('a game of several months, across the change to summer time, still verifies', async () => {
  const [, germany, allies] = ALPHA.players;
  const table = await Table.open({
    ...ALPHA,
    deadline: 'Tuesday and Friday 21:00 Europe/Berlin',
    missed: 'fallback',
    grace: '1h',
    allowance: '2d',
    press: 'anonymous',
    players: [
      { ...germany, language: 'ko' },
      { ...allies, language: 'ru' },
    ],
    observers: [{ email: 'friend@example.org' }],
    open: ['austria'],
  });
  const started = table.now;
  const heads = [];
  const seat = (email, password) => table.file.players.push({ email, password });
  const slowly = async (turns) => {
    for (let turn = 0; turn < turns; turn += 1) {
      await table.tick('12h');
      await table.play(1);
      heads.push(table.show().head);
    }
  };
  const expectDone = async (answer) => expect((await answer).subject).not.toMatch(/Refused|Отказ|거부/);

  seat(AUSTRIA, passwordIn(await table.send(AUSTRIA, 'join\ntimezone Europe/Vienna')));
  await table.reply(AUSTRIA, 'confirm');
  await slowly(8);

  await expectDone(
    table.reply(GERMANY, 'press austria as germany: Hold the east.\nend\npress anonymously all: Italy wavers.\nend'),
  );
  await expectDone(table.reply(ALLIES, 'бросок 2к6 за «погоду»\nотпуск 2027-01-20 по 2027-02-05'));
  await expectDone(table.reply(AUSTRIA, 'extend 2d'));
  await expectDone(table.reply(AUSTRIA, 'extend 7d'));
  for (const player of [GERMANY, ALLIES]) await expectDone(table.reply(player, 'extend'));
  await table.tick('20d');
  expect(table.show().resolutions).toBe(9);
  await table.tick('8d');
  await slowly(6);

  await expectDone(table.reply(ALLIES, 'протест ход 10: кости не те\nконец'));
  await expectDone(table.mod('hold because of dispute 1'));
  await expectDone(
    table.mod(
      'rule 1: Upheld, and replayed.\nend\nmod rollback to 12 because of dispute 1\nmod release because it is settled',
    ),
  );
  await expectDone(table.mod('edit treasury.france += 3 because of dispute 1'));
  await slowly(6);

  await expectDone(table.mod('pause because the moderator travels'));
  await table.tick('50d');
  await expectDone(table.mod('resume because she is back\nmod set review on because of the comet'));
  await slowly(1);
  await expectDone(
    table.mod('event A comet\nend\nmod release because it is written\nmod set review off because once is enough'),
  );
  await slowly(2);
  expect(table.show().deadline).toMatch(/T19:00/);

  table.isMailboxDown = true;
  await table.tick('1h');
  table.isMailboxDown = false;
  await table.tick('9d');
  await expectDone(table.signed(AUSTRIA, 'resign'));
  await expectDone(table.mod('replace austria heir@example.org because Austria resigned'));
  seat('heir@example.org', passwordIn(table.lastTo('heir@example.org')));
  await expectDone(table.signed(GERMANY, 'new address berlin@example.org'));
  await expectDone(table.reply('berlin@example.org', 'confirm'));
  seat('berlin@example.org', germany.password);
  await expectDone(
    table.mod('set missed bot because turns were lost\nmod observer remove friend@example.org because he asked'),
  );
  await table.tick('10d');
  await expectDone(table.mod('force because we are behind'));
  await slowly(8);

  for (const player of ['heir@example.org', 'berlin@example.org', ALLIES])
    await expectDone(table.signed(player, 'draw'));
  expect(table.show().status).toBe('finished');
  expect(table.lastTo(MODERATOR).flat).toContain('agreed draw');
  expect(between(started, table.now)).toBeGreaterThan(100 * DAY);
  for (const head of [heads[0], heads[12], heads.at(-1)])
    expect(await table.verify({ head })).toMatchObject({ ok: true });
  expect((await table.verify()).checked.replayed).toBe(table.audit().resolutions.length + 1);
});
