import { readFileSync } from 'node:fs';
import { gunzipSync } from 'node:zlib';
import { describe, expect, test } from 'vitest';
import { shipped } from '../../src/files/package-root.ts';
import { verifyRecord } from '../../src/index.ts';
import { LedgerWriter } from '../support/ledger-writer.ts';
import { ALPHA, Table } from '../support/table.ts';

const DRAW = { how: 'draw', winners: [] };
const TO_NORTH = { how: 'concession', winners: ['north'] };

const agrees =
  (...words) =>
  (host) =>
    host.agree(...words);
const [northDraws, southDraws] = [agrees('north', 'draw'), agrees('south', 'draw')];
const seating = (event, seat) => (host) => host.write('seating', { event, seats: [seat], moderator: false });
const moderator = (act, details) => (host) => host.write('moderation', { act, reason: 'why not', details });
const declines = (host) => host.write('table', { act: 'declines-to-end', seats: ['south'], details: {} });
const fight = (host) => host.fight();

async function verify(steps, ending) {
  const host = new LedgerWriter();
  for (const step of [fight, ...steps]) step(host);
  const seq = host.end(ending);
  return { seq, ...(await verifyRecord(host.record, { ruleSets: [host.ruleSet] })) };
}

test.each([
  ['nobody agreed to a concession to north', [], TO_NORTH],
  ['nobody agreed to a concession to north', [agrees('north', 'concession', 'south')], TO_NORTH],
  ['nobody agreed to a concession to north', [southDraws], TO_NORTH],
  ['nobody agreed to a concession to north', [agrees('south', 'concession', 'north'), fight], TO_NORTH],
  ['only its winners agreed', [seating('vacated', 'south'), agrees('north', 'concession', 'north')], TO_NORTH],
  ['it concedes to nobody', [agrees('south', 'concession')], { how: 'concession', winners: [] }],
  [
    'the game has no such seat',
    [agrees('north', 'concession', 'x'), agrees('south', 'concession', 'x')],
    { how: 'concession', winners: ['x'] },
  ],
  ['nobody agreed to a draw', [], DRAW],
  ['it names [north] as winners of a draw', [northDraws, southDraws], { how: 'draw', winners: ['north'] }],
  ['south did not agree to a draw', [northDraws], DRAW],
  ['south did not agree to a draw', [southDraws, declines, northDraws], DRAW],
  ['south did not agree to a draw', [southDraws, fight, northDraws], DRAW],
  ['south did not agree to a draw', [agrees('south', 'concession', 'north'), northDraws], DRAW],
  ['south did not agree to a draw', [southDraws, seating('seated', 'south'), northDraws], DRAW],
  ['the moderator did not end the game', [], { how: 'moderator', winners: ['north'] }],
  ['the moderator named [south]', [moderator('end', { winners: 'south' })], { how: 'moderator', winners: ['north'] }],
  [
    'the game had ended',
    [northDraws, southDraws, (host) => host.end(DRAW), agrees('south', 'concession', 'north')],
    TO_NORTH,
  ],
])('an ending that does not follow fails: %s', async (reason, steps, ending) => {
  const { seq, failure } = await verify(steps, ending);
  expect(failure).toMatchObject({ seq, reason: expect.stringContaining(reason) });
});

test('a bot can’t concede', async () => {
  const { failure } = await verify([seating('bot', 'south'), agrees('south', 'concession', 'north')], TO_NORTH);
  expect(failure.reason).toBe('it agrees for [south], where no person sits');
});

describe('as release 0.1.0 wrote them', () => {
  const { scenario, records } = JSON.parse(
    gunzipSync(readFileSync(shipped('test', 'fixtures', '0.1.0', 'endings.json.gz'))),
  );

  test.each(Object.keys(records))('%s', async (name) => {
    const { failure, notes } = await verifyRecord({ ...records[name], scenario });
    expect(failure).toBeUndefined();
    expect(notes.join()).toMatch(/The game ended in|The moderator ended/);
  });
});

describe('as the referee writes them', () => {
  const [ann, bob, cat] = ['ann', 'bob', 'cat'].map((name) => `${name}@example.org`);

  async function open() {
    const seats = { [ann]: ['austria'], [bob]: ['russia', 'france'], [cat]: ['germany'] };
    const players = Object.entries(seats).map(([email, held]) => ({ email, seats: held, password: 'swordfish' }));
    const table = await Table.open({ ...ALPHA, players, bots: ['britain', 'ottoman', 'italy', 'usa'] });
    table.isQuiet = true;
    return table;
  }

  const says = (address, text) => (table) => table.signed(address, text);
  const mod = (text) => (table) => table.mod(`${text} because of the test`);

  test.each([
    ['ended in a draw', [says(ann, 'draw'), says(bob, 'draw'), says(cat, 'draw')]],
    ['ended in a concession to russia, france', [says(ann, 'concede to russia, france'), says(cat, 'concede')]],
    ['Nobody was asked for germany', [says(ann, 'draw'), says(cat, 'resign'), says(bob, 'draw')]],
    ['ended in a draw', [says(ann, 'draw'), mod(`replace germany ${ann}`), says(bob, 'draw')]],
    ['ended in a draw', [says(ann, 'draw'), says(cat, 'draw'), mod(`handover ${ann}`), says(bob, 'draw')]],
    ['The moderator ended the game, and gave it to germany', [mod('end germany')]],
  ])('%s', async (note, steps) => {
    const table = await open();
    for (const step of steps) await step(table);
    const { failure, notes } = await table.verify();
    expect(failure).toBeUndefined();
    expect(notes.join('\n')).toContain(note);
  });
});
