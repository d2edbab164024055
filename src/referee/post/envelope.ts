import { z } from 'zod';
import { LANGUAGES } from '../../orders/phrase.ts';
import type { Letter } from '../../report/letter.ts';
import { isRecord } from '../../rules/matching.ts';
import { pack, unpack } from '../../store/database.ts';
import type { Keyring } from '../keyring.ts';

const envelopeSchema = z.object({
  messageId: z.string(),
  inReplyTo: z.string().optional(),
  language: z.enum(LANGUAGES),
  timezone: z.string(),
  // The seal already proves that we wrote the rest.
  letter: z.custom<Letter>((value) => isRecord(value) && (value.kind === 'notice' || value.kind === 'report')),
});

export type Envelope = z.infer<typeof envelopeSchema>;

/** Sealed under the home's key, since it holds a token and may hold a new password. */
export function sealEnvelope(keyring: Keyring, envelope: Envelope): Buffer {
  return keyring.seal(pack(envelope));
}

export function openEnvelope(keyring: Keyring, sealed: Buffer): Envelope {
  return envelopeSchema.parse(unpack(keyring.unseal(sealed)));
}
