import { z } from 'zod';
import { isRecord } from '../../base/collections.ts';
import type { Block } from '../../report/letter.ts';

export const additionSchema = z.object({ kind: z.enum(['event', 'chronicle']), text: z.string() });
export type Addition = z.infer<typeof additionSchema>;

/** What waits for the release, besides the turns themselves. */
export const reviewSchema = z.object({
  /** The moderator's texts. They are drafts, and on no record until the release. */
  additions: z.array(additionSchema).default([]),
  /** What everyone is to be told of the edits and rollbacks made meanwhile. */
  news: z.array(z.custom<Block>(isRecord)).default([]),
  /** The first ledger entry that is withheld, noted once a rollback may have voided its turn. */
  firstSeq: z.int().optional(),
  /** Likewise, the entry that set the position which the players last saw. */
  seenSeq: z.int().optional(),
});
