/** A reply proves who sent it, and for which turn, by the token in the Message-ID of the mail that it answers. */

import { randomBytes, timingSafeEqual } from 'node:crypto';
import { z } from 'zod';
import { sha256 } from '../../dice/protocol.ts';
import type { Office } from '../office.ts';
import type { Member } from '../state.ts';

/** What a token proved. Its signature is never stored, so the database forges no reply. */
export const tokenSchema = z.object({
  memberId: z.string(),
  /** The turn that was being called when the mail was written. */
  n: z.int(),
  epoch: z.int(),
  mailHash: z.string(),
});
export type Token = z.infer<typeof tokenSchema>;

/** Names a mail of ours without giving its token away. */
export function mailHashOf(messageId: string): string {
  return sha256(messageId);
}

const TOKEN = /^<([0-9a-f]{16})\.(\d{1,9})\.(\d{1,9})\.([0-9a-f]{32})\.[0-9a-f]+@/;

export function newMessageId(office: Office, proof?: { readonly member: Member; readonly n: number }): string {
  const { address } = office.config;
  const unique = `${randomBytes(proof ? 6 : 16).toString('hex')}${address.slice(address.lastIndexOf('@'))}`;
  if (!proof) return `<${unique}>`;
  const { member, n } = proof;
  return `<${member.id}.${n}.${member.epoch}.${office.keyring.sign(member.id, n, member.epoch)}.${unique}>`;
}

/** The tokens that this referee made, in the order of the references. Any other is ignored. */
export function tokensIn(office: Office, references: readonly string[]): Token[] {
  return references.flatMap((messageId) => {
    const [, memberId, n, epoch, signature] = TOKEN.exec(messageId) ?? [];
    if (!memberId || !signature) return [];
    const expected = office.keyring.sign(memberId, Number(n), Number(epoch));
    const isOurs = timingSafeEqual(Buffer.from(signature), Buffer.from(expected));
    return isOurs ? [{ memberId, n: Number(n), epoch: Number(epoch), mailHash: mailHashOf(messageId) }] : [];
  });
}
