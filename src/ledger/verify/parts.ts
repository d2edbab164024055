/** The withheld parts that the checks read. Each reader gives nothing while its part is withheld. */

import { z } from 'zod';
import type { Entry, EntryOf } from '../chain.ts';
import type { EntryType } from '../entries.ts';
import { hiddenRollsSchema } from '../record.ts';
import { demand } from './findings.ts';

/** The parts that a kind of entry must have, and that the game's end must open. */
const REQUIRED: Partial<Record<EntryType, Readonly<Record<string, z.ZodType>>>> = {
  submission: { lines: z.array(z.string()) },
  standing: { line: z.string() },
  resolution: { position: z.string() },
  edit: { position: z.unknown() },
};
const OPTIONAL: typeof REQUIRED = {
  created: { position: z.unknown() },
  resolution: { hiddenRolls: hiddenRollsSchema.min(1) },
};

export function checkPartShapes({ type, parts }: Entry): void {
  for (const name of Object.keys(REQUIRED[type] ?? {})) demand(parts[name], `it has no part "${name}"`);
  for (const [name, schema] of Object.entries({ ...REQUIRED[type], ...OPTIONAL[type] })) {
    const part = parts[name];
    demand(!part?.never, `its part "${name}" is marked never to be opened, which only addresses and press may be`);
    demand(part?.value === undefined || schema.safeParse(part.value).success, `its part "${name}" has the wrong form`);
  }
}

export function linesOf(submission: Entry | undefined): readonly string[] | undefined {
  return submission?.parts.lines?.value as readonly string[] | undefined;
}

export function lineOf(standing: EntryOf<'standing'>): string | undefined {
  return standing.parts.line?.value as string | undefined;
}

/** Whether this very entry opens a part: its own, unless `seq` says whose. */
export function opens(entry: Pick<Entry, 'seq' | 'opens'>, part: string, seq = entry.seq): boolean {
  return entry.opens.some((ref) => ref.seq === seq && ref.part === part);
}
