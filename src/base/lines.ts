/** One line of a submission, trimmed but otherwise as typed. Lines count from 1. */
export interface Line {
  readonly number: number;
  readonly text: string;
}

export const MAX_LINE_LENGTH = 1000;

/** The last line of every mail that the referee sends. It shows where an unmarked quote of one ends. */
export const LETTER_END = '— pbem-referee —';

export const SIGNATURE_MARK = '--';

const BULLET = /^(?:[*•·◦▪▫‣⁃●○■□➢➤►✓–—]+\s*|[-+](?!>|\d)\s*|[o§]\s+(?=\p{L}{3}))/u;
const NUMBERING = /^(?:\(?\d{1,3}[.)](?!\d)\s*|\(?[a-zа-я]\)\s+)/iu;

export function numberLines(text: string): Line[] {
  const lines = text.split(/\r\n|[\r\n\u2028\u2029]/).map((line, index) => ({ number: index + 1, text: line.trim() }));
  return lines.filter((line) => line.text !== '');
}

export function withoutBullet(text: string): string {
  return text.trim().replace(BULLET, '').replace(NUMBERING, '');
}

/** The line's order and its `#` comment, apart. */
export function splitComment(text: string): { order: string; comment: string } {
  const hash = text.indexOf('#');
  if (hash < 0) return { order: text.trim(), comment: '' };
  return { order: text.slice(0, hash).trim(), comment: text.slice(hash + 1).trim() };
}

/** `salt` and any text. It is no order: it only goes into the digest, and so into the seed. */
export function isSaltLine(text: string): boolean {
  return /^(?:salt|соль|소금)[\s:]+\S/iu.test(withoutBullet(text));
}
