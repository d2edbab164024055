import { expect, test } from 'vitest';
import { loadRules } from '../../src/files/rule-sets.ts';
import { BUILT_IN_RULE_SETS } from '../../src/rules/registry.ts';
import { ALPHA, AUSTRIA, Table } from '../support/table.ts';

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
