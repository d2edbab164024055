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
  return ledger.flatMap((entry, index) => {
    const isExplained = [ledger[index - 1], ledger[index + 1]].some(explainsOrder);
    const act = actOf(entry, isExplained);
    return act ? [{ seq: entry.seq, at: entry.at, reason: '', details: {}, ...act }] : [];
  });
}

/** An order has a `moderation` entry beside it, with the reason. One that lacks it is still listed. */
function actOf({ type, fields }: Entry, isExplained: boolean): (Pick<Act, 'act'> & Partial<Act>) | undefined {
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
      return fields.by === 'moderator' && !isExplained ? { act: 'order', details: { seat: fields.seat } } : undefined;
    default:
      return undefined;
  }
}

function explainsOrder(beside: Entry | undefined): boolean {
  return beside?.type === 'moderation' && beside.fields.act === 'order';
}
