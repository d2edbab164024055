/** The signs by which a client's own lines are known in any language: a date, an address, a name of the thread's. */

/** Who the referee is, and what the mail is about: signs that a quoted letter is ours. */
export interface Thread {
  readonly address: string;
  readonly name?: string;
  readonly subject: string;
  /** The sender's own name, which stands over a quote of their earlier mail. */
  readonly senderName?: string;
}

export interface Introduction {
  /** A `rule` names no sender. */
  readonly kind: 'attribution' | 'headers' | 'rule';
  readonly length: number;
  /** `sure` that a client wrote it, or only `likely`: a player may write "On 12 May 2026 Boris wrote:". */
  readonly certainty: 'sure' | 'likely';
  /** Set for the headers of a mail that is not ours, and so may hold a quote of its own. */
  readonly foreign?: boolean;
  /** New text that the client ran into the same line. */
  readonly before?: string;
}

/** No client writes a longer line of its own. The bound also keeps every pattern linear in the mail's size. */
export const LONGEST_LINE = 300;

export const ADDRESS = /[\w.+-]@[\w-]+\.\w/;
export const YEAR = /(?<!\d)20\d\d(?!\d)|(?<![\d./])\d\d?[./]\d\d?[./]\d\d(?!\d)/;
export const TIME = /(?<!\d)\d\d?[:h]\d\d(?!\d)|(?<=20\d\d\D{1,8})(?<![\d.])\d\d?\.\d\d(?![\d.])/;
export const GAME_TAG = /\[[\w-]+\](?: |$)/;

export function hasDate(line: string): boolean {
  return YEAR.test(line) || TIME.test(line);
}

/** A year, and a day besides: "28 Dec 2026", and not "since May 2026". */
export function hasDay(line: string): boolean {
  const dates = /\d\d?[./-]\d\d?[./-]\d\d|(?<!\d)\d\d?(?!\d)\D{1,20}20\d\d|20\d\d\D{1,20}\d\d?(?!\d)/;
  return YEAR.test(line) && dates.test(line);
}

export function namesReferee(line: string, { address, name = 'referee' }: Thread): boolean {
  const lower = line.toLowerCase();
  return lower.includes(address) || lower.includes(name.toLowerCase());
}

export function namesSender(line: string, { senderName }: Thread): boolean {
  return Boolean(senderName) && line.toLowerCase().includes(senderName?.toLowerCase() ?? '');
}

/** A few words, each with a capital where its script has them. */
export function isNameAlone(text: string): boolean {
  const words = text
    .replace(/["'«»,:]/g, ' ')
    .trim()
    .split(/\s+/);
  return words.length <= 4 && words.every((word) => /^[\p{Lu}\p{Lo}][\p{L}\p{M}.-]*$/u.test(word));
}
