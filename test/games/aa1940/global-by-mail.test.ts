import { expect, test } from 'vitest';
import { Table } from '../../support/table.ts';

const [axis, west, east] = ['axis', 'west', 'east'].map((name) => `${name}@example.org`);

const ATTACK = `seat germany
buy 4 inf, 2 art

Here goes.
move 1 bb from sz113 to sz110
move 2 ftr, 2 tac from Western Germany to sz110
raid 2 bomber from Germany to London
move 4 inf, 2 art, 3 tank from Holland to France
ask in France`;

test('a round of Global by mail has a bid, a scramble and a retreat, and its record verifies', async () => {
  const table = await Table.open({
    id: 'world',
    rules: 'aa1940',
    options: { board: 'global', bid: 9 },
    moderator: { email: 'gm@example.org', password: 'gm-secret' },
    deadline: '3d',
    players: [
      { email: axis, seats: ['germany', 'japan', 'italy'], password: 'fall-gelb' },
      { email: west, seats: ['britain', 'anzac', 'france'], password: 'dynamo-1940' },
      { email: east, seats: ['ussr', 'usa', 'china'], password: 'katyusha', language: 'ru' },
    ],
  });
  const position = () => table.show().position;

  await table.signed(west, 'seat britain\nbid 1 sub in sz98 for britain\nbid 1 inf in Egypt for britain');
  expect(position().spaces.sz98.units.britain.submarine).toBe(1);
  await table.signed(west, 'seat britain\nscramble 2 from Gibraltar against at most 7');
  await table.signed(west, 'seat france\nscramble none\nintercept none');

  await table.signed(axis, `check\n${ATTACK}`);
  expect(table.lastTo(axis).flat).toMatch(
    /If the defenders scramble all that they can, which is 3 fighters, the attacker wins/,
  );
  await table.signed(axis, ATTACK);
  expect(position().question).toEqual({ kind: 'defence', seats: ['britain'] });
  const question = table.lastTo(west).flat;
  expect(question).toMatch(/"scramble 2 from United Kingdom to sz110".*"intercept 2 in United Kingdom"/);
  expect(question).toMatch(/With none: the attacker wins \d+.*With 2 fighters: the attacker wins \d+/);

  await table.signed(west, 'seat britain\nscramble 2 fighters');
  expect(position().question).toEqual({ kind: 'retreat', seats: ['germany'], place: 'france' });
  expect(table.lastTo(axis).flat).toMatch(/If you fight on to the end.*The dice so far.*Round 1: Germany \d/);

  await table.signed(axis, 'retreat');
  expect(position()).toMatchObject({ phase: 'noncombat', spaces: { france: { owner: 'france' } } });
  expect(position().spaces['holland-belgium'].spent.tank).toBeGreaterThan(0);

  const seenByAxis = table.mailTo(axis).map((mail) => mail.flat);
  table.isQuiet = true;
  while (position().round === 1) await table.play(1);
  expect(await table.verify()).toMatchObject({ ok: true });
  // A standing order that settled nothing stays secret.
  expect(JSON.stringify([seenByAxis, table.audit()])).not.toContain('against at most 7');
}, 240_000);
