import { join } from 'node:path';
import { expect, onTestFinished, test } from 'vitest';
import { Store } from '../../src/store/store.ts';
import { scratchFolder } from '../support/command.ts';

const ANN = { address: 'ann@example.org', hard: 1, at: 'then', diagnostic: 'no such user' };
const BOB = { address: 'bob@example.org', hard: 0, at: 'now', diagnostic: 'full' };

async function withTwoRows() {
  const { path, remove } = scratchFolder();
  const store = await Store.open(join(path, 'referee.sqlite'));
  onTestFinished(() => {
    store.close();
    remove();
  });
  store.bounces.insert(BOB);
  store.bounces.insert(ANN);
  return store.bounces;
}

test('a query that was built once takes the values of each call', async () => {
  const table = await withTwoRows();
  expect([table.find(ANN.address), table.find(BOB.address), table.find('nobody')]).toEqual([ANN, BOB, undefined]);
  expect([table.where('hard', 0), table.where('at', 'then')]).toEqual([[BOB], [ANN]]);
  table.remove(ANN.address);
  expect(table.all()).toEqual([BOB]);
});

test('an update writes the columns that it is given, in whatever order, and no others', async () => {
  const table = await withTwoRows();
  table.update(ANN.address, { at: 'a', diagnostic: 'b' });
  table.update(BOB.address, { diagnostic: 'c', at: 'd' });
  table.update(BOB.address, { diagnostic: undefined, hard: 1 });
  expect(table.all()).toEqual([
    { ...ANN, at: 'a', diagnostic: 'b' },
    { ...BOB, at: 'd', diagnostic: 'c', hard: 1 },
  ]);
});

test('text that looks like a stand-in stays text', async () => {
  const table = await withTwoRows();
  table.replace({ ...ANN, diagnostic: '\0address' });
  expect(table.find(ANN.address).diagnostic).toBe('\0address');
});
