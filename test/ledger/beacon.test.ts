import { expect, onTestFinished, test } from 'vitest';
import { fetchBeacon, roundAt, roundTime, verifyBeacon } from '../../src/ledger/beacon.ts';
import { drand, startRelay } from '../support/drand.ts';

const [first, second] = drand.beacons;

async function relay(answer) {
  const { url, close } = await startRelay(answer);
  onTestFinished(close);
  return url;
}

test('a round is due every three seconds from the genesis', () => {
  expect(roundTime(1)).toBe('2023-08-23T15:09:27.000Z');
  expect(roundAt(roundTime(123))).toBe(123);
  expect(roundAt('2023-08-23T15:09:27.001Z')).toBe(2);
  expect(roundAt('2001-01-01T00:00:00Z')).toBe(1);
});

test('a signature holds only for its own round and randomness', async () => {
  expect(await verifyBeacon(first)).toBe(true);
  expect(await verifyBeacon({ ...first, round: second.round })).toBe(false);
  expect(await verifyBeacon({ ...first, randomness: second.randomness })).toBe(false);
  expect(await verifyBeacon({ ...first, signature: 'zz' })).toBe(false);
});

test('a relay that lies is passed over for one that does not', async () => {
  const liar = await relay(() => ({ ...second, round: first.round }));
  expect(await fetchBeacon([liar, `${await relay()}/`], first.round)).toEqual(first);
  await expect(fetchBeacon([liar], first.round)).rejects.toThrow("the signature is not quicknet's");
});

test.each([
  ['it answered with status 404', () => undefined],
  ['it gave round 126 instead', () => second],
  ['its answer is not a beacon', () => 'hello'],
])('a failure says why: %s', async (reason, answer) => {
  await expect(fetchBeacon([await relay(answer)], first.round)).rejects.toThrow(reason);
});

test('a silent relay is given up on', async () => {
  await expect(fetchBeacon([await relay(() => null)], first.round, 50)).rejects.toThrow('did not answer in time');
});
