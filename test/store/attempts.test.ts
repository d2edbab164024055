import { spawnSync } from 'node:child_process';
import { readdirSync, utimesSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { expect, onTestFinished, test } from 'vitest';
import { sha256 } from '../../src/dice/protocol.ts';
import { Attempts, WorkAbandoned } from '../../src/store/attempts.ts';
import { scratchFolder } from '../support/command.ts';
import { AUSTRIA, FIRST_TURN, MODERATOR, Table } from '../support/table.ts';

const DEAD = spawnSync(process.execPath, ['--version']).pid;
const ALIVE = process.ppid;

/** Leaves what a process leaves while it makes so many attempts. */
function leave(folder, name, count, pid = DEAD) {
  const files = Array.from({ length: count }, (_, index) => join(folder, `${name}.${pid}.${index}`));
  for (const file of files) writeFileSync(file, '');
  return files;
}

function fresh(longest = 60_000) {
  const { path, remove } = scratchFolder();
  onTestFinished(remove);
  return {
    path,
    attempts: new Attempts(path, longest),
    held: () => readdirSync(path).map((name) => name.split('.')[0]),
  };
}

test('an attempt is on disk while it lasts, and leaves nothing', () => {
  const { attempts, held } = fresh();
  expect(attempts.run('a', held)).toEqual(['a']);
  expect(held()).toEqual([]);
});

test('after two deaths work is given up, and can then be tried afresh', () => {
  const { path, attempts } = fresh();
  leave(path, 'a', 2);
  expect(attempts.run('ab', () => 'other work')).toBe('other work');
  expect(() => attempts.run('a', () => 'done')).toThrow(WorkAbandoned);
  expect(attempts.run('a', () => 'done')).toBe('done');
});

test("another process's attempts count only once they have hung", () => {
  const { path, attempts } = fresh();
  const files = leave(path, 'a', 3, ALIVE);
  expect(attempts.run('a', () => 'done')).toBe('done');
  for (const file of files) utimesSync(file, 0, 0);
  expect(() => attempts.run('a', () => 'done')).toThrow(WorkAbandoned);
});

test('once kills are known to come from outside, it takes five deaths', () => {
  const { path, attempts } = fresh();
  leave(path, 'innocent', 1);
  attempts.run('innocent', () => {});
  leave(path, 'unlucky', 4);
  leave(path, 'poison', 5);
  expect(attempts.run('unlucky', () => 'done')).toBe('done');
  expect(() => attempts.run('poison', () => 'done')).toThrow('tried 5 times');
});

test('a death would be counted against one piece of work only', async () => {
  const { attempts, held } = fresh();
  const seen = await Promise.all([
    attempts.runAsync('a', async () => [attempts.run('c', held), await Promise.resolve().then(held)]),
    attempts.runAsync('b', async () => held()),
  ]);
  expect(seen).toEqual([[['c'], ['a']], ['b']]);
});

test('a mail that killed its parser twice is kept as a file, and its sender and moderator are told', async () => {
  const table = await Table.open();
  const source = table.compose(AUSTRIA, `password swordfish\n${FIRST_TURN}`);
  leave(join(table.folder, 'attempts'), `source-${sha256(source)}`, 2);
  expect((await table.deliver(source)).map(({ to, subject }) => [to, subject])).toEqual([
    [AUSTRIA, 'A mail could not be handled'],
    [MODERATOR, 'A mail could not be handled'],
  ]);
  expect(readdirSync(join(table.folder, 'mail', 'set-aside'))).toHaveLength(1);
  await table.deliver(source);
  expect(table.show().resolutions).toBe(1);
});
