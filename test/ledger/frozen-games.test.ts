/** One whole game of each rule set, played by mail under release 0.1.0. The records are never written again. */

import { readFileSync } from 'node:fs';
import { gunzipSync } from 'node:zlib';
import { describe, expect, test } from 'vitest';
import { shipped } from '../../src/files/package-root.ts';
import { verifyRecord } from '../../src/ledger/verify/verify.ts';

/** `isOutdated`: today's rules play the game's orders otherwise, so only its chain and its dice can be checked. */
const GAMES = [
  { id: 'aa1914', turns: 129, standingOrders: true },
  { id: 'aa1940', turns: 313, standingOrders: true },
  { id: 'great-powers', turns: 31, standingOrders: false },
  { id: 'melchior', turns: 20, standingOrders: true },
  { id: 'paths-of-glory', turns: 329, standingOrders: true, options: { ask: true }, isOutdated: true },
];

describe.each(GAMES)('the frozen game of $id', ({ id, turns, standingOrders, options = {}, isOutdated }) => {
  const record = JSON.parse(gunzipSync(readFileSync(shipped('test', 'fixtures', '0.1.0', 'games', `${id}.json.gz`))));
  const entries = (type) => record.ledger.filter((entry) => entry.type === type);

  test('runs to its end, with orders in Russian and Korean, and standing orders that made a difference', () => {
    const orders = entries('submission').flatMap(({ parts }) => parts.lines.value);
    expect(record.ledger[0].fields).toMatchObject({ rules: id, revision: 1, options });
    expect(entries('ended')[0].fields.how).toBe('rules');
    expect(orders.filter((line) => /[а-я]/.test(line)).length).toBeGreaterThan(50);
    expect(orders.filter((line) => /[가-힣]/.test(line)).length).toBeGreaterThan(50);
    expect(entries('resolution').some(({ fields }) => fields.standing.length > 0)).toBe(standingOrders);
  });

  test(isOutdated ? 'verifies, but for the replay' : 'replays in every turn', async () => {
    const { status, failure, unchecked, checked } = await verifyRecord(record, { head: record.head });
    const expected = isOutdated
      ? { status: 'partial', unchecked: [expect.stringMatching(/^The replay of turns .* revision 2 disagrees/)] }
      : { status: 'verified', unchecked: [] };
    expect({ status, failure, unchecked }).toEqual({ ...expected, failure: undefined });
    expect(checked).toMatchObject({ resolutions: turns, ...(!isOutdated && { replayed: turns }) });
  });
});
