import { expect, test } from 'vitest';
import { allBest, existing, fromWinner, oddsOver, rankedBy } from '../../src/kit/index.ts';

test('the odds of a battle weigh each of its ends, as 1 where no weight is given', () => {
  const ends = [
    { winner: 'attacker', losses: fromWinner('attacker', 1, 4), weight: 3 },
    { winner: 'defender', losses: fromWinner('defender', 0, 5) },
  ] as const;
  expect(oddsOver(ends)).toEqual({
    win: 0.75,
    hold: 0.25,
    mutual: 0,
    undecided: 0,
    attackerLosses: 2,
    defenderLosses: 3,
  });
});

test('a ranking keeps ties in their order, and the best are all that tie', () => {
  const words = ['ab', 'xyz', 'c', 'def'];
  expect(rankedBy(words, (word) => word.length)).toEqual(['xyz', 'def', 'ab', 'c']);
  expect(allBest(words, (word) => word.length)).toEqual(['xyz', 'def']);
});

test('an id that names nothing is named in the error', () => {
  expect(existing(0, 'rome')).toBe(0);
  expect(() => existing(undefined, 'troy')).toThrow('"troy"');
});
