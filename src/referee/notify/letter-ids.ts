/** A reply proves who sent it, and for which turn, by the token in the id of the letter that it answers. */

import { randomBytes, timingSafeEqual } from 'node:crypto';
import { z } from 'zod';
import { sha256 } from '../../dice/protocol.ts';
import type { Home } from '../game/home.ts';
import type { Member } from '../game/member.ts';

/** What a token proved. Its signature is never stored, so the database forges no reply. */
export const tokenSchema = z.object({
  memberId: z.string(),
  /** The turn that was being called when the letter was written. */
  n: z.int(),
  epoch: z.int(),
  /** Of the letter that carried it. */
  mailHash: z.string(),
});
export type Token = z.infer<typeof tokenSchema>;

/** Names a letter without giving its token away. */
export function letterHashOf(letterId: string): string {
  return sha256(letterId);
}

const TOKEN = /^<([0-9a-f]{16})\.(\d{1,9})\.(\d{1,9})\.([0-9a-f]{32})\.[0-9a-f]+@/;
const SERIAL = /\.([0-9a-f]{8})([0-9a-f]{12})[0-9a-f]{8}@/;

export function newLetterId(home: Home, proof?: { readonly member: Member; readonly n: number }): string {
  const { address } = home.config;
  const domain = address.slice(address.lastIndexOf('@'));
  if (!proof) return `<${randomBytes(16).toString('hex')}${domain}>`;
  const { member, n } = proof;
  const serial = (home.store.outbox.lastSerial() + 1).toString(16).padStart(8, '0');
  const unique = `${serial}${serialSignature(home, serial)}${randomBytes(4).toString('hex')}${domain}`;
  return `<${member.id}.${n}.${member.epoch}.${home.keyring.sign(member.id, n, member.epoch)}.${unique}>`;
}

/** The tokens that this referee made, in the order of the ids. Any other id is ignored. */
export function tokensIn(home: Home, letterIds: readonly string[]): Token[] {
  return letterIds.flatMap((letterId) => {
    const [, memberId, n, epoch, signature] = TOKEN.exec(letterId) ?? [];
    if (!memberId || !signature) return [];
    const expected = home.keyring.sign(memberId, Number(n), Number(epoch));
    const isOurs = timingSafeEqual(Buffer.from(signature), Buffer.from(expected));
    return isOurs ? [{ memberId, n: Number(n), epoch: Number(epoch), mailHash: letterHashOf(letterId) }] : [];
  });
}

/** The highest number in our outbox that these ids prove to have been given out, or 0. */
export function lastSerialIn(home: Home, letterIds: readonly string[]): number {
  return letterIds.reduce((last, letterId) => {
    const [, serial, signature] = SERIAL.exec(letterId) ?? [];
    if (!serial || !signature) return last;
    const isOurs = timingSafeEqual(Buffer.from(signature), Buffer.from(serialSignature(home, serial)));
    return isOurs ? Math.max(last, Number.parseInt(serial, 16)) : last;
  }, 0);
}

function serialSignature(home: Home, serial: string): string {
  return home.keyring.sign('serial', serial).slice(0, 12);
}
