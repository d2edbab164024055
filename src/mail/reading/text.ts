/** A part's bytes as text, in the charset that it declares. */

import { getBOMEncoding, TextDecoder } from '@exodus/bytes/encoding.js';
import { phrase } from '../../base/phrase.ts';
import { Unreadable } from '../limits.ts';
import type { Part } from './parts.ts';

/** Labels that mail uses otherwise than the Encoding Standard, which takes ASCII for windows-1252. */
const MAIL_LABELS = new Map([
  ['us-ascii', 'utf-8'],
  ['cp949', 'euc-kr'],
]);

/** Throws Unreadable, so that no order is lost in text that was half read. */
export function decodeText({ content, charset = 'utf-8', filename }: Part): string {
  const label = MAIL_LABELS.get(charset.toLowerCase()) ?? charset;
  try {
    const text = new TextDecoder(getBOMEncoding(content) ?? label, { fatal: true }).decode(content);
    // No text has a zero amid its letters, though UTF-16 read as UTF-8 does.
    if (!/\0[^\0\s]/.test(text)) return text;
  } catch {
    // The label is unknown, or the bytes don't fit it.
  }
  if (filename !== undefined) throw new Unreadable(phrase('mail.undecodable-file', { file: shortName(filename) }));
  throw new Unreadable(phrase('mail.undecodable', { charset: shortName(charset) }));
}

/** A name that the sender chose, fit to be shown on one line. */
export function shortName(name: string): string {
  return cleanText(name.slice(0, 100)).replaceAll('\n', ' ');
}

/** Takes out what can't be seen, and folds look-alike characters. Every line break becomes LF. */
export function cleanText(text: string): string {
  return (
    text
      .replace(/\r\n?|[\u0085\u2028\u2029\v\f]/g, '\n')
      .replace(/\p{Cf}|[^\P{Cc}\n\t]/gu, '')
      // NFKC would spoil № and the lone Korean letters of "ㅋㅋ". Short runs keep its sorting of accents linear.
      .replace(/[^№\u3131-\u318e\n]{1,1000}/gu, (run) => run.normalize('NFKC'))
  );
}
