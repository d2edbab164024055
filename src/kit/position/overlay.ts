import { isRecord } from '../../base/collections.ts';

/** Lays `patch` over `base`: maps merge key by key, lists and `units` replace, and `null` removes. */
export function layOver(base: unknown, patch: unknown): unknown {
  if (!isRecord(patch)) return patch;
  const merged = new Map(Object.entries(isRecord(base) ? base : {}));
  for (const [key, value] of Object.entries(patch)) {
    if (value === null) merged.delete(key);
    else merged.set(key, key === 'units' ? value : layOver(merged.get(key), value));
  }
  return Object.fromEntries(merged);
}
