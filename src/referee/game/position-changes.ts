/** A turn changes a few spaces of many, so the position before it is kept only where it differs from the one after. */

import { z } from 'zod';
import { isRecord } from '../../base/collections.ts';

/** Down to a position's single spaces and armies. */
const LEVELS = 2;

export type Changes = { readonly whole?: unknown } | { readonly members: Readonly<Record<string, Changes>> };

export const changesSchema: z.ZodType<Changes> = z.lazy(() =>
  z.union([
    z.strictObject({ whole: z.unknown().optional() }),
    z.object({ members: z.record(z.string(), changesSchema) }),
  ]),
);

/** What `withChanges` needs to make `wanted` from `base`, with its keys in their order. */
export function changesFrom(base: unknown, wanted: unknown, levels = LEVELS): Changes {
  if (levels === 0 || !isRecord(base) || !isRecord(wanted) || !hasSameKeys(base, wanted)) return { whole: wanted };
  const changed = Object.keys(wanted).filter((key) => wanted[key] !== base[key]);
  return { members: Object.fromEntries(changed.map((key) => [key, changesFrom(base[key], wanted[key], levels - 1)])) };
}

export function withChanges(base: unknown, changes: Changes): unknown {
  if (!('members' in changes)) return changes.whole;
  const result = { ...(base as Record<string, unknown>) };
  for (const [key, change] of Object.entries(changes.members)) result[key] = withChanges(result[key], change);
  return result;
}

/** As JSON has them: a key with no value is left out. */
function hasSameKeys(one: Readonly<Record<string, unknown>>, other: Readonly<Record<string, unknown>>): boolean {
  const [ours = [], theirs = []] = [one, other].map((each) =>
    Object.keys(each).filter((key) => each[key] !== undefined),
  );
  return ours.length === theirs.length && ours.every((key, index) => key === theirs[index]);
}
