/** The chain itself: order, hashes, and that just the parts which the ledger opens are shown, in their due form. */

import { z } from 'zod';
import { type Entry, entryHash, GENESIS, partHash } from '../chain.ts';
import type { EntryType } from '../entries.ts';
import { hiddenRollsSchema, type Openness } from '../record.ts';
import { standingOrdersSchema } from '../revisions.ts';
import { demand } from './findings.ts';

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

export function checkLink(entry: Entry, previous: Entry | undefined): void {
  const seq = (previous?.seq ?? 0) + 1;
  demand(entry.seq === seq, `entry ${entry.seq} stands in its place: an entry was dropped, moved or renumbered`);
  demand(entry.prev === (previous?.hash ?? GENESIS), 'it does not follow from the hash of the entry before it');
  demand(entryHash(entry) === entry.hash, 'its contents do not give its hash: it was changed after it was written');
  for (const [name, { hash, salt, value }] of Object.entries(entry.parts)) {
    if (salt === undefined && value === undefined) continue;
    demand(salt !== undefined && value !== undefined, `its part "${name}" lacks its salt or its value`);
    demand(partHash(salt, value) === hash, `its part "${name}" is not what was sealed`);
  }
}

export function checkOpening(entry: Entry, ledger: readonly Entry[], isOpen: Openness): void {
  for (const { seq, part } of entry.opens) {
    const opened = seq <= entry.seq ? ledger[seq - 1]?.parts[part] : undefined;
    demand(opened?.hash && !opened.never, `it opens the part "${part}" of entry ${seq}, which is not there to open`);
  }
  for (const [name, { salt }] of Object.entries(entry.parts)) {
    if (isOpen(entry, name)) demand(salt, `its part "${name}" has been opened, and is missing from this record`);
    else demand(!salt, `its part "${name}" is shown though no entry opens it: the ledger may have been cut short`);
  }
  checkPartShapes(entry);
}

function checkPartShapes({ type, parts }: Entry): void {
  for (const name of Object.keys(REQUIRED[type] ?? {})) demand(parts[name], `it has no part "${name}"`);
  for (const [name, schema] of Object.entries({ ...REQUIRED[type], ...OPTIONAL[type] })) {
    const part = parts[name];
    demand(!part?.never, `its part "${name}" is marked never to be opened, which only addresses and press may be`);
    demand(part?.value === undefined || schema.safeParse(part.value).success, `its part "${name}" has the wrong form`);
  }
}
