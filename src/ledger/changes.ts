/** What an edit changed, field by field. Its ledger entry keeps the list, so that the audit can tell it. */

import { z } from 'zod';
import { isRecord } from '../base/collections.ts';
import { hashJson } from './chain.ts';

/** `from` or `to` is null where the field wasn't there, or is gone. */
export const changesSchema = z.array(z.object({ path: z.array(z.string()), from: z.unknown(), to: z.unknown() }));
export type Change = z.infer<typeof changesSchema>[number];

/** A list counts as one field, and the order of keys counts for nothing. */
export function differences(before: unknown, after: unknown, path: string[] = []): Change[] {
  const [old, now] = [before ?? {}, after ?? {}];
  if (isRecord(old) && isRecord(now)) {
    const keys = new Set([...Object.keys(old), ...Object.keys(now)]);
    return [...keys].flatMap((key) => differences(old[key], now[key], [...path, key]));
  }
  const [from, to] = [before ?? null, after ?? null];
  return from === to || hashJson(from) === hashJson(to) ? [] : [{ path, from, to }];
}

/** An empty list that goes with the field around it is nothing to tell a person of. */
export function worthTelling(changes: readonly Change[]): Change[] {
  const isNothing = (value: unknown): boolean => value === null || (Array.isArray(value) && value.length === 0);
  return changes.filter(({ from, to }) => !isNothing(from) || !isNothing(to));
}
