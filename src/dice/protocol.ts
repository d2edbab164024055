/** The dice protocol of docs/dice.md. Outside verifiers rely on every byte of it. Keys and results are lower-case hex. */

import { createHmac, createSecretKey, hash, type KeyObject } from 'node:crypto';
import { Dice, type Stream, streamName } from './dice.ts';

export function sha256(data: string | Uint8Array): string {
  return hash('sha256', data);
}

export function hmac(hexKey: string, ...lines: readonly (string | number)[]): string {
  return createHmac('sha256', Buffer.from(hexKey, 'hex')).update(lines.join('\n')).digest('hex');
}

/** The SHA-256 of a secret's raw bytes. */
export function commitmentTo(secret: string): string {
  return sha256(Buffer.from(secret, 'hex'));
}

export function resolutionSecret(gameSecret: string, n: number): string {
  return hmac(gameSecret, 'secret', n);
}

export function digestOf(lines: readonly string[]): string {
  return sha256(lines.map((line) => line.trim()).join('\n'));
}

/** Appended to a submission that stays secret after it resolves, so that its digest can't be guessed. */
export function concealingSaltLine(gameSecret: string, n: number, seat: string): string {
  return `salt ${hmac(gameSecret, 'salt', n, seat)}`;
}

interface SeedInputs {
  readonly secret: string;
  readonly game: string;
  readonly n: number;
  /** The drand round's randomness, or empty. */
  readonly beacon: string;
  /** Of exactly the due seats. */
  readonly digests: Readonly<Record<string, string>>;
}

export function seedOf({ secret, game, n, beacon, digests }: SeedInputs): string {
  const seats = Object.keys(digests).sort();
  return hmac(secret, 'dice-1', game, n, beacon, ...seats.map((seat) => `${seat}=${digests[seat]}`));
}

export function hiddenKey(gameSecret: string, seed: string): string {
  return hmac(gameSecret, seed);
}

export function faceOf(key: string, stream: Stream, index: number): number {
  return faceUnder(createSecretKey(key, 'hex'), stream, index);
}

function faceUnder(key: KeyObject, stream: Stream, index: number): number {
  const digest = createHmac('sha256', key)
    .update(`${streamName(stream)}/${index}`)
    .digest('hex');
  return stream.min + Number(BigInt(`0x${digest}`) % BigInt(stream.sides));
}

/** The dice of a resolution. Those of the `hidden` kinds use a key that the report doesn't reveal. */
export function seededDice(seed: string, hidden?: { readonly kinds: readonly string[]; readonly key: string }): Dice {
  const openKey = createSecretKey(seed, 'hex');
  return new Dice((stream, index) =>
    hidden?.kinds.includes(stream.kind) ? faceOf(hidden.key, stream, index) : faceUnder(openKey, stream, index),
  );
}

/** Free rolls count from 1, under a label of their own, so that they say nothing about any turn. */
export function freeRollSecret(gameSecret: string, k: number): string {
  return hmac(gameSecret, 'roll', k);
}

export function freeRollSeed(secret: string, game: string, k: number, request: string): string {
  return hmac(secret, 'roll-1', game, k, sha256(request));
}
