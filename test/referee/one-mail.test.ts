/** However many lines a mail has, each reader gets one mail of it. */

import { expect, test } from 'vitest';
import { ALLIES, ALPHA, AUSTRIA, FIRST_TURN, GERMANY, MODERATOR, Table } from '../support/table.ts';

const EVERYONE = [ALLIES, AUSTRIA, GERMANY, MODERATOR];
const lines = (count, make) => Array.from({ length: count }, (_, index) => make(index + 1)).join('\n');
const readersOf = (mails) => mails.map(({ to }) => to).sort();
const mailTo = (address, mails) => mails.find(({ to }) => to === address);

const fromAustria = (table, text) => table.deliver(table.compose(AUSTRIA, `password swordfish\n${text}`));
const fromModerator = (table, text) => table.deliver(table.compose(MODERATOR, `password gm-secret\n${text}`));

test('fifty rolls are one mail, which holds them all', async () => {
  const table = await Table.open();
  const caused = await fromAustria(
    table,
    lines(50, (k) => `roll 2d6 for lot ${k}`),
  );
  expect(readersOf(caused)).toEqual(EVERYONE);
  expect(mailTo(GERMANY, caused).subject).toMatch(/, and 49 more$/);
  expect(mailTo(GERMANY, caused).text.match(/^ +roll 2d6 for lot \d+$/gm)).toHaveLength(50);
  expect(await table.verify()).toMatchObject({ ok: true });
});

test('each reader gets only their own part', async () => {
  const table = await Table.open();
  const caused = await fromAustria(table, 'press germany: Hold the line\nend\npress all: Peace\nend\ngm: A question');
  expect(readersOf(caused)).toEqual(EVERYONE);
  const parts = (address) => mailTo(address, caused).text.match(/Hold the line|Peace|A question/g);
  expect([GERMANY, ALLIES, MODERATOR].map(parts)).toEqual([
    ['Hold the line', 'Peace'],
    ['Peace'],
    ['Peace', 'A question'],
  ]);
});

test('press that comes with a turn opens its report, whose token is for the next turn', async () => {
  const table = await Table.open();
  const caused = await fromAustria(table, `press all: Forward\nend\nroll 1d6 for luck\n${FIRST_TURN}`);
  expect(readersOf(caused)).toEqual(EVERYONE);
  expect(mailTo(ALLIES, caused).flat).toMatch(/Forward.*roll 1d6 for luck.*Serbia/);
  await table.reply(ALLIES, 'pass');
  expect(table.show().resolutions).toBe(2);
});

test('a call that was merged still holds the deadline back until it is sent', async () => {
  const table = await Table.open();
  table.refuse = ({ to }) => (to === ALLIES ? { is: 'deferred', reason: 'later' } : undefined);
  await fromAustria(table, `press all: Forward\nend\n${FIRST_TURN}`);
  expect(table.home.store.outbox.isCallUnsent('alpha', 2, ALLIES)).toBe(true);
});

test('anonymous press shares a mail with nothing that is signed', async () => {
  const table = await Table.open({ ...ALPHA, press: 'anonymous' });
  const whisper = (k) => `press anonymously germany: Whisper ${k}\nend`;
  const caused = await fromAustria(table, `${lines(3, whisper)}\n${lines(3, () => 'roll 1d6 for luck')}`);
  const [anonymous, signed, ...others] = caused.filter(({ to }) => to === GERMANY);
  expect(anonymous.text.match(/Whisper \d|Austria/g)).toEqual(['Whisper 1', 'Whisper 2', 'Whisper 3']);
  expect(signed.text).not.toContain('Whisper');
  expect(others).toEqual([]);
});

test('several rollbacks give one report, of the game as it is left', async () => {
  const table = await Table.open();
  await table.play(3);
  const caused = await fromModerator(
    table,
    lines(3, (k) => `mod rollback because of slip ${k}`),
  );
  expect(readersOf(caused)).toEqual(EVERYONE);
  expect(mailTo(AUSTRIA, caused).flat).toMatch(/slip 1.*slip 2.*slip 3/);
  await table.reply(AUSTRIA, FIRST_TURN);
  expect(table.show().resolutions).toBe(1);
});

test('a report and the files that were asked for with it are one mail', async () => {
  const table = await Table.open();
  const [answer, ...others] = await fromAustria(table, 'status\naudit json');
  expect(answer.attachments.map(({ filename }) => filename)).toEqual(['alpha-audit.json']);
  expect(others).toEqual([]);
});
