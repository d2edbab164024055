import { readdirSync, readFileSync } from 'node:fs';
import { expect, test } from 'vitest';
import { digestOf } from '../../src/dice/protocol.ts';
import { shipped } from '../../src/files/package-root.ts';
import { AUSTRIA, MODERATOR, Table } from '../support/table.ts';

const corpus = (name) => readFileSync(shipped('test', 'mail', 'corpus', name));
const expected = Object.entries(JSON.parse(corpus('expected.json').toString()));
const expecting = (kind) =>
  expected.filter(([, result]) => result.expect === kind).map(([name, { note }]) => [name, note]);

const replies = readdirSync(shipped('test', 'mail', 'replies')).filter((name) => name.endsWith('.eml'));
const withOrders = [
  ...expecting('orders').map(([name]) => ['corpus', name]),
  ...replies.map((name) => ['replies', name]),
];

test.each(withOrders)('%s/%s plays exactly its own two orders', async (folder, name) => {
  const table = await Table.open();
  const [receipt] = await table.deliver(readFileSync(shipped('test', 'mail', folder, name)));
  expect(receipt.flat).toContain('are accepted');
  expect(receipt.flat).toContain('Buy 6 infantry, 2 artillery');
  expect(receipt.flat).toContain('Move 12 infantry, 2 artillery from Budapest to Serbia');
  expect(receipt.text + receipt.html).not.toMatch(/swordfish/i);
  expect(receipt.flat.split('its report follows')[0]).not.toMatch(/battleship/i);

  const { ledger, resolutions } = table.audit();
  const lines = ledger.find((entry) => entry.type === 'submission').parts.lines.value;
  expect(lines).toHaveLength(2);
  expect(resolutions[0].orders).toEqual({ austria: digestOf(lines) });
});

test.each(expecting('silent'))('%s gets no answer, and changes nothing', async (name) => {
  const table = await Table.open();
  const before = table.show();
  expect(await table.deliver(corpus(name))).toEqual([]);
  expect(table.show()).toEqual(before);
});

test.each(expecting('bounce'))('%s marks the address, and only a hard one tells the moderator', async (name, note) => {
  const table = await Table.open();
  const kind = note.slice(0, 4);
  const caused = await table.deliver(corpus(name));
  expect(caused.map((mail) => mail.to)).toEqual(kind === 'hard' ? [MODERATOR] : []);
  expect(table.show().players.find(({ email }) => email === AUSTRIA).bounced).toBe(kind);
  expect(table.show().resolutions).toBe(0);
});

test('a second hard bounce is not told, and the mark goes when the player writes', async () => {
  const table = await Table.open();
  const [first, second] = expecting('bounce').filter(([, note]) => note.startsWith('hard'));
  await table.deliver(corpus(first[0]));
  expect(await table.deliver(corpus(second[0]))).toEqual([]);
  await table.signed(AUSTRIA, 'help');
  expect(table.show().players.find(({ email }) => email === AUSTRIA).bounced).toBeNull();
});
