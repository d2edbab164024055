/** Four games that release 0.1.0 left in mid-turn, each with `adjust` in its past. They go on under today's rules. */

import { cpSync } from 'node:fs';
import { expect, onTestFinished, test } from 'vitest';
import { shipped } from '../../../src/files/package-root.ts';
import { openHome } from '../../../src/referee/game/home.ts';
import { scratchFolder } from '../../support/command.ts';
import { MODERATOR, Table } from '../../support/table.ts';

const CP = 'kaiser@example.org';
const AP = 'entente@example.org';
const PEOPLE = {
  moderator: { email: MODERATOR, password: 'gm-secret' },
  players: [
    { email: CP, password: 'schlieffen' },
    { email: AP, password: 'plan-seventeen' },
  ],
};

test('games in progress go on, lasting events apply, and nothing is counted twice', async () => {
  const table = Object.assign(new Table(), { folder: scratchFolder().path, written: 1000 });
  cpSync(shipped('test', 'fixtures', '0.1.0', 'paths-of-glory-home'), table.folder, { recursive: true });
  table.home = await openHome(table.folder, table.options);
  onTestFinished(() => table.close());
  const turnTo = (id) => Object.assign(table, { file: { id, ...PEOPLE } });
  const position = () => table.show().position;
  await table.tick();

  // In turn 4, Lusitania, the winter's Blockade and Rathenau's RP were declared. The last two are counted at its end.
  turnTo('winter');
  expect(position()).toMatchObject({ vp: 9, ap: { standing: ['use ap06 at sedan'] } });
  await table.signed(CP, 'pass');
  await table.signed(AP, 'pass');
  expect([position().phase, position().vp, position().cp.rp]).toEqual(['replace', 8, { ge: 1 }]);
  expect((await table.signed(CP, 'report 2')).flat).toMatch(/Declared by the Allies: .1 VP \("Blockade"\)/);
  expect((await table.verify()).failure).toBeUndefined();

  // Brusilov's first combat, with its +1 declared, stopped for a question. The second had +1 and no trench under it.
  turnTo('combat');
  expect(position().action).toMatchObject({ card: 'ap46', attacks: [{ choices: ['use ap46'] }] });
  expect(position().action.combat.attack.modifiers).toEqual([{ source: 'declared', add: 1 }]);
  while (position().action) await table.signed(table.show().due[0] === 'cp' ? CP : AP, 'pass');
  const report = table.lastTo(CP).flat;
  expect(report.match(/With .*? the die counts as/g)).toEqual([
    'With declared +1 the die counts as',
    'With ap46 "Brusilov Offensive" +1 the die counts as',
  ]);
  expect(report).not.toContain('shifted');

  // A pass with the Blockade's VP was on file, held by `wait`.
  turnTo('on-file');
  expect(table.show().submitted).toEqual([]);
  expect(
    table.mailTo(AP).some(({ subject, flat }) => subject.includes('on-file') && flat.includes('suggest edit')),
  ).toBe(true);
  await table.signed(AP, 'pass\nready');
  expect(position()).toMatchObject({ turn: 5, vp: 9 });

  // Mata Hari had looked, and the operations were still to come.
  turnTo('spy');
  await table.signed(CP, 'move ge1 from aachen to essen');
  expect(position()).toMatchObject({ active: 'ap', spaces: { essen: { units: ['ge1'] } } });
}, 60_000);
