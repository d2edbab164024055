/** Reads an entry's parts. Each reader gives nothing while its part is withheld. */

import type { Entry, EntryOf } from './chain.ts';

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
