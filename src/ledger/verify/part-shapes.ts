/** The form of each part that the checks read. */

import { z } from 'zod';
import type { Entry } from '../chain.ts';
import type { EntryType } from '../entries.ts';
import { hiddenRollsSchema } from '../record.ts';
import { demand } from './findings.ts';

export const standingOrdersSchema = z.record(z.string(), z.array(z.string()));

/** The parts that a kind of entry must have, and that the game's end must open. */
const REQUIRED: Partial<Record<EntryType, Readonly<Record<string, z.ZodType>>>> = {
  submission: { lines: z.array(z.string()) },
  standing: { line: z.string() },
  resolution: { position: z.string() },
  edit: { position: z.unknown() },
  revision: { position: z.unknown() },
};
const OPTIONAL: typeof REQUIRED = {
  created: { position: z.unknown() },
  resolution: { hiddenRolls: hiddenRollsSchema.min(1) },
  revision: { standing: standingOrdersSchema },
};

export function checkPartShapes({ type, parts }: Entry): void {
  for (const name of Object.keys(REQUIRED[type] ?? {})) demand(parts[name], `it has no part "${name}"`);
  for (const [name, schema] of Object.entries({ ...REQUIRED[type], ...OPTIONAL[type] })) {
    const part = parts[name];
    demand(!part?.never, `its part "${name}" is marked never to be opened, which only addresses and press may be`);
    demand(part?.value === undefined || schema.safeParse(part.value).success, `its part "${name}" has the wrong form`);
  }
}
