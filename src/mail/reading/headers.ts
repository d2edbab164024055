/** Parts a message into its headers and its body, forgiving what a hand-written file or an mbox adds or lacks. */

import { MAIL_LIMITS } from '../limits.ts';
import { decodeText, unicodeMark } from './charsets.ts';

/** Unfolded header values by lower-case name, top one first. Encoded words are left as they are. */
export class Headers {
  private readonly values = new Map<string, string[]>();

  constructor(text: string) {
    for (const line of text.replace(/\r?\n(?=[ \t])/g, '').split('\n')) {
      const colon = line.indexOf(':');
      if (colon < 1) continue;
      const name = line.slice(0, colon).trim().toLowerCase();
      const values = this.values.get(name) ?? [];
      values.push(line.slice(colon + 1).trim());
      this.values.set(name, values);
    }
  }

  all(name: string): readonly string[] {
    return this.values.get(name) ?? [];
  }

  first(name: string): string | undefined {
    return this.all(name)[0];
  }
}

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
  return { headers: new Headers(decodeText(head)), head, body: bytes.subarray(bodyStart) };
}

/** Undoes what an editor may do to a file: a byte order mark, UTF-16, or CR alone for a line end. */
function asMailBytes(source: Buffer): Buffer {
  const bytes = unicodeMark(source) ? Buffer.from(decodeText(source)) : source;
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

/** Every Message-ID in a header's value, with its angle brackets. */
export function messageIdsIn(value = ''): string[] {
  const bracketed = value.match(/<[^<>]{1,500}>/g);
  // Some servers fold a long id in the middle, and some clients leave its brackets off.
  if (bracketed) return bracketed.map((id) => id.replace(/\s/g, ''));
  return /^[^\s<>]{1,500}$/.test(value) ? [`<${value}>`] : [];
}
