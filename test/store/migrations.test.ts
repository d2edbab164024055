import { existsSync, mkdtempSync, readFileSync, rmSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { expect, onTestFinished, test } from 'vitest';
import { MIGRATIONS } from '../../migrations/index.ts';
import { tryLock } from '../../src/store/lock.ts';
import { connect } from '../../src/store/sqlite.ts';
import { Store } from '../../src/store/store.ts';
import { Table } from '../support/table.ts';

function folder() {
  const path = mkdtempSync(join(tmpdir(), 'referee-'));
  onTestFinished(() => rmSync(path, { recursive: true }));
  return path;
}

const addTable = (db) => db.schema.createTable('later').addColumn('id', 'integer').execute();
const LATER = { ...MIGRATIONS, '9999-later': { up: addTable } };

async function oldDatabase() {
  const home = folder();
  const file = join(home, 'referee.sqlite');
  const store = await Store.open(file);
  store.notes.set('bookmark', 'kept');
  store.close();
  return { home, file };
}

test('a backup is taken before a migration', async () => {
  const { home, file } = await oldDatabase();
  expect(existsSync(join(home, 'backups'))).toBe(false);
  (await Store.open(file, LATER)).close();
  const backup = await Store.open(join(home, 'backups', `before-migration-${Object.keys(LATER).length}.sqlite`));
  expect(backup.notes.get('bookmark')).toBe('kept');
  backup.close();
});

test('a migration that fails leaves the database as it was', async () => {
  const { file } = await oldDatabase();
  const failing = {
    ...MIGRATIONS,
    '9999-later': { up: (db) => addTable(db).then(() => Promise.reject(new Error('halfway'))) },
  };
  await expect(Store.open(file, failing)).rejects.toThrow('halfway');
  const store = await Store.open(file, LATER);
  expect(store.notes.get('bookmark')).toBe('kept');
  store.close();
});

test('a database from a newer version is refused untouched', async () => {
  const { file } = await oldDatabase();
  (await Store.open(file, LATER)).close();
  const bytes = readFileSync(file);
  await expect(Store.open(file)).rejects.toThrow('newer pbem-referee');
  expect(readFileSync(file).equals(bytes)).toBe(true);
});

test('the ledger takes no change and no deletion', async () => {
  const table = await Table.open();
  const connection = connect(join(table.folder, 'referee.sqlite'));
  expect(connection.pragma('journal_mode', { simple: true })).toBe('wal');
  expect(() => connection.exec("update ledger set entry = '{}'")).toThrow('append-only');
  expect(() => connection.exec('delete from ledger')).toThrow('append-only');
  connection.close();
});

test('a lock has one holder at a time', () => {
  const file = join(folder(), 'send.lock');
  const lock = tryLock(file);
  expect(tryLock(file)).toBeUndefined();
  lock.release();
  const again = tryLock(file);
  expect(again).toBeDefined();
  again.release();
});
