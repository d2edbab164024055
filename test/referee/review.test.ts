import { expect, test } from 'vitest';
import { phrase } from '../../src/base/phrase.ts';
import { findPublicGame, publishedAudit } from '../../src/referee/notify/public-game.ts';
import { readerOf, voiceOf } from '../../src/referee/notify/readers.ts';
import { loadRules } from '../../src/rule-sets/load.ts';
import { ALLIES, ALPHA, AUSTRIA, FIRST_TURN, MODERATOR, Table } from '../support/table.ts';

/** Austria's turn and a bot's for Russia are held, and Germany is due next. */
async function twoHeldTurns() {
  const players = [ALPHA.players[0], { ...ALPHA.players[2], seats: ['germany', 'france', 'britain', 'italy', 'usa'] }];
  const table = await Table.open({ ...ALPHA, players, bots: ['russia', 'ottoman'], review: true, public: true });
  await table.signed(AUSTRIA, FIRST_TURN);
  const mark = table.sent.length;
  const toPlayers = () => table.sent.slice(mark).filter(({ to }) => to !== MODERATOR);
  return { table, toPlayers };
}

const publicTurns = (table) => table.look(publishedAudit).ledger.filter(({ type }) => /resolution|edit/.test(type));

test('a rollback and an edit wait for the release, and lose no added text', async () => {
  const { table, toPlayers } = await twoHeldTurns();
  const before = findPublicGame(table.home, 'alpha');
  await table.mod('event A comet\nend\nmod rollback because the bot erred');
  await table.mod('edit spaces.serbia.units.austria.infantry += 1 because one was missed');
  expect((await table.mod('end because I am tired')).flat).toContain('would send them out');
  expect(toPlayers()).toEqual([]);
  expect(findPublicGame(table.home, 'alpha')).toEqual(before);
  expect(publicTurns(table)).toHaveLength(1);

  await table.mod('release because it is mended');
  expect(toPlayers()[0].flat).toMatch(/RESULTS OF TURN 1.*voids turn 2.*one was missed.*A comet/);
  expect(await table.verify()).toMatchObject({ ok: true });
});

test('with every held turn voided, an added text still waits, and the voided dice with it', async () => {
  const { table, toPlayers } = await twoHeldTurns();
  await table.mod('chronicle The Tsar sulks.\nend\nmod rollback to 0 because of a slip');
  expect([toPlayers(), publicTurns(table).length]).toEqual([[], 1]);
  await table.mod('release because we start again');
  expect(table.lastTo(AUSTRIA).flat).toMatch(/voids turns 1, 2.*The Tsar sulks/);
  expect(table.show().deadline).not.toBeNull();
});

test('a rollback that leaves nothing to release ends the review', async () => {
  const { table } = await twoHeldTurns();
  expect((await table.mod('rollback to 0 because of a slip\ncheck')).flat).toContain('The review ends');
  await table.mod('rollback to 0 because of a slip');
  expect(table.lastTo(AUSTRIA).flat).toContain('voids turns 1, 2');
  expect(table.lastTo(AUSTRIA).flat).not.toMatch(/Results of turn|Serbia takes/i);
});

test('added text is corrected or removed, and only what is released is on record', async () => {
  const { table, toPlayers } = await twoHeldTurns();
  await table.mod('event A commet\nend\nmod chronicle A rude remark\nend');
  expect((await table.mod('retract 3')).flat).toContain('from 1 to 2');
  await table.mod('amend 1: A comet\nend\nmod retract 2');
  expect((await table.mod('who')).flat).toMatch(/Text 1, a world event:\W+A comet/);
  await table.mod('release because it reads well');
  const seen = JSON.stringify([toPlayers().map(({ flat }) => flat), table.audit()]);
  expect(seen).not.toMatch(/commet|rude/);
  expect(toPlayers()[0].flat).toContain('A comet');
  expect(table.audit().moderation.map(({ act }) => act)).toEqual(['release', 'event']);
  expect((await table.mod('retract 1')).flat).toContain('No report waits');
});

test("neither an answer to orders nor a newcomer's welcome tells who is due", async () => {
  const { table } = await twoHeldTurns();
  for (const orders of ['seat germany\nlose art, inf', 'seat germany\nbuy 1 inf', 'buy 1 inf']) {
    expect((await table.signed(ALLIES, orders)).flat).toContain('with the moderator');
  }
  const sample = voiceOf(readerOf(table.home, 'alpha', {})).say(phrase('table.sample'));
  expect(table.mailTo(AUSTRIA)[0].flat).toContain(sample);
  await table.mod('replace germany heir@example.org because of a gap');
  expect(table.lastTo('heir@example.org').flat).not.toContain(sample);
});

test('a new moderator gets the report that waits', async () => {
  const { table } = await twoHeldTurns();
  await table.mod('event A comet\nend\nmod handover next@example.org because I am moving');
  expect(table.lastTo('next@example.org').flat).toMatch(/held for your review.*A comet/);
});

const standingOf = (table, seat) => table.look(({ rules, position }) => rules.standingOrders(position, seat));

test.each(['release because it is read', 'rollback to 0 because of a slip'])(
  'standing orders wait for the end of the review: %s',
  async (act) => {
    const { table } = await twoHeldTurns();
    await table.signed(ALLIES, 'check\nseat italy\nlose art, inf');
    expect((await table.signed(ALLIES, 'seat france\nlose art, inf')).flat).toContain('take effect with the release');
    expect(standingOf(table, 'france')).toEqual([]);
    await table.mod(act);
    expect([standingOf(table, 'france'), standingOf(table, 'italy')]).toEqual([['lose art, inf'], []]);
    expect(await table.verify()).toMatchObject({ ok: true });
  },
);

test('an answer to orders is the same whatever the review holds, and what no longer fits is named after it', async () => {
  const { seats } = loadRules('melchior');
  const players = [{ ...ALPHA.players[0], seats: [seats[0]] }];
  const table = await Table.open({ ...ALPHA, rules: 'melchior', players, bots: seats.slice(1), review: true });
  await table.signed(AUSTRIA, 'pass');
  const [army] = Object.keys(table.show().position.armies).filter((id) => id.startsWith(seats[0]));
  const orders = `retreat army ${army.split('-')[1]} anywhere`;
  const before = (await table.signed(AUSTRIA, `check\n${orders}`)).text;
  await table.mod(`edit armies.${army} = because it has melted away`);
  expect(table.show().position.armies[army]).toBeUndefined();
  expect((await table.signed(AUSTRIA, `check\n${orders}`)).text).toBe(before);

  expect((await table.signed(AUSTRIA, orders)).flat).toContain('take effect with the release');
  await table.mod('release because it is read');
  expect(table.lastTo(AUSTRIA).flat).toContain("don't fit the position");
});

test('a report that is released in a pause says that the clock is stopped', async () => {
  const { table } = await twoHeldTurns();
  await table.mod('pause because of a holiday\nmod release because it is read');
  expect(table.lastTo(ALLIES).flat).toMatch(/Your move.*its clock is stopped/);
  expect(table.lastTo(ALLIES).flat).not.toContain('There is no deadline');
});
