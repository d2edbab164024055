import { expect, onTestFinished, test } from 'vitest';
import { unregisterRuleSet } from '../../src/rule-sets/registry.ts';
import { FORD } from '../support/ford.ts';
import { ALPHA, Table } from '../support/table.ts';

const [NORTH, SOUTH] = ['north@example.org', 'south@example.org'];

test('a host loads The Ford from referee.yaml, and it is played by mail to its end', async () => {
  onTestFinished(() => unregisterRuleSet('ford'));
  const players = [
    { email: NORTH, seats: ['north'], password: 'pine-tree' },
    { email: SOUTH, seats: ['south'], password: 'palm-tree', language: 'ru' },
  ];
  const table = await Table.open({ ...ALPHA, rules: 'ford', players }, { ruleSets: [FORD], maps: true });
  await table.reply(NORTH, 'send 8 to Reedford');
  await table.reply(SOUTH, 'уступать 3\nпослать 2 роты на брод');
  expect(table.lastTo(NORTH).flat).toMatch(/North takes Reedford|Reedford falls to North/);
  expect(table.lastTo(SOUTH).flat).toMatch(/Север занимает Ридфорд|Ридфорд достаётся Северу/);
  expect(JSON.stringify(table.audit().ledger)).toContain('уступать 3');

  await table.play(2);
  expect(table.audit().ledger.at(-1).fields.how).toBe('rules');
  expect(await table.verify()).toMatchObject({ ok: true, checked: { replayed: 4 } });

  await table.mod('rollback because of a slip');
  await table.play(1);
  expect(await table.verify()).toMatchObject({ ok: true, checked: { replayed: 5 } });
  expect(table.audit().gameSecrets).toHaveLength(2);
});
