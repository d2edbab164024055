import { z } from 'zod';
import { isRecord } from '../../../../base/collections.ts';
import type { Phrase } from '../../../../base/phrase.ts';
import { tokenSchema } from '../../../notify/letter-ids.ts';

const contentSchema = z.discriminatedUnion('is', [
  z.object({
    is: z.literal('letter'),
    text: z.string(),
    hadQuote: z.boolean(),
    mayBeQuoted: z.array(z.int()).readonly().optional(),
    unreadFiles: z.array(z.string()).readonly().optional(),
  }),
  z.object({ is: z.literal('unreadable'), reason: z.custom<Phrase>(isRecord) }),
  z.object({ is: z.literal('machine'), sign: z.string() }),
  z.object({
    is: z.literal('bounce'),
    failures: z.array(z.object({ address: z.string(), hard: z.boolean(), diagnostic: z.string() })).readonly(),
    returned: z
      .object({
        cause: z.enum(['account', 'size', 'other']),
        diagnostic: z.string(),
        letterHashes: z.array(z.string()),
        isFromProvider: z.boolean(),
      })
      .optional(),
  }),
]);

/** What the inbox keeps of a mail: its new text with the passwords cut, and what its headers prove. */
export const storedMailSchema = z.object({
  from: z.string(),
  hasOtherRecipients: z.boolean(),
  subject: z.string(),
  messageId: z.string().optional(),
  /** Of the mails that it replies to, the nearest first. */
  tokens: z.array(tokenSchema).readonly(),
  writtenAt: z.string().optional(),
  /** Missing where nothing can say when it came. */
  receivedAt: z.string().optional(),
  dmarcPass: z.boolean(),
  isForged: z.boolean().optional(),
  isJunk: z.boolean().optional(),
  passwords: z.array(z.string()),
  newPassword: z.string().optional(),
  content: contentSchema,
});

export type StoredMail = z.infer<typeof storedMailSchema>;
