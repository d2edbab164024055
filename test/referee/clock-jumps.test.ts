import { describe, expect, onTestFinished, test } from 'vitest';
import { DAY, later } from '../../src/files/durations.ts';
import { roundTime } from '../../src/ledger/beacon.ts';
import { healthOf } from '../../src/referee/channels/health.ts';
import { moderateDirectly } from '../../src/referee/commands/moderator/acts.ts';
import { referee } from '../support/command.ts';
import { drand, startRelay } from '../support/drand.ts';
import { ALLIES, ALPHA, AUSTRIA, FIRST_TURN, Table } from '../support/table.ts';

const STRICT = { ...ALPHA, missed: 'fallback' };
const TEN_YEARS = 3652 * DAY;
const daysLeft = (table) => Math.round((Date.parse(table.show().deadline) - Date.parse(table.now)) / DAY);

describe.each([
  ['ten years ahead', TEN_YEARS],
  ['a year ahead', 365 * DAY],
  ['ten years behind', -TEN_YEARS],
])('a clock that is %s', (_, error) => {
  async function withWrongClock(table, work) {
    table.now = later(table.now, error);
    await work();
    table.now = later(table.now, -error);
  }

  test('fires no deadline and moves none, and the game goes on as before once it is put right', async () => {
    const table = await Table.open(STRICT);
    const before = table.show();
    await withWrongClock(table, async () => {
      expect([...(await table.tick()), ...(await table.tick('1h'))]).toEqual([]);
      table.home.store.notes.set('heartbeat', table.home.now());
      expect(healthOf(table.home).clock.ok).toBe(false);
      table.home.store.notes.clear('heartbeat');
    });
    await table.tick('1d');
    expect(table.show()).toEqual(before);
    await table.tick('2d');
    expect(table.show().resolutions).toBe(1);
  });

  test('makes no delivered order late, and dates nothing', async () => {
    const table = await Table.open(STRICT);
    table.now = later(table.now, 2 * DAY);
    await withWrongClock(table, async () => {
      await table.reply(AUSTRIA, FIRST_TURN);
      moderateDirectly(table.home, 'alpha', { verb: 'announce', argument: 'Hello', text: [], reason: '' });
    });
    await table.tick();
    expect([table.show().resolutions, daysLeft(table)]).toEqual([1, 3]);
    expect(table.audit().ledger.filter(({ at }) => !at.startsWith('2027-01-0'))).toEqual([]);
  });

  test('for days on end costs no turn, and leaves no deadline behind', async () => {
    const table = await Table.open(STRICT);
    await withWrongClock(table, async () => {
      for (const step of ['0', '1d', '1d']) await table.tick(step);
    });
    for (const step of ['0', '1d']) await table.tick(step);
    expect(table.show().resolutions).toBe(0);
    expect([2, 3]).toContain(daysLeft(table));
    expect(await table.verify()).toMatchObject({ ok: true });
  });
});

test('a real outage of months ends by itself after a day, and its time is given back', async () => {
  const table = await Table.open(STRICT);
  await table.tick('1d');
  await table.tick('200d');
  const [news] = await table.tick('1d');
  expect([news.to, table.show().resolutions, daysLeft(table)]).toEqual([AUSTRIA, 0, 2]);
  await table.tick('2d');
  expect(table.show().resolutions).toBe(1);
});

test('a home that has never noted the time goes by its games', async () => {
  const table = await Table.open(STRICT);
  table.home.store.notes.clear('clock');
  table.now = later(table.now, TEN_YEARS);
  await table.tick();
  expect(table.show()).toMatchObject({ resolutions: 0, deadline: '2027-01-07T12:00:00.000Z' });
});

test('a home with nothing that goes by the clock believes it at once', async () => {
  const table = await Table.open({ ...ALPHA, deadline: 'none' });
  await table.tick('200d');
  expect(table.home.now()).toBe(table.now);
});

test('a token that would have lapsed does not live on while the clock is doubted', async () => {
  const table = await Table.open();
  const replyTo = table.lastTo(ALLIES);
  await table.play(1);
  table.now = later(table.now, 365 * DAY);
  expect((await table.send(ALLIES, 'press all: hello\nend', { replyTo })).flat).toContain('too old');
});

test('no turn is locked on a beacon round while the clock is doubted', async () => {
  const relay = await startRelay();
  onTestFinished(relay.close);
  const now = later(roundTime(drand.beacons[0].round), -180_000);
  const table = await Table.open({ ...ALPHA, beacon: true }, { beacon: { urls: [relay.url] } }, { now });
  table.now = later(now, TEN_YEARS);
  await table.reply(AUSTRIA, FIRST_TURN);
  expect(table.look((game) => game.life.lock)).toBeUndefined();
  table.now = now;
  for (const step of ['2m', '0']) await table.tick(step);
  expect(table.look((game) => game.life.lock.round)).toBe(drand.beacons[0].round + 40);
});

test('tick says that the clock is doubted, and fails', async () => {
  const table = await Table.open(STRICT);
  const tickAt = (now) => referee(table.folder, ['tick'], { env: { REFEREE_NOW: now } });
  expect(await tickAt('2037-01-04T12:00:00Z')).toMatchObject({
    status: 1,
    stderr: expect.stringContaining('clock says 2037'),
  });
  expect(await tickAt('2027-01-05T12:00:00Z')).toMatchObject({ status: 0, stderr: '' });
});
