/** What an edit changed, field by field. Its ledger entry keeps the list, so that the audit can tell it. */

import { z } from 'zod';
import { isRecord } from '../base/collections.ts';

/** `from` or `to` is null where the field wasn't there, or is gone. */
export const changesSchema = z.array(z.object({ path: z.array(z.string()), from: z.unknown(), to: z.unknown() }));
export type Change = z.infer<typeof changesSchema>[number];

/** A list counts as one field. */
export function differences(before: unknown, after: unknown, path: string[] = []): Change[] {
  const [old, now] = [before ?? {}, after ?? {}];
  if (isRecord(old) && isRecord(now)) {
    const keys = new Set([...Object.keys(old), ...Object.keys(now)]);
    return [...keys].flatMap((key) => differences(old[key], now[key], [...path, key]));
  }
  const [from, to] = [before ?? null, after ?? null];
  return JSON.stringify(from) === JSON.stringify(to) ? [] : [{ path, from, to }];
}
