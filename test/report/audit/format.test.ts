import { expect, test } from 'vitest';
import { faceOf } from '../../../src/dice/protocol.ts';
import { verifyRecord } from '../../../src/index.ts';
import { formatAudit } from '../../../src/report/audit/format.ts';
import { Voice } from '../../../src/wording/voice.ts';
import { eventfulGame, openFord } from '../../support/ledger-writer.ts';

const { record } = eventfulGame(openFord);
const voice = new Voice({ language: 'en' });

function csvRows(filter) {
  const [columns, ...rows] = formatAudit(record, 'csv', { voice, ...filter })
    .trimEnd()
    .split('\n')
    .map((line) => line.split(','));
  return rows.map((cells) => Object.fromEntries(columns.map((column, index) => [column, cells[index]])));
}

test('the JSON is the whole record', () => {
  expect(JSON.parse(formatAudit(record, 'json', { voice }))).toEqual(record);
});

test('a filtered JSON is an excerpt, and the verifier calls it one', async () => {
  const excerpt = JSON.parse(formatAudit(record, 'json', { voice, nation: 'south', turn: 1 }));
  expect(excerpt).toMatchObject({ excerpt: { turn: 1 }, resolutions: [{ n: 1, rolls: [{ by: 'south' }] }] });
  const { status, failure } = await verifyRecord(excerpt);
  expect([status, failure.reason]).toEqual(['unreadable', expect.stringContaining('this is an excerpt')]);
});

test('a CSV row and its seed are enough to throw the die again', () => {
  const rows = csvRows({ kind: 'fight' });
  expect(rows).toHaveLength(25);
  for (const row of rows) {
    const { seed } = record.resolutions.find(({ n }) => n === Number(row.turn));
    const stream = { kind: row.purpose, place: row.battle, by: row.nation, min: 1, sides: Number(row.sides) };
    const face = faceOf(seed, stream, Number(row.die));
    const aim = { target: '3', hits_on: 'at most', hit: face <= 3 ? '1' : '0' };
    expect(row).toMatchObject({ face: String(face), ...aim, void: row.turn === '2' ? '1' : '0' });
  }
});

test.each([
  [{}, 29],
  [{ turn: 4 }, 15],
  [{ turn: 4, nation: 'south' }, 8],
  [{ kind: 'free' }, 3],
  [{ turn: 3 }, 0],
])('the filter %j leaves %i dice', (filter, dice) => {
  expect(csvRows(filter)).toHaveLength(dice);
});

test.each([
  ['=1+1', "'=1+1"],
  [' @SUM(A1)', "' @SUM(A1)"],
  ['-2, "so"', `"'-2, ""so"""`],
  ['a;+b', `"a;'+b"`],
  ['a-b', 'a-b'],
])('a spreadsheet takes the label %s as text', (label, cell) => {
  const csv = formatAudit(eventfulGame(openFord, label).record, 'csv', { voice, kind: 'free' });
  expect(csv.endsWith(`,0,${cell}\n`), csv).toBe(true);
});
