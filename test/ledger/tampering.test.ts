import fc from 'fast-check';
import { expect, test } from 'vitest';
import { verifyRecord } from '../../src/index.ts';
import { eventfulGame, ford } from '../support/ledger-writer.ts';
import { ALPHA, AUSTRIA, Table } from '../support/table.ts';

/** Every value in a record, as its path and the object or list that holds it. */
function* itemsOf(holder, path = []) {
  for (const key of Object.keys(holder)) {
    yield { holder, key, path: [...path, key] };
    if (typeof holder[key] === 'object' && holder[key] !== null) yield* itemsOf(holder[key], [...path, key]);
  }
}

/** The smallest change that keeps a value's form, so that no schema gives it away. */
function changed(value) {
  if (typeof value === 'number') return value + 1;
  if (typeof value === 'boolean') return !value;
  if (typeof value !== 'string') return value === null ? 0 : null;
  return value.replace(/\d|$/, (digit) => (digit === '1' ? '2' : '1'));
}

const TAMPERINGS = {
  change: (holder, key) => Object.assign(holder, { [key]: changed(holder[key]) }),
  drop: (holder, key) => (Array.isArray(holder) ? holder.splice(key, 1) : Reflect.deleteProperty(holder, key)),
  reorder: (holder, key) => holder.splice(key, 2, holder[Number(key) + 1], holder[key]),
};

function tamperingsOf(record) {
  return [...itemsOf(record)].flatMap((item) => {
    const next = Array.isArray(item.holder) ? item.holder[Number(item.key) + 1] : undefined;
    const canReorder = next !== undefined && JSON.stringify(next) !== JSON.stringify(item.holder[item.key]);
    return ['change', 'drop', ...(canReorder ? ['reorder'] : [])].map((how) => ({ how, ...item }));
  });
}

async function expectCaught(record, { how, holder, key, path }, options) {
  const saved = Array.isArray(holder) ? [...holder] : { ...holder };
  TAMPERINGS[how](holder, key);
  const { ok, failure } = await verifyRecord(record, options);
  Object.assign(holder, saved);
  const name = `${how} ${path.join('.')}`;
  expect(ok, name).toBe(false);
  if (path[0] === 'ledger' && path.length > 2) expect(failure.seq, name).toBe(Number(path[1]) + 1);
}

test('every single item of a short game: changed, dropped or reordered, it fails at its own entry', async () => {
  const host = eventfulGame(ford);
  host.end();
  const { record } = host;
  const options = { ruleSets: [ford] };
  for (const tampering of tamperingsOf(record)) await expectCaught(record, tampering, options);
  expect((await verifyRecord(record, options)).ok).toBe(true);
});

test('any single item of a 20-round game of 1914, played through the referee', async () => {
  const table = await Table.open();
  table.isQuiet = true;
  await table.signed(AUSTRIA, 'roll 2d6 for "the weather"');
  const round = () => table.look(({ rules, position }) => rules.calendar(position).round);
  while (round() <= 2) await table.play(1);
  // Nobody attacks from here on, or the war might be won too soon.
  while (round() <= 20) {
    const { due, turn } = table.show();
    await table.signed(ALPHA.players.find(({ seats }) => seats.includes(due[0])).email, 'pass');
    expect(table.show().turn).toBeGreaterThan(turn);
  }
  const record = table.audit();

  // Each part of the record is drawn from as often as any other, however few its items.
  const all = tamperingsOf(record);
  const parts = Object.keys(record).map((part) => all.filter(({ path }) => path[0] === part));
  const drawFrom = (items) => fc.nat(items.length - 1).map((index) => items[index]);
  const tampering = fc.oneof(drawFrom(all), fc.oneof(...parts.map(drawFrom)));
  const property = fc.asyncProperty(tampering, (drawn) => expectCaught(record, drawn));
  await fc.assert(property, { seed: 1914, numRuns: 30, endOnFailure: true, unbiased: true });

  const { ok, checked } = await verifyRecord(record);
  expect([ok, checked.replayed]).toEqual([true, checked.resolutions]);
});
