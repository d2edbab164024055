/** What the parts of a mail weigh once they are encoded, in bytes, at most. */

import { sum } from '../base/collections.ts';

export const MAIL_LIMIT = 500_000;
/** A part's own headers, and for a picture the markup that shows it. */
const AROUND_A_PART = 2000;
/** Base64 writes 57 bytes as a line of 78. */
const BASE64 = 78 / 57;
/** Quoted-printable breaks a line with 3 bytes, and where it can't break sooner, after 76. */
const SOFT_BREAKS = 1.07;

export function weightOfFiles(files: readonly { readonly content: Buffer | string }[]): number {
  return sum(files.map(({ content }) => Math.ceil(Buffer.byteLength(content) * BASE64) + AROUND_A_PART));
}

/** nodemailer takes quoted-printable where Latin letters outnumber the characters beyond ASCII, and else base64. */
export function weightOfText(text: string): number {
  let [latin, ascii, escaped] = [0, 0, 0];
  for (let at = 0; at < text.length; at += 1) {
    const code = text.charCodeAt(at);
    if (code < 0x80) ascii += 1;
    if ((code | 0x20) >= 0x61 && (code | 0x20) <= 0x7a) latin += 1;
    else if (code === 0x3d || code < 0x20) escaped += 1;
  }
  const bytes = Buffer.byteLength(text);
  const quoted = (bytes + 2 * (bytes - ascii + escaped)) * SOFT_BREAKS;
  return Math.ceil(latin > text.length - ascii ? quoted : (bytes + escaped) * BASE64);
}
