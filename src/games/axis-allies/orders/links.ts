/** The small words that join the parts of an order. */

import { ARROW, Lexicon, type Reader, type Writer } from '../../../kit/index.ts';
import type { BaseSituation } from '../position/situation.ts';

const LINK_WORDS = {
  from: ['из', 'с', 'со', '출발'],
  to: [ARROW, 'into', 'в', 'во', 'на', '도착'],
  in: ['at', 'в', 'во', 'на', '위치'],
  onto: [ARROW, 'on', 'to', 'aboard', 'на', 'в', '승선'],
  via: ['through', 'через', '경유'],
  and: ['и', '및'],
  all: ['everything', 'все', 'вся', 'всю', 'всех', '전부', '모두', '모든'],
} as const;
export type Link = keyof typeof LINK_WORDS;

const LINKS = Lexicon.ofKeywords(LINK_WORDS);

/** A line of either game. */
export type Cursor<Unit extends string = string> = Reader<{
  readonly units: Lexicon<Unit>;
  readonly places: Lexicon<string>;
}>;

export function acceptLink(line: Cursor, link: Link): boolean {
  return line.acceptKeyword(LINKS, link);
}

/** A comma or an "and", or both. */
export function acceptSeparator(line: Cursor): boolean {
  const hasComma = line.acceptWord(',');
  return acceptLink(line, 'and') || hasComma;
}

export function startsLink(line: Cursor): boolean {
  return nextLinks(line).length > 0;
}

export function nextLinks(line: Cursor): readonly Link[] {
  return line.peek(LINKS)?.meanings ?? [];
}

/** What an order of either game is written with. */
export type Out = Writer<BaseSituation>;

const WRITTEN_LINKS = {
  from: { en: 'from', ru: 'из', ko: '출발' },
  to: { en: 'to', ru: 'в', ko: '도착' },
  in: { en: 'in', ru: 'в', ko: '위치' },
  onto: { en: 'onto', ru: 'на', ko: '승선' },
  via: { en: 'via', ru: 'через', ko: '경유' },
  and: { en: 'and', ru: 'и', ko: '및' },
  all: { en: 'all', ru: 'все', ko: '전부' },
};

export function writeLink(out: Out, link: Link): string {
  return out.pick(WRITTEN_LINKS[link]);
}
