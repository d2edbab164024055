import { z } from 'zod';
import { luckTallySchema } from '../../dice/luck.ts';
import { changesSchema } from './position-changes.ts';
import { additionSchema } from './review-state.ts';
import { lineSchema } from './state.ts';

export const turnRecordSchema = z.object({
  n: z.int(),
  /** Of the rules that played it. Release 0.1.0 did not note it. */
  revision: z.int().default(1),
  /** Its ledger entry. */
  seq: z.int(),
  /** The ledger entry that gave the position before it, to which a rollback returns. */
  baseSeq: z.int(),
  at: z.string(),
  before: changesSchema,
  position: z.unknown(),
  events: z.array(z.unknown()).readonly(),
  /** Of every due seat. */
  orders: z.record(z.string(), z.array(lineSchema).readonly()),
  secret: z.string(),
  seed: z.string(),
  luckBefore: luckTallySchema,
  additions: z.array(additionSchema),
});

/** One resolution, whole and with every secret: reports are cut from it, and it never goes out as it is. */
export interface TurnRecord extends Omit<z.infer<typeof turnRecordSchema>, 'before'> {
  /** With the standing orders that were in force. Missing for the start. */
  readonly before?: unknown;
}
