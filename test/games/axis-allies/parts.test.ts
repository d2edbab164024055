import fc from 'fast-check';
import { expect, test } from 'vitest';
import { cappedAt, expectedLosses, hitChances } from '../../../src/games/axis-allies/odds/hit-chances.ts';
import { casualties, orderOfLoss } from '../../../src/games/axis-allies/rules/losses.ts';
import { forcesOf, unitsAboard } from '../../../src/games/axis-allies/world/cargo.ts';
import { minus, minusForces, plus, sizeOf } from '../../../src/kit/board/counts.ts';

const UNITS = ['infantry', 'artillery', 'tank'];
const force = fc.dictionary(fc.constantFrom(...UNITS), fc.integer({ min: 1, max: 9 }), { noNullPrototype: true });

test('what is added to a force can be taken out again, and no more', () => {
  fc.assert(
    fc.property(force, force, (one, other) => {
      expect(minus(plus(one, other), other)).toEqual(one);
    }),
    { seed: 1914 },
  );
  expect(minusForces({ italy: { tank: 1 } }, { italy: { tank: 1 } })).toEqual({});
  expect(() => minus({ tank: 1 }, { infantry: 1 })).toThrow(RangeError);
});

test('each hit takes one unit, and the kept type goes last', () => {
  fc.assert(
    fc.property(force, fc.nat(30), (units, hits) => {
      const left = minus(units, casualties(units, hits, UNITS, 'infantry'));
      expect(sizeOf(left)).toBe(Math.max(0, sizeOf(units) - hits));
      expect('infantry' in left).toBe('infantry' in units && sizeOf(left) > 0);
    }),
    { seed: 1914 },
  );
});

test('types that an order of loss leaves out follow in the default order', () => {
  expect(orderOfLoss(['tank', 'cruiser'], UNITS)).toEqual(['tank', 'infantry', 'artillery']);
});

test('the chances of hits are those of the dice', () => {
  const chances = hitChances([
    { count: 2, target: 3 },
    { count: 1, target: 2 },
  ]);
  expect([...chances]).toEqual([2, 5, 4, 1].map((twelfths) => expect.closeTo(twelfths / 12, 12)));
  expect(cappedAt(chances, 1)[1]).toBeCloseTo(10 / 12, 12);
  expect(expectedLosses(chances, 1, 1)).toBeCloseTo(5 / 12, 12);
});

test('a cargo can be counted out unit by unit, and back', () => {
  const cargo = { france: { tank: 1 }, italy: { infantry: 2 } };
  const berths = unitsAboard(cargo, ['italy', 'france'], UNITS);
  expect(berths.map((berth) => berth.unit)).toEqual(['infantry', 'infantry', 'tank']);
  expect(forcesOf(berths)).toEqual(cargo);
});

test('many dice keep their whole chance and their mean, though their tails are dropped', () => {
  const chances = hitChances([
    { count: 3000, target: 1 },
    { count: 500, target: 6 },
    { count: 3000, target: 4 },
  ]);
  expect(chances.reduce((whole, chance) => whole + chance)).toBeCloseTo(1, 10);
  expect(expectedLosses(chances, Infinity)).toBeCloseTo(3000, 6);
});
