import fc from 'fast-check';
import { expect, test } from 'vitest';
import { hashJson } from '../../src/ledger/chain.ts';
import { hashPosition } from '../../src/ledger/position-hash.ts';

test('the replay hashes any position as the ledger does, whatever it shares with the one before', () => {
  const json = fc.jsonValue({ stringUnit: 'grapheme' });
  const property = fc.property(
    fc.dictionary(fc.oneof(fc.string(), fc.nat(20).map(String)), json),
    json,
    (spaces, turn) => {
      for (const position of [{ spaces }, { turn, spaces: { ...spaces, turn }, absent: undefined }, spaces]) {
        expect(hashPosition(position)).toBe(hashJson(position));
      }
    },
  );
  fc.assert(property, { seed: 8785 });
});
