/** All that a moderator did to a game, gathered from the ledger. */

import { z } from 'zod';
import type { Entry } from './chain.ts';

export const actSchema = z.strictObject({
  seq: z.int(),
  at: z.string(),
  act: z.string(),
  reason: z.string(),
  details: z.record(z.string(), z.string()),
});
export type Act = z.infer<typeof actSchema>;

export function moderatorActs(ledger: readonly Entry[]): Act[] {
  return ledger.flatMap((entry) => {
    const act = actOf(entry);
    return act ? [{ seq: entry.seq, at: entry.at, reason: '', details: {}, ...act }] : [];
  });
}

function actOf({ type, fields }: Entry): (Pick<Act, 'act'> & Partial<Act>) | undefined {
  switch (type) {
    case 'moderation':
      return fields;
    case 'edit':
      return { act: type, reason: fields.reason };
    case 'rollback':
      return { act: type, reason: fields.reason, details: { voided: fields.voided.join(', ') } };
    case 'restore':
    case 'rekey':
      return { act: type };
    case 'submission':
      if (fields.by !== 'moderator') return undefined;
      return { act: 'orders', details: { seat: fields.seat, turn: String(fields.n) } };
    case 'ended':
      return fields.how === 'moderator' ? { act: 'end', details: { winners: fields.winners.join(', ') } } : undefined;
    default:
      return undefined;
  }
}
