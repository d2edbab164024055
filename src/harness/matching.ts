/** How a case's `expect.position` is held against the result: docs/cases.md. */

import { isRecord } from '../base/collections.ts';

const TOLERANCE = 0.01 + 1e-9;

/** Keys of lists that are sequences. Every other list matches in any order. */
const SEQUENCES = new Set(['order', 'claims', 'motions', 'standing']);

export function subsetMismatches(expected: unknown, actual: unknown, path: string): string[] {
  const key = path.slice(path.lastIndexOf('.') + 1);
  if (isRecord(expected) && key !== 'units' && (isRecord(actual) || Object.keys(expected).length > 0)) {
    const found = isRecord(actual) ? actual : {};
    return Object.entries(expected).flatMap(([name, value]) => subsetMismatches(value, found[name], `${path}.${name}`));
  }
  if (matchesWhole(expected, actual, key)) return [];
  return [`${path}: expected ${JSON.stringify(expected)}, got ${JSON.stringify(actual ?? null)}`];
}

function matchesWhole(expected: unknown, actual: unknown, key: string): boolean {
  if (expected === null || expected === undefined) return actual === null || actual === undefined;
  if (typeof expected === 'number') return typeof actual === 'number' && Math.abs(expected - actual) <= TOLERANCE;
  if (Array.isArray(expected)) return matchesList(expected, actual ?? [], key);
  if (!isRecord(expected)) return expected === actual;
  const found = actual ?? {};
  if (!isRecord(found)) return false;
  const names = new Set([...Object.keys(expected), ...Object.keys(found)]);
  return [...names].every(
    (name) => (isNothing(expected[name]) && isNothing(found[name])) || matchesWhole(expected[name], found[name], name),
  );
}

function matchesList(expected: readonly unknown[], actual: unknown, key: string): boolean {
  if (!Array.isArray(actual) || actual.length !== expected.length) return false;
  if (SEQUENCES.has(key)) return expected.every((item, index) => matchesWhole(item, actual[index], ''));
  const unmatched: unknown[] = [...actual];
  return expected.every((item) => {
    const index = unmatched.findIndex((candidate) => matchesWhole(item, candidate, ''));
    return index >= 0 && unmatched.splice(index, 1).length === 1;
  });
}

/** A zero count, an empty holder or a missing key. */
function isNothing(value: unknown): boolean {
  return isRecord(value) ? Object.values(value).every(isNothing) : value === 0 || value === undefined || value === null;
}
