import { z } from 'zod';
import { isRecord, oncePer } from '../../base/collections.ts';
import { LANGUAGES } from '../../base/phrase.ts';
import type { MapState } from '../../kit/views.ts';
import type { Letter } from '../../report/letter.ts';
import { pack, unpack } from '../../store/database.ts';
import type { Keyring } from '../game/keyring.ts';

const envelopeSchema = z.object({
  /** The letter's id, and the name of the message that it answers. */
  messageId: z.string(),
  inReplyTo: z.string().optional(),
  language: z.enum(LANGUAGES),
  timezone: z.string(),
  // The seal already proves that we wrote the rest.
  letter: z.custom<Letter>((value) => isRecord(value) && (value.kind === 'notice' || value.kind === 'report')),
});

export type Envelope = z.infer<typeof envelopeSchema>;

const LENGTH_BYTES = 4;

/** A report's map is its largest part, and often the same for all its readers, so it is packed apart and once. */
const packedMap = oncePer<MapState, Buffer>(pack);

/** Sealed under the home's key, since it holds a token and may hold a new password. */
export function sealEnvelope(keyring: Keyring, { letter, ...address }: Envelope): Buffer {
  const map = letter.kind === 'report' ? packedMap(letter.map) : Buffer.alloc(0);
  const rest = pack({ ...address, letter: { ...letter, map: undefined } });
  const length = Buffer.alloc(LENGTH_BYTES);
  length.writeUInt32BE(map.length);
  return keyring.seal(Buffer.concat([length, map, rest]));
}

/** The map is unpacked only if it is drawn. */
export function openEnvelope(keyring: Keyring, sealed: Buffer): Envelope {
  const contents = keyring.unseal(sealed);
  const mapEnd = LENGTH_BYTES + contents.readUInt32BE();
  const envelope = envelopeSchema.parse(unpack(contents.subarray(mapEnd)));
  if (envelope.letter.kind !== 'report') return envelope;
  const letter = {
    ...envelope.letter,
    get map(): MapState {
      return unpack(contents.subarray(LENGTH_BYTES, mapEnd)) as MapState;
    },
  };
  return { ...envelope, letter };
}
