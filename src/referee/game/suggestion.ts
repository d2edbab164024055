import { z } from 'zod';
import { isRecord } from '../../base/collections.ts';
import type { Block } from '../../report/letter.ts';

const ids = z.array(z.string());

/** A player's offer of an edit or a rollback. The latest is kept after it has closed. */
export const suggestionSchema = z.object({
  number: z.int(),
  isOpen: z.boolean(),
  kind: z.enum(['edit', 'rollback']),
  /** As a moderator would give it. */
  text: z.string(),
  reason: z.string(),
  /** Of the player who made it. */
  seats: z.array(z.string()),
  at: z.string(),
  /** It holds for this turn, this public view and this table: the seats of each player, by id. */
  n: z.int(),
  view: z.string(),
  table: z.record(z.string(), z.array(z.string())),
  preview: z.array(z.custom<Block>(isRecord)),
  /** The players who agreed, its author first. */
  agreed: ids,
  declinedBy: z.string().optional(),
  /** The players whose bare `agree` may be meant for an earlier one, unless it replies to one of these letters. */
  mayConfuse: ids,
  letters: ids,
});
export type Suggestion = z.infer<typeof suggestionSchema>;
