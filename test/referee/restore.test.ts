import { readdirSync, rmSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { expect, test } from 'vitest';
import { resolutionSecret } from '../../src/dice/protocol.ts';
import { openHome } from '../../src/referee/game/home.ts';
import { replaceKey } from '../../src/referee/play/setup/new-key.ts';
import { restore } from '../../src/referee/play/setup/restore.ts';
import { ALLIES, ALPHA, AUSTRIA, FIRST_TURN, Table } from '../support/table.ts';

async function backedUpAndPlayedOn() {
  const table = await Table.open();
  await table.play(1);
  const backup = join(table.folder, 'backup.sqlite');
  await table.home.store.backUp(backup);
  await table.play(3);
  return { table, backup, revealed: table.audit().resolutions.map(({ secret }) => secret) };
}

async function restoreInto(table, backup) {
  const { home } = await restore(table.folder, backup, table.options);
  table.home.store.close();
  table.home = home;
  await table.flush();
}

async function playOn(table) {
  expect(table.show()).toMatchObject({ status: 'paused', resolutions: 1, due: ['russia'] });
  expect(table.lastTo(AUSTRIA).flat).toContain('restored from a backup');
  await table.mod('resume because all is well');
  await table.play(2);
  expect(await table.verify()).toMatchObject({ ok: true });
  return table.audit().resolutions.slice(1);
}

test('a restore pauses the game, tells its players, and skips every number used since', async () => {
  const { table, backup } = await backedUpAndPlayedOn();
  await table.create({ ...ALPHA, id: 'beta' });
  table.file = ALPHA;
  await restoreInto(table, backup);
  expect((await playOn(table)).map(({ n }) => n)).toEqual([6, 7]);
  expect(table.home.store.games.ids('active')).toContain('beta');
});

test('a game secret that was revealed since the backup is not used again', async () => {
  const { table, backup } = await backedUpAndPlayedOn();
  await table.mod('end because it is over');
  const gameSecret = table.look((game) => game.gameSecret);
  await restoreInto(table, backup);
  for (const { n, secret } of await playOn(table)) expect(secret).not.toBe(resolutionSecret(gameSecret, n));
});

test.each(['lost', 'damaged'])('with the database %s, it assumes the worst', async (fate) => {
  const { table, backup, revealed } = await backedUpAndPlayedOn();
  const gameSecret = table.look((game) => game.gameSecret);
  table.home.store.close();
  if (fate === 'lost') rmSync(join(table.folder, 'referee.sqlite'));
  else
    writeFileSync(
      join(table.folder, 'referee.sqlite'),
      'not a database, and long enough to be read as none'.repeat(100),
    );
  await restoreInto(table, backup);
  for (const { n, secret } of await playOn(table)) {
    expect(n).toBeGreaterThan(1000);
    expect([...revealed, resolutionSecret(gameSecret, n)]).not.toContain(secret);
  }
  expect(new Set(table.sent.map((mail) => mail.serial)).size).toBe(table.sent.length);
});

test('a finished game that was reopened since the backup reuses no number either', async () => {
  const table = await Table.open();
  await table.play(2);
  await table.mod('end because it is over');
  const backup = join(table.folder, 'backup.sqlite');
  await table.home.store.backUp(backup);
  await table.mod('rollback because it is not');
  await table.play(2);
  const { turn } = table.show();
  await restoreInto(table, backup);
  await table.mod('rollback because it still is not');
  expect(table.show().turn).toBeGreaterThan(turn);
  await table.play(1);
  expect(await table.verify()).toMatchObject({ ok: true });
});

test('a token from before a restore proves nothing after it', async () => {
  const { table, backup } = await backedUpAndPlayedOn();
  const old = table.lastTo(AUSTRIA);
  await restoreInto(table, backup);
  expect((await table.send(AUSTRIA, 'status', { replyTo: old })).flat).toContain('no longer serves');
});

test('a file that is no backup changes nothing', async () => {
  const table = await Table.open();
  const files = readdirSync(table.folder);
  await expect(restore(table.folder, join(table.folder, 'referee.yaml'))).rejects.toThrow('not a whole backup');
  expect(readdirSync(table.folder)).toEqual(files);
});

test('a lost key is named, and a new one mails everyone a password', async () => {
  const table = await Table.open();
  table.home.store.close();
  rmSync(join(table.folder, 'referee.key'));
  await expect(openHome(table.folder)).rejects.toThrow('referee new-key');
  table.home = await replaceKey(table.folder, table.options);
  await table.flush();
  const [, password] = /password ([a-z]{6}-[a-z-]+)/.exec(table.lastTo(AUSTRIA).text);
  expect((await table.signed(ALLIES, 'status')).flat).toContain('password is wrong');
  await table.send(AUSTRIA, `password ${password}\n${FIRST_TURN}`);
  expect(table.show().resolutions).toBe(1);
});
