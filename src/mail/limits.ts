/** Past any of these a mail is refused with the reason. Each stands well above real use. */

import type { Phrase } from '../base/phrase.ts';

export const MEGABYTE = 1024 * 1024;

export const MAIL_LIMITS = {
  /** The whole message, as sent. */
  bytes: 10 * MEGABYTE,
  headerBytes: 256 * 1024,
  /** All of its text and HTML, quotes included. */
  textBytes: 2 * MEGABYTE,
  /** Lines of any kind, quoted and blank ones included. */
  allLines: 50_000,
  /** Lines of new text that are not blank. */
  lines: 2000,
  /** Characters in a line of new text. A paragraph of press is one line. */
  lineLength: 10_000,
  mimeDepth: 20,
  mimeParts: 200,
  htmlDepth: 400,
} as const;

/** Ends the reading of a person's mail. They are told the reason. */
export class Unreadable extends Error {
  constructor(readonly reason: Phrase) {
    super(reason.code);
  }
}

/** For a `catch` that expects nothing else. */
export function onlyUnreadable(error: unknown): Unreadable {
  if (error instanceof Unreadable) return error;
  throw error;
}
