import { describe, expect, test } from 'vitest';
import * as kit from '../../src/kit/index.ts';
import { faultsOf } from '../support/faults.ts';
import { ford, fordScenario } from '../support/ford.ts';

const BORDERS = { a: ['b', 'c'], b: ['a', 'd'], c: ['a', 'd'], d: ['b', 'c', 'e'], e: ['d'] };
const exits = (space) => BORDERS[space];

describe('routes', () => {
  test('the shortest follow the order of the exits, and keep to the range and to what may be entered', () => {
    expect(kit.shortestRoutes({ from: 'a', exits }).get('e')).toEqual(['a', 'b', 'd', 'e']);
    const routes = kit.shortestRoutes({ from: 'a', range: 2, exits, mayEnter: (_, next) => next !== 'b' });
    expect([...routes.values()].map((route) => route.join(''))).toEqual(['a', 'ac', 'acd']);
  });

  test('all of them come shortest first', () => {
    const routes = kit.allRoutes({ from: 'a', range: 2, exits, mayEnter: (_, next, route) => !route.includes(next) });
    expect(routes.map((route) => route.join(''))).toEqual(['a', 'ab', 'ac', 'abd', 'acd']);
  });

  test('a cost spreads from whichever seed is cheapest', () => {
    const costs = kit.spreadCosts(Object.entries({ a: 0, e: 9 }), exits);
    expect(Object.fromEntries(costs)).toEqual({ a: 0, b: 1, c: 1, d: 2, e: 3 });
  });
});

test('the map check names every fault at once, by its key', () => {
  const borders = [
    ['a', ['b', 'x']],
    ['b', []],
    ['c', []],
    ['wild', []],
    ['b', []],
  ];
  const check = (faults) =>
    kit.checkMap(
      borders.map(([id, neighbours], index) => ({ id, neighbours, faults: faults.at(index), isApart: id === 'wild' })),
      'links',
    );
  expect(faultsOf(() => kit.checking(check)).split('\n')).toEqual([
    expect.stringContaining('[0].links[0]: a one-way border'),
    '[0].links[1]: "x" is not another space of the map',
    '[1].id: two spaces have the id "b"',
    expect.stringContaining(`[2]: "c" can't be reached from "a"`),
  ]);
});

describe('a mail with many faults', () => {
  const rules = ford.load(fordScenario, {});
  const opening = rules.readPosition({ base: 'opening' });

  test.each(['send 1 to Redford', 'send 99 to Reedford'])('is worked through as far as the twentieth: %s', (text) => {
    const { refusals } = kit.judgeLines(rules, opening, 'north', kit.asLines(Array(1000).fill(text)));
    expect(refusals).toHaveLength(21);
    expect(refusals.at(-1)).toMatchObject({ line: 21, reason: { code: 'orders.too-many-faults' } });
  });
});

test('refused standing orders stop at the twentieth too', () => {
  const rules = { ...ford.load(fordScenario, {}), stand: () => kit.failure(kit.phrase('orders.not-due')) };
  const lines = kit.asLines(Array(1000).fill('yield 2'));
  expect(kit.judgeLines(rules, rules.readPosition({ base: 'opening' }), 'north', lines).refusals).toHaveLength(21);
});

describe('a line of talk', () => {
  const rules = ford.load(fordScenario, {});
  const reasons = (text) => {
    const { refusals } = kit.judgeLines(rules, rules.readPosition({ base: 'opening' }), 'north', kit.asLines([text]));
    return refusals.map(({ reason }) => reason.code);
  };
  const misread = (text, charset) => new TextDecoder(charset).decode(Buffer.from(text)).normalize('NFKC');

  test.each([
    misread('послать 2 на брод', 'latin1'),
    misread('послать 2 на брод', 'windows-1251'),
    misread('파견 1 돌다리로', 'latin1'),
    'ïîñëàòü 2 íà áðîä',
  ])('is refused with the cause if it came under the wrong charset: %s', (text) => {
    expect(reasons(text)).toEqual(['orders.garbled']);
  });

  test.each(['À bientôt, « François »…', 'Hyvää päivää, Jürgen Größe', 'С уважением, СССР и РСФСР', '××××××'])(
    'is passed over in any real language: %s',
    (text) => expect(reasons(text)).toEqual([]),
  );
});

describe('defineGame', () => {
  const name = { en: 'Red', ru: 'Красные', ko: '홍군' };
  const least = {
    seats: ['red'],
    names: { seat: { red: name } },
    opening: { round: 1 },
    verbs: new kit.Verbs({ pass: kit.pass }),
    due: () => [],
    resolve: (position) => ({ position, events: [] }),
  };
  const position = kit.z.strictObject({ round: kit.z.int() });
  const load = (members) =>
    kit
      .defineGame({ id: 'x', revision: 1, scenario: kit.z.object({}), load: () => ({ ...least, ...members }) })
      .load({});

  test('keeps the positions and orders of a game with a view of its own secret, unless told otherwise', () => {
    const secrecy = (rules) => [rules.hasSecrets, rules.keepsSecret()];
    expect(secrecy(load({ position }))).toEqual([false, false]);
    expect(secrecy(load({ position, view: () => ({}) }))).toEqual([true, true]);
  });

  test('refuses a game whose positions nothing would check', () => {
    expect(() => load({})).toThrow('needs "position"');
    expect(() => load({ position }).readPosition({ base: 'opening', round: 'two' })).toThrow('round');
  });
});
