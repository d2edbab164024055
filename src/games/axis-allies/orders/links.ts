/** The small words that join the parts of an order. */

import { ARROW, Lexicon, type Reader, type Writer } from '../../../kit/index.ts';
import type { BaseSituation } from '../position/situation.ts';

const LINK_WORDS = {
  from: ['из', '출발', 'с', 'со'],
  to: ['в', '도착', ARROW, 'into', 'во', 'на'],
  in: ['в', '위치', 'at', 'во', 'на'],
  onto: ['на', '승선', ARROW, 'on', 'to', 'aboard', 'в'],
  via: ['через', '경유', 'through'],
  and: ['и', '및'],
  but: ['кроме', '제외', 'except'],
  all: ['все', '전부', 'everything', 'вся', 'всю', 'всех', '모두', '모든'],
} as const;
export type Link = keyof typeof LINK_WORDS;

const LINKS = Lexicon.ofKeywords(LINK_WORDS);

/** A line of either game. */
export type Cursor<Unit extends string = string> = Reader<{
  readonly units: Lexicon<Unit>;
  readonly places: Lexicon<string>;
  /** Whether "3 inf art" is a list. */
  readonly mayOmitCommas?: boolean;
}>;

export function acceptLink(line: Cursor, link: Link): boolean {
  return line.acceptKeyword(LINKS, link);
}

/** A comma or an "and", or both. */
export function acceptSeparator(line: Cursor): boolean {
  const hasComma = line.acceptWord(',');
  return acceptLink(line, 'and') || hasComma;
}

export function nextLinks(line: Cursor): readonly Link[] {
  return line.peek(LINKS)?.meanings ?? [];
}

/** What an order of either game is written with. */
export type Out = Writer<BaseSituation>;

export function writeLink(out: Out, link: Link): string {
  return out.keyword(LINK_WORDS, link);
}
