/** One mail may ask for only so much work. The bench's row `costly-mail` shows what that costs. */

import { describe, expect, test, vi } from 'vitest';
import { handleNextMail, storeMail } from '../../src/referee/channels/mail/incoming/intake.ts';
import { loadRules } from '../../src/rule-sets/load.ts';
import { ALPHA, AUSTRIA, FIRST_TURN, GERMANY, MODERATOR, Table } from '../support/table.ts';

const lines = (count, make) => Array.from({ length: count }, (_, index) => make(index + 1)).join('\n');
const TALK = 'Well then, the weather here has been dreadful all week, as usual. '.repeat(10);

describe('questions', () => {
  const players = [{ email: AUSTRIA, seats: loadRules('aa1940').seats, password: 'swordfish' }];
  const open = () => Table.open({ ...ALPHA, rules: 'aa1940', players });

  test('past the budget are named and left, and the orders beside them go in', async () => {
    const table = await open();
    const answer = await table.reply(AUSTRIA, `${lines(45, (k) => `odds ${50 + k} inf vs 80 inf`)}\npass`);
    const [answered, left] = answer.flat.split('these questions were not answered');
    expect(answered).toContain('51 inf');
    expect(left).toContain('odds 95 inf vs 80 inf');
    expect(left.match(/odds \d+ inf/g).length).toBeGreaterThan(30);
    expect(table.show().resolutions).toBe(1);
  });

  test('of the usual size are all answered', async () => {
    const answer = await (await open()).reply(
      AUSTRIA,
      lines(40, (k) => `odds ${k} inf, 2 art vs 6 inf`),
    );
    expect(answer.flat).toContain('40 inf, 2 art');
    expect(answer.flat).not.toContain('not answered');
  });
});

test('a report with maps, odds and the forecast of a check fit in one mail', async () => {
  const table = await Table.open();
  const source = table.compose(AUSTRIA, `password swordfish\ncheck\nstatus\nodds 10 inf vs 6 inf\n${FIRST_TURN}`);
  await storeMail(table.home, { source, origin: 'a test' });
  // The maps are paid for, and then not drawn.
  handleNextMail({ ...table.home, config: { ...table.home.config, maps: true } });
  await table.flush();
  const answer = table.lastTo(AUSTRIA);
  expect(answer.flat).toContain('10 inf');
  expect(answer.flat).not.toContain('only so much work');
});

test('a mail that is past the budget is refused whole, so no turn resolves with a line unread', async () => {
  const table = await Table.open();
  const caused = await table.deliver(
    table.compose(AUSTRIA, `password swordfish\nroll 1d6 for luck\n${FIRST_TURN}\n${lines(600, (k) => TALK + k)}`),
  );
  expect(caused).toHaveLength(1);
  expect(caused[0].flat).toMatch(/more work than one mail may. The referee stopped at "Well then/);
  expect(table.show()).toMatchObject({ resolutions: 0, submitted: [] });
});

test('long orders fit, with standing orders, talk and a doubt, and each line is read once', async () => {
  const table = await Table.open();
  const readLine = vi.spyOn(
    table.look((game) => game.rules),
    'readLine',
  );
  const orders = [lines(60, (k) => `lose art # ${k}`), FIRST_TURN, lines(40, (k) => TALK + k), 'just a draft'];
  expect((await table.reply(AUSTRIA, orders.join('\n'))).flat).toContain('confirm');
  expect(readLine.mock.calls.filter(([text]) => text === `${TALK}1`)).toHaveLength(1);
  readLine.mockRestore();
  await table.reply(AUSTRIA, 'confirm');
  expect(table.show().resolutions).toBe(1);
});

test('a pasted turn of 80 loose lines and 200 of dice fits, and 1,900 loose lines do not', async () => {
  const table = await Table.open();
  const loose = (count) => lines(count, (k) => `${k} infantry and 1 artillery moved from Budapest to Serbia`);
  const dice = lines(200, (k) => `Austrians roll dice for ${k} infantry, 2 artilleries in Serbia, round 1 : 5/14 hits`);
  const answerTo = async (text) => (await table.reply(AUSTRIA, `check\n${text}`)).flat;
  expect(await answerTo(`${loose(80)}\n${dice}`)).not.toContain('more work than one mail may');
  expect(await answerTo(loose(1900))).toContain('more work than one mail may');
});

test("a moderator's acts stop at the budget too", async () => {
  const table = await Table.open();
  await table.play(1);
  const answer = await table.mod(
    lines(45, (k) => `edit treasury.austria += 1 because of ${k}`).replaceAll('\n', '\nmod '),
  );
  expect(answer.flat).toContain('more work than one mail may');
  expect(table.audit().ledger.filter(({ type }) => type === 'edit')).toEqual([]);
});

describe('outsiders', () => {
  const caused = (table, from, text) => table.deliver(table.compose(from, text)).then((all) => all.map(({ to }) => to));

  test("a player's mail reaches one at most", async () => {
    const table = await Table.open();
    const moves = (count) => `password swordfish\n${lines(count, (k) => `new address outsider${k}@example.org`)}`;
    expect(await caused(table, AUSTRIA, moves(50))).toEqual([AUSTRIA]);
    expect(table.lastTo(AUSTRIA).flat).toContain('at most 1 new address, and "new address outsider2@example.org"');
    expect((await caused(table, AUSTRIA, moves(1))).sort()).toEqual([AUSTRIA, 'outsider1@example.org']);
  });

  test('the refusal does not tell whether an address plays', async () => {
    const table = await Table.open();
    const answer = await table.signed(AUSTRIA, `new address ${GERMANY}\nnew address mine@example.org`);
    expect(answer.flat).toContain('at most 1 new address');
  });

  test("a moderator's reaches ten", async () => {
    const table = await Table.open();
    const invite = (count) =>
      `password gm-secret\n${lines(count, (k) => `mod observer add o${k}@example.org because asked`)}`;
    expect(await caused(table, MODERATOR, invite(11))).toEqual([MODERATOR]);
    expect((await caused(table, MODERATOR, invite(10))).filter((to) => /^o\d/.test(to))).toHaveLength(10);
  });
});
