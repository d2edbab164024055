import { expect, test } from 'vitest';
import { soleAnswer, weightOf } from '../../../src/games/axis-allies/index.ts';

test('10 attacking infantry weigh 100, and 6 defending ones 72 (Q3)', () => {
  const weight = (infantry, fire) => weightOf({ infantry }, () => ({ lives: 1, fire }));
  expect([weight(10, 1), weight(6, 2)]).toEqual([100, 72]);
});

test('a pass is no answer, and a second answer is refused by its line (Q1)', () => {
  const lines = ['pass', 'continue', 'retreat'].map((verb, at) => ({ number: at + 1, text: verb, order: { verb } }));
  const verbOf = ({ verb }) => verb;
  expect(soleAnswer(lines.slice(0, 1), verbOf)).toEqual({ answer: undefined, refusals: [] });
  expect(soleAnswer(lines, verbOf)).toMatchObject({ answer: 'continue', refusals: [{ line: 3 }] });
});
