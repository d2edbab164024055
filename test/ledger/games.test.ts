import { expect, onTestFinished, test } from 'vitest';
import { seededDice, sha256 } from '../../src/dice/protocol.ts';
import { BUILT_IN_RULE_SETS } from '../../src/games/index.ts';
import { asLines, judgeLines } from '../../src/kit/submission/judge.ts';
import { roundTime } from '../../src/ledger/beacon.ts';
import { standingOrdersUsed } from '../../src/referee/play/turn/standing-used.ts';
import { loadRules } from '../../src/rule-sets/load.ts';
import { startRelay } from '../support/drand.ts';
import { ford, fordScenario } from '../support/ford.ts';
import { ALPHA, AUSTRIA, FIRST_TURN, GERMANY, Table } from '../support/table.ts';

test.each(BUILT_IN_RULE_SETS.map(({ id }) => id))('a game of %s verifies before and after its end', async (id) => {
  const [seat, ...bots] = loadRules(id).seats;
  const players = [{ email: AUSTRIA, seats: [seat], password: 'swordfish' }];
  const table = await Table.open({ ...ALPHA, rules: id, players, bots });
  table.isQuiet = true;
  await table.play(4);
  await table.mod('rollback because of a wrong ruling');
  await table.play(2);

  const running = await table.verify();
  expect(running.failure).toBeUndefined();
  expect(running.notes).toContain(`The scenario is the one that ships with ${id}.`);
  expect(running.notes.join()).toContain('A rollback voided turn');

  await table.mod('end because the test is over');
  const { failure, unchecked, checked } = await table.verify({ head: running.head });
  expect([failure, unchecked]).toEqual([undefined, []]);
  expect(checked.replayed).toBe(checked.resolutions);
  expect(checked.resolutions).toBeGreaterThan(6);
});

test('an edit, a salt line and a free roll verify, while an unused standing order stays closed', async () => {
  const table = await Table.open();
  table.isQuiet = true;
  await table.signed(GERMANY, 'seat germany\nlose art, inf in Berlin');
  await table.mod('edit treasury.austria += 5 because of a slip');
  await table.signed(AUSTRIA, 'lose art, inf\nsalt of the earth\nmove 12 inf, 2 art from Budapest to Serbia');
  await table.signed(GERMANY, 'Roll: 2 d6 - 3 for "a d8"');
  expect(await table.verify()).toMatchObject({ ok: true, checked: { replayed: 2, freeRolls: 1 } });
  expect(JSON.stringify(table.audit().ledger)).not.toContain('in Berlin');

  await table.mod('end because the test is over');
  expect(await table.verify()).toMatchObject({ ok: true, checked: { replayed: 2 } });
  expect(table.audit().moderation.map(({ act }) => act)).toEqual(['edit', 'end']);
});

test('a game that starts from a position has no turn 0', async () => {
  const position = { base: 'opening', turn: 'germany', standing: { france: ['lose art, inf'] } };
  const table = await Table.open({ ...ALPHA, position });
  table.isQuiet = true;
  await table.play(2);
  await table.mod('rollback to 0 because of a slip');
  await table.play(1);
  await table.mod('end because the test is over');
  expect(await table.verify()).toMatchObject({ ok: true, checked: { resolutions: 3, replayed: 3 } });
});

test('a turn that waited for the beacon verifies offline', async () => {
  const { url, close } = await startRelay();
  onTestFinished(close);
  const config = { beacon: { urls: [url], lead: '3m' } };
  const now = new Date(Date.parse(roundTime(123)) - 180_000).toISOString();
  const table = await Table.open({ ...ALPHA, beacon: true }, config, { now });
  table.isQuiet = true;
  await table.signed(AUSTRIA, FIRST_TURN);
  const locked = await table.verify();
  expect(locked).toMatchObject({ ok: true, checked: { beacons: 0 } });
  await table.tick('4m');
  expect(await table.verify({ head: locked.head })).toMatchObject({ ok: true, checked: { beacons: 1, replayed: 2 } });
});

test('a standing order that only makes the turn lawful counts as used, since the replay needs it', () => {
  const plain = ford.load(fordScenario, {});
  const refusals = (position) => (position.yields.north ? [] : [{ reason: { code: 'orders.not-due' } }]);
  const rules = { ...plain, check: (position) => ({ refusals: refusals(position), warnings: [] }) };
  const newDice = () => seededDice(sha256('any'));
  const lines = asLines(['yield 9', 'pass']);
  const { position: before, turn } = judgeLines(rules, rules.start(newDice()).position, 'north', lines);
  const submissions = { north: turn, south: [] };
  const resolved = { before, submissions, resolution: rules.resolve(before, submissions, newDice()), newDice };
  expect(standingOrdersUsed(plain, resolved)).toEqual([]);
  expect(standingOrdersUsed(rules, resolved)).toEqual([{ seat: 'north', text: 'yield 9' }]);
});
