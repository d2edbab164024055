import { expect, test } from 'vitest';
import { faceOf, sha256 } from '../../src/dice/protocol.ts';
import { chiSquareP } from '../../src/dice/statistics.ts';

const DICE = 1_000_000;
const DECK = 55;
const SIZES = [5, 6, 8, 76, 1000, DECK];
/** Every size divides it, so a throw of this die, taken modulo a size, is that size's own throw. */
const COMMON_MULTIPLE = 3 * 11 * 19 * 1000;
const STREAM_LENGTH = 50;
/** Far from both ends: dice that are too even are as suspect as loaded ones. */
const LEAST_P = 0.001;

/** As in a game: many seeds, and short streams under each. */
function throwDice(count, sides) {
  const stream = { kind: 'land', place: 'serbia', by: 'austria', min: 0, sides };
  const faces = new Int32Array(count);
  for (let first = 0; first < count; first += STREAM_LENGTH) {
    const seed = sha256(`fairness ${first}`);
    for (let index = 0; index < STREAM_LENGTH; index += 1) faces[first + index] = faceOf(seed, stream, index);
  }
  return faces;
}

function uniformity(faces, sides) {
  const counts = Array(sides).fill(0);
  for (const face of faces) counts[face] += 1;
  return chiSquareP(counts, Array(sides).fill(faces.length / sides));
}

/** Pairs that don't overlap. A die of 1,000 sides is read in 100 bands, so that each pair is expected often enough. */
function independence(faces, sides, lag) {
  const bands = Math.min(sides, 100);
  const band = (index) => Math.floor((faces[index] * bands) / sides);
  const pairs = [];
  for (let index = 0; index + lag < faces.length; index += 1) {
    if (Math.floor(index / lag) % 2 === 0) pairs.push(band(index) * bands + band(index + lag));
  }
  return uniformity(pairs, bands * bands);
}

const common = throwDice(DICE, COMMON_MULTIPLE);

test.each(SIZES)('a million dice of %i sides are uniform, and none tells of the next', (sides) => {
  const faces = common.map((face) => face % sides);
  expect(faces.slice(0, 500)).toEqual(throwDice(500, sides));
  const sameDieOfNextTurn = independence(faces, sides, STREAM_LENGTH);
  for (const p of [uniformity(faces, sides), independence(faces, sides, 1), sameDieOfNextTurn]) {
    expect(p).toBeGreaterThan(LEAST_P);
    expect(p).toBeLessThan(1 - LEAST_P);
  }
});

test('the same tests catch a die made from one byte, and a die that repeats itself one time in 100', () => {
  const bytes = common.map((face) => Math.floor((face * 256) / COMMON_MULTIPLE) % 6);
  expect(uniformity(bytes, 6)).toBeLessThan(LEAST_P);
  const sticky = common.map((face, index) => (index % 100 === 1 ? common[index - 1] : face) % 6);
  expect(uniformity(sticky, 6)).toBeGreaterThan(LEAST_P);
  expect(independence(sticky, 6, 1)).toBeLessThan(LEAST_P);
});
