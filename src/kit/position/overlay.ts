import { isRecord } from '../../base/collections.ts';

export interface Laying {
  /** Keys whose maps replace the base's, as lists do. Default: `units`. */
  readonly whole?: readonly string[];
  /** For a position in which `null` is a value, such as "no owner". */
  readonly keepsNull?: boolean;
}

const WHOLE = ['units'];

/** Lays `patch` over `base`: maps merge key by key, lists replace, and `null` removes. */
export function layOver(base: unknown, patch: unknown, laying: Laying = {}): unknown {
  if (!isRecord(patch)) return patch;
  const { whole = WHOLE, keepsNull = false } = laying;
  const merged = new Map(Object.entries(isRecord(base) ? base : {}));
  for (const [key, value] of Object.entries(patch)) {
    if (value === null && !keepsNull) merged.delete(key);
    else merged.set(key, whole.includes(key) ? value : layOver(merged.get(key), value, laying));
  }
  return Object.fromEntries(merged);
}
