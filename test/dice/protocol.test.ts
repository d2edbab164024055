import { expect, test } from 'vitest';
import { commitmentTo, digestOf, hiddenKey, seededDice, seedOf } from '../../src/dice/protocol.ts';
import { scriptedDice } from '../../src/dice/scripted.ts';

const secret = Buffer.from(Array.from({ length: 32 }, (_, index) => index)).toString('hex');
const digest = digestOf(['buy 6 inf, 2 art', 'move 12 inf, 2 art from Budapest to Serbia']);
const seed = seedOf({ secret, game: 'alpha', n: 1, beacon: '', digests: { austria: digest } });
const serbia = { kind: 'land', place: 'serbia', by: 'austria', sides: 6 };

test('the published test vector', () => {
  expect(commitmentTo(secret)).toMatch(/^630dcd29.{48}1bd710dd$/);
  expect(digest).toMatch(/^41571c1b.{48}dc9fd1b4$/);
  expect(seed).toBe('092b757f8b362392dde59614548e8eadcf95f4834ce893bfa39e22a2b09c1f63');
  expect(seededDice(seed).roll({ ...serbia, count: 10 })).toEqual([5, 5, 1, 4, 6, 4, 1, 4, 1, 6]);
});

test("a stream runs on across throws, whatever other battles' dice come between", () => {
  const dice = seededDice(seed);
  dice.roll({ ...serbia, count: 4 });
  dice.roll({ ...serbia, place: 'venice', count: 7 });
  expect(dice.roll({ ...serbia, count: 6 })).toEqual([6, 4, 1, 4, 1, 6]);
});

test('hidden kinds use their own key, and leave the open ones alone', () => {
  const key = hiddenKey(secret, seed);
  const draw = { kind: 'draw', by: 'cp', sides: 55, count: 7 };
  const dice = seededDice(seed, { kinds: ['draw'], key });
  expect(dice.roll(draw)).toEqual(seededDice(key).roll(draw));
  expect(dice.roll({ ...serbia, count: 3 })).toEqual([5, 5, 1]);
});

test('a script uses up faces in order, then falls to the next entry that matches', () => {
  const dice = scriptedDice([{ kind: 'mine', faces: [1] }, { by: 'austria', faces: [2, 3] }, { always: 6 }]);
  expect(dice.roll({ ...serbia, count: 3 })).toEqual([2, 3, 6]);
  expect(() => scriptedDice([]).roll(serbia)).toThrow('no entry supplies the die land/serbia/austria');
  expect(() => scriptedDice([{ always: 7 }]).roll(serbia)).toThrow("can't be 7");
});
