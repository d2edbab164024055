/**
 * Each entry has a `position`, a `seat`, what that seat `typed`, and what that `means`: the same turn in the documented
 * language, or `refuse` where no reading is safe. `others` are other seats' orders in the same step, `before` and
 * `after` are more steps, and `dice` is the face of every die.
 */

import { readdirSync, readFileSync } from 'node:fs';
import { describe, expect, test } from 'vitest';
import { parse } from 'yaml';
import { shipped } from '../../src/files/package-root.ts';
import { replayKept, tryTyped } from '../support/typed.ts';

const files = readdirSync(shipped('test', 'typed')).filter((file) => file.endsWith('.yaml'));

describe.each(files)('%s', (file) => {
  const entries = parse(readFileSync(shipped('test', 'typed', file), 'utf8'));

  test.each(entries.map((entry) => [entry.name, entry]))('%s', (_, entry) => {
    const { typed, meant } = tryTyped(entry);
    if (!meant) {
      expect(typed.refused.map(({ seat }) => seat)).toContain(entry.seat);
      return;
    }
    expect(meant.refused).toEqual([]);
    expect(typed.refused).toEqual([]);
    expect(typed.position).toEqual(meant.position);
    expect(replayKept(entry, typed)).toMatchObject({ refused: [], position: meant.position });
  });
});
