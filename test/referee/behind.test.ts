/** A database that is behind, by whatever road, goes through a restore by itself. */

import { copyFileSync, cpSync, existsSync, readFileSync, rmSync, statSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { describe, expect, onTestFinished, test } from 'vitest';
import { openHome } from '../../src/referee/game/home.ts';
import { replaceKey } from '../../src/referee/play/setup/new-key.ts';
import { connect } from '../../src/store/sqlite.ts';
import { backUp, reopen } from '../support/backups.ts';
import { referee, scratchFolder } from '../support/command.ts';
import { ALPHA, AUSTRIA, FIRST_TURN, GERMANY, Table } from '../support/table.ts';

const secretsOf = (table) => table.audit().ledger.flatMap(({ fields }) => fields.secret ?? []);
const restores = (table) => table.audit().ledger.filter(({ type }) => type === 'restore').length;

/** Plays a turn and a free roll, and gives the secrets that they reveal. */
async function reveal(table) {
  const before = secretsOf(table).length;
  await table.play(1);
  await table.signed(AUSTRIA, 'roll 2d6 for "the weather"');
  return secretsOf(table).slice(before);
}

async function expectFreshDice(table, revealed) {
  await table.tick();
  expect([table.show().status, restores(table)]).toEqual(['paused', 1]);
  await table.mod('resume because all is well');
  const fresh = await reveal(table);
  expect(fresh).toHaveLength(2);
  for (const secret of fresh) expect(revealed).not.toContain(secret);
  expect((await table.verify()).status).toBe('verified');
  expect(new Set(table.sent.map((mail) => mail.serial)).size).toBe(table.sent.length);

  await reopen(table, () => {});
  await table.tick();
  expect([table.show().status, restores(table)]).toEqual(['active', 1]);
}

async function snapshotOf(table) {
  const { path: snapshot, remove } = scratchFolder();
  onTestFinished(remove);
  await reopen(table, () => cpSync(table.folder, snapshot, { recursive: true }));
  return () =>
    reopen(table, () => {
      rmSync(table.folder, { recursive: true });
      cpSync(snapshot, table.folder, { recursive: true });
    });
}

describe('no revealed secret is used again', () => {
  test.each(['with', 'without'])('from a backup copied over the database, %s the mark', async (mark) => {
    const table = await Table.open();
    const backup = await backUp(table);
    const revealed = await reveal(table);
    await reopen(table, (database) => {
      copyFileSync(backup, database);
      if (mark === 'without') rmSync(join(table.folder, 'referee.mark'));
    });
    await expectFreshDice(table, revealed);
  });

  test('from a backup copied over a database whose log a crash left behind', async () => {
    const table = await Table.open();
    const backup = await backUp(table);
    const revealed = await reveal(table);
    const log = readFileSync(join(table.folder, 'referee.sqlite-wal'));
    await reopen(table, (database) => {
      copyFileSync(backup, database);
      writeFileSync(`${database}-wal`, log);
    });
    expect([table.home.store.damage(), table.show().resolutions]).toEqual([[], 0]);
    await expectFreshDice(table, revealed);
  });

  test('from a plain copy of the database', async () => {
    const table = await Table.open();
    await reopen(table, (database) => copyFileSync(database, `${database}.copy`));
    const revealed = await reveal(table);
    await reopen(table, (database) => copyFileSync(`${database}.copy`, database));
    await expectFreshDice(table, revealed);
  });

  test.each([
    ['a later turn', (table) => table.lastTo(AUSTRIA).messageId],
    [
      'a later turn, as 0.1.0 wrote its ids',
      (table) => table.lastTo(AUSTRIA).messageId.replace(/[0-9a-f]+@/, '0123456789ab@'),
    ],
  ])('from a snapshot of the whole home, once a reply comes to %s', async (_, idOf) => {
    const table = await Table.open();
    const putBack = await snapshotOf(table);
    const revealed = await reveal(table);
    const replyTo = idOf(table);
    await putBack();
    await table.send(AUSTRIA, `password swordfish\nturn 1\n${FIRST_TURN}\nsalt of my choosing`, { replyTo });
    await expectFreshDice(table, revealed);
  });

  test('nor in any other game, though the reply is only to a free roll of the same turn', async () => {
    const table = await Table.open({ ...ALPHA, id: 'beta' });
    const beta = table.file;
    await table.create(ALPHA);
    const putBack = await snapshotOf(table);
    table.file = beta;
    const answer = await table.signed(AUSTRIA, 'roll 2d6 for "the weather"');
    table.file = ALPHA;
    const revealed = await reveal(table);
    await putBack();
    await table.send(AUSTRIA, 'status', { replyTo: answer, subject: '[beta]' });
    await expectFreshDice(table, revealed);
  });
});

test('a made-up id stops nothing, and nor does a reply to a check or to a voided turn', async () => {
  const table = await Table.open();
  const checked = await table.signed(AUSTRIA, `check\n${FIRST_TURN}\nresign`);
  await table.play(1);
  const voided = table.lastTo(AUSTRIA);
  await table.mod('rollback because of a slip');
  const { messageId } = table.lastTo(AUSTRIA);
  const forged = [messageId.replace(/\.3\./, '.999.'), messageId.replace(/\.0000([0-9a-f]{24})@/, '.00ff$1@')];
  expect(forged).not.toContain(messageId);
  for (const replyTo of [checked, voided, ...forged]) await table.send(AUSTRIA, 'status', { replyTo });
  expect([table.show().status, restores(table)]).toEqual(['active', 0]);
});

test('mail that a backup still owed is not sent, and the first command shows the game restored', async () => {
  const table = await Table.open();
  table.refuse = () => ({ is: 'deferred', reason: 'not now' });
  await table.play(1);
  const backup = await backUp(table);
  table.refuse = undefined;
  table.home.store.close();
  copyFileSync(backup, join(table.folder, 'referee.sqlite'));
  const { stdout, stderr } = await referee(table.folder, ['game', 'show', 'alpha', '--json']);
  expect([JSON.parse(stdout).status, stderr]).toEqual(['paused', expect.stringContaining('the database is behind')]);
  await reopen(table, () => {});
  const mail = await table.tick('1d');
  expect(mail.filter(({ to }) => to === GERMANY).map(({ subject }) => subject)).toEqual([
    expect.stringContaining('restored'),
  ]);
});

test.each([
  ['missing', (database) => rmSync(database)],
  ['empty', (database) => writeFileSync(database, '')],
  ['blank', (database) => [rmSync(database), connect(database).exec('vacuum').close()]],
])('a database that is %s beside its key is an error, and stays one', async (fate, lose) => {
  const table = await Table.open();
  const key = readFileSync(join(table.folder, 'referee.key'), 'utf8');
  await expect(reopen(table, lose)).rejects.toThrow('referee restore');
  await expect(openHome(table.folder)).rejects.toThrow('referee restore');
  if (fate === 'blank') return;
  await expect(replaceKey(table.folder)).rejects.toThrow('referee restore');
  expect(readFileSync(join(table.folder, 'referee.key'), 'utf8')).toBe(key);
  const database = join(table.folder, 'referee.sqlite');
  expect(existsSync(database) && statSync(database).size).toBeFalsy();
});
