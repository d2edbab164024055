/** The machine's clock may be wrong. After a jump, the referee counts on from the last time that it believed. */

import { clamp } from '../../base/collections.ts';
import { between, DAY, later, MINUTE } from '../../files/durations.ts';
import type { Note } from '../../store/notes.ts';
import type { Store } from '../../store/store.ts';

/** Longer than any gap between two runs of a working home, and shorter than a slip in the year. */
const LONGEST_STEP = 100 * DAY;
/** A clock that has run on this long after its jump is believed. */
export const PROBATION = DAY;
/** `believed` is noted this often, so it may lag by this much. */
export const NOTED_EVERY = MINUTE;

export function isJump(note: Note<'clock'> | undefined, shown: string): boolean {
  return note !== undefined && Math.abs(between(note.believed, shown)) > LONGEST_STEP;
}

/** `shown` is what the machine's clock says. */
export function trustedTime(note: Note<'clock'> | undefined, shown: string): string {
  if (!note || !isJump(note, shown)) return shown;
  const sinceJump = between(note.jumpedTo ?? shown, shown);
  return later(note.believed, NOTED_EVERY + clamp(sinceJump, 0, PROBATION));
}

/** What the host is told while the machine's clock is doubted. */
export function clockDoubt({ store, machineTime }: { store: Store; machineTime(): string }): string | undefined {
  const note = store.notes.get('clock');
  if (!isJump(note, machineTime())) return undefined;
  return `The clock says ${machineTime()}, and was last believed at ${note?.believed}. No deadline fires until it is put right, or has run on for a day.`;
}
