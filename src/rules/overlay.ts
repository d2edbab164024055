import { z } from 'zod';
import { isRecord } from './matching.ts';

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

export interface Fault {
  readonly path: readonly (string | number)[];
  readonly message: string;
}

export function faultIf(isWrong: unknown, path: Fault['path'], message: string): Fault[] {
  return isWrong ? [{ path, message }] : [];
}

/** Throws the faults of a scenario or position, if there are any, as the ZodError that the contract promises. */
export function throwFaults(faults: readonly Fault[]): void {
  if (faults.length === 0) return;
  throw new z.ZodError(faults.map(({ path, message }) => ({ code: 'custom', path: [...path], message })));
}
