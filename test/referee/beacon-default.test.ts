import { expect, onTestFinished, test } from 'vitest';
import { later } from '../../src/files/durations.ts';
import { roundTime } from '../../src/ledger/beacon.ts';
import { drand, startRelay } from '../support/drand.ts';
import { ALPHA, AUSTRIA, FIRST_TURN, Table } from '../support/table.ts';

const PLAYING = { ...ALPHA, moderator: { email: 'Austria@example.org', password: 'gm-secret' } };
const FORMING = { players: ALPHA.players.slice(0, 1), open: ALPHA.players.slice(1).flatMap(({ seats }) => seats) };

async function openBesideRelay(file) {
  const relay = await startRelay();
  onTestFinished(relay.close);
  const now = later(roundTime(drand.beacons[0].round), -180_000);
  return Table.open(
    { observers: [{ email: 'watcher@example.org' }], ...file },
    { beacon: { urls: [relay.url] } },
    { now },
  );
}

test("where the moderator holds a seat, the dice wait for the beacon's round", async () => {
  const table = await openBesideRelay(PLAYING);
  await table.reply(AUSTRIA, FIRST_TURN);
  expect(table.show().resolutions).toBe(0);
  await table.tick('4m');
  expect(await table.verify()).toMatchObject({ ok: true, checked: { beacons: 1 } });
});

test.each([
  ['the moderator plays', PLAYING, true],
  ['the moderator plays and seats are open', { ...PLAYING, ...FORMING }, true],
  ['the file says no', { ...PLAYING, beacon: false }, false],
  ["the moderator doesn't play", ALPHA, false],
  ['seats are open', { ...ALPHA, ...FORMING }, false],
])('every welcome says whether there is a beacon, where %s', async (_, file, hasBeacon) => {
  const table = await openBesideRelay(file);
  expect(table.audit().ledger[0].fields.beacon).toBe(hasBeacon);
  expect(table.sent.length).toBeGreaterThan(1);
  for (const { flat } of table.sent) expect(flat).toContain(hasBeacon ? 'public drand beacon' : 'has no beacon');
});
