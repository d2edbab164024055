import { expect, test } from 'vitest';
import { LANGUAGES } from '../../src/base/phrase.ts';
import { addRolls, EMPTY_LUCK, luckOf, luckTallySchema } from '../../src/dice/luck.ts';
import { chiSquareP, luckByRoller } from '../../src/dice/statistics.ts';
import { luckLines } from '../../src/ledger/luck.ts';
import { Voice } from '../../src/wording/voice.ts';

const d6 = (by, faces, target, rest) => ({ kind: 'land', place: 'a', by, min: 1, sides: 6, faces, target, ...rest });
const times = (count, face) => Array(count).fill(face);
const name = (en) => ({ en, ru: en, ko: en });
const names = { seat: { red: name('Red'), pink: name('Pink'), blue: name('Blue') }, side: { warm: name('Warm') } };
const rules = { sides: { warm: ['red', 'pink'] } };

function say(rolls, seats, language = 'en') {
  const voice = new Voice({ language, names, strict: true });
  return luckLines(addRolls(EMPTY_LUCK, rolls), rules, seats).map((line) => voice.say(line));
}

test('hits are held against the chance of each target, over any number of resolutions', () => {
  const first = addRolls(EMPTY_LUCK, [d6('red', [1, 2, 3, 4], { atMost: 3 })]);
  const stored = luckTallySchema.parse(JSON.parse(JSON.stringify(first)));
  const tally = addRolls(stored, [d6('red', [6, 6, 1], { atLeast: 5 }), d6('red', [6], { atMost: 9 })]);
  expect(luckOf(tally, ['red'])).toMatchObject({ measure: 'hits', dice: 8, scored: 6, expected: 4 });
  expect(luckOf(tally, ['red']).z).toBeCloseTo(2 / Math.sqrt(1 + 2 / 3));
  expect(luckOf(first, ['red']).dice).toBe(4);
});

test('the same share of hits is worded by how many dice it took', () => {
  const line = (count) => say([d6('red', [...times(count * 2, 1), ...times(count, 6)], { atMost: 3 })], ['red'])[0];
  expect(line(1)).toBe('Red: 2 hits from 3 dice, against 1.5 expected (z = +0.6). Too few dice to call it luck.');
  expect(line(5)).toContain('A little lucky');
  expect(line(40)).toContain('(z = +3.7). Very lucky');
});

test('dice with no target give the mean face, and seats that share a roller share its line', () => {
  const rolls = [d6('warm', times(12, 0), undefined, { min: 0, sides: 5 }), d6('red', [1])];
  expect(say(rolls, ['red', 'pink', 'blue'])).toEqual([
    'Warm: a mean face of 0 on 12 dice of 0–4, against 2 expected (z = −4.9). Very low. Fair dice do this to fewer than one player in 700.',
    'Blue: no dice thrown yet.',
  ]);
});

test.each(LANGUAGES)('a reader with no seats gets one line for the table, in %s', (language) => {
  const lines = say([d6('red', times(10, 1), { atMost: 3 }), d6('blue', times(11, 6), { atMost: 3 })], [], language);
  expect(lines).toEqual([expect.stringMatching(/21.*10[.,]5/)]);
});

test('the chi-square p-value matches the tables', () => {
  // 5 degrees of freedom and a statistic of 13.4.
  expect(chiSquareP([5, 8, 9, 8, 10, 20], times(6, 10))).toBeCloseTo(0.0199, 4);
});

test('the audit names the best and worst battle, and tests the spread only with enough dice', () => {
  const rolls = [
    d6('red', times(10, 1), { atMost: 3 }, { n: 1 }),
    d6('red', times(20, 6), { atMost: 3 }, { n: 2, place: 'b' }),
    d6('blue', [500], undefined, { n: 2, sides: 1000 }),
  ];
  const [blue, red] = luckByRoller(rolls);
  expect(red.luckiest).toMatchObject({ n: 1, place: 'a', scored: 10, expected: 5 });
  expect(red.unluckiest).toMatchObject({ n: 2, place: 'b', scored: 0, expected: 10 });
  expect(red.spreads).toEqual([{ min: 1, sides: 6, counts: [10, 0, 0, 0, 0, 20], p: 0 }]);
  expect(blue.spreads).toEqual([{ min: 1, sides: 1000, counts: [0, 0, 0, 0, 1, 0, 0, 0, 0, 0], p: null }]);
});

test('a battle die outranks a lottery, however often the lots are drawn', () => {
  const lots = d6('red', [10, 900, 40], undefined, { sides: 1000 });
  expect(luckOf(addRolls(EMPTY_LUCK, [lots, d6('red', [4])])).measure).toBe('1..6');
  expect(luckByRoller([{ ...lots, n: 1 }])).toMatchObject([{ measure: '1..1000', luckiest: null, unluckiest: null }]);
});
