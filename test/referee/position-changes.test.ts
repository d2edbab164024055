import fc from 'fast-check';
import { expect, test } from 'vitest';
import { changesFrom, changesSchema, withChanges } from '../../src/referee/game/position-changes.ts';

const stored = (value) => JSON.parse(JSON.stringify(value));
const keys = fc.constantFrom('a', 'b', 'c');
const leaf = fc.constantFrom(undefined, null, 1, 'x', [], [1], { n: 1 });
const position = fc.dictionary(keys, fc.oneof(leaf, fc.dictionary(keys, leaf)));

test('the position before a turn comes back from the store just as it was, keys in order', () => {
  fc.assert(
    fc.property(position, position, fc.boolean(), (after, other, isAlike) => {
      const before = isAlike ? { ...after, ...other } : other;
      const changes = changesSchema.parse(stored(changesFrom(after, before)));
      expect(JSON.stringify(withChanges(stored(after), changes))).toBe(JSON.stringify(before));
    }),
    { seed: 1, numRuns: 1000 },
  );
});

test('a space that the turn left alone is not stored twice', () => {
  const paris = { infantry: 6 };
  const changes = changesFrom({ spaces: { paris, serbia: {} } }, { spaces: { paris, serbia: { infantry: 4 } } });
  expect(changes).toEqual({ members: { spaces: { members: { serbia: { whole: { infantry: 4 } } } } } });
});
