/** Parts a message into its headers and its body, forgiving what a hand-written file or an mbox adds or lacks. */

import { getBOMEncoding, legacyHookDecode } from '@exodus/bytes/encoding.js';
import mailsplit, { type Headers } from '@zone-eu/mailsplit';
import { MAIL_LIMITS } from '../limits.ts';

export interface Message {
  readonly headers: Headers;
  /** The header lines as they came, without the blank line. */
  readonly head: Buffer;
  readonly body: Buffer;
}

const HEADER_LINE = /^[!-9;-~]{1,100} ?:/;
/** Spaces and the "From " line that an mbox or a delivery pipe puts first. */
const PREAMBLE = /^\s*(?:From (?!:)[^\n]*\n)?/;
/** How far to look for the end of the headers. Sender and subject may stand below an oversized one. */
const HEAD_REACH = 4 * MAIL_LIMITS.headerBytes;

export function splitMessage(source: Buffer): Message {
  const bytes = asMailBytes(source);
  const top = bytes.toString('latin1', 0, HEAD_REACH);
  const start = PREAMBLE.exec(top)?.[0].length ?? 0;
  if (!HEADER_LINE.test(top.slice(start, start + 200))) {
    throw new Error('this is not a mail: it must start with headers such as "From:" and "Subject:"');
  }
  const { headEnd, bodyStart } = findBody(top, start);
  const head = bytes.subarray(start, headEnd);
  return { headers: new mailsplit.Headers(head), head, body: bytes.subarray(bodyStart) };
}

/** Undoes what an editor may do to a file: a byte order mark, UTF-16, or CR alone for a line end. */
function asMailBytes(source: Buffer): Buffer {
  const bytes = getBOMEncoding(source) ? Buffer.from(legacyHookDecode(source)) : source;
  return bytes.includes('\n') ? bytes : Buffer.from(bytes.toString('latin1').replaceAll('\r', '\n'), 'latin1');
}

function findBody(top: string, start: number): { headEnd: number; bodyStart: number } {
  let offset = start;
  while (offset < top.length) {
    const next = top.indexOf('\n', offset) + 1 || top.length;
    const line = top.slice(offset, next);
    if (line === '\n' || line === '\r\n') return { headEnd: offset, bodyStart: next };
    // A hand-written file may lack the blank line. A server's mail has one, whatever odd line stands above it.
    if (!HEADER_LINE.test(line) && !/^[ \t]/.test(line)) return findBodyPast(top, offset);
    offset = next;
  }
  return { headEnd: offset, bodyStart: offset };
}

function findBodyPast(top: string, oddLine: number): { headEnd: number; bodyStart: number } {
  const rest = top.slice(oddLine);
  const blank = /\n\r?\n/.exec(rest);
  const moreHeaders = blank && /^(?:from|subject|message-id|content-type):/im.test(rest.slice(0, blank.index));
  if (!moreHeaders) return { headEnd: oddLine, bodyStart: oddLine };
  return { headEnd: oddLine + blank.index + 1, bodyStart: oddLine + blank.index + blank[0].length };
}

/** The values of a header, top one first. Encoded words are left as they are. */
export function valuesOf(headers: Headers, name: string): string[] {
  return headers.getDecoded(name).map(({ value }) => value);
}

/** Every Message-ID in a header's value, with its angle brackets. */
export function messageIdsIn(value: string): string[] {
  const bracketed = value.match(/<[^<>]{1,500}>/g);
  // Some servers fold a long id in the middle, and some clients leave its brackets off.
  if (bracketed) return bracketed.map((id) => id.replace(/\s/g, ''));
  return /^[^\s<>]{1,500}$/.test(value) ? [`<${value}>`] : [];
}
