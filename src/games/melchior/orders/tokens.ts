/** From a typed line to its words, each with all that it can mean. */

import {
  isNumber,
  type Lexicon,
  type Role,
  splitComment,
  splitWords,
  type Word,
  withoutBullet,
} from '../../../kit/index.ts';

export const NAME_KINDS = ['place', 'nation', 'unit', 'good', 'building', 'tactic'] as const;
type NameKind = (typeof NAME_KINDS)[number];

export type Kind = NameKind | 'commander' | 'cue' | 'link' | 'number' | 'civil';

export interface Meaning<Of = Kind> {
  readonly kind: Of;
  readonly id: string;
}

export interface Token {
  /** Index of its first word. */
  readonly at: number;
  readonly typed: string;
  /** Empty for a word that the language doesn't have. «Фландрия» is a place and a nation. */
  readonly meanings: readonly Meaning[];
  /** What a Korean particle says of it. */
  readonly particle: Role;
}

const ORDINAL_ENDING = /(?<=\d)(?:-?(?:ой|ую|ая|ей|ья|ью|ом|го|ое|[йюя]|st|nd|rd|th)|-[еми])(?![\p{L}/])/giu;
/** Not in «армиями 1,2», where the comma parts two armies. */
const DECIMAL_COMMA = /(?<=\d)(?<!(?:army|armies|армиями|армии) \d),(?=\d)(?!\d (?:арми|arm))/giu;
const BARE_POINT = /(?<=\s)\.(?=\d)/g;

/** A line less its bullet, comment and closing marks. */
export function bareLine(text: string): string {
  const [order = ''] = splitComment(text).order.split('//');
  const isBold = /^\*+[^*\s]/.test(order) && order.trimEnd().endsWith('*') && !/^\*[^*]*\*[\s,]+\S/.test(order);
  return withoutBullet(isBold ? order.trim().replace(/\*{1,2}$/, '') : order).trim();
}

export function wordsIn(line: string): Word[] {
  return splitWords(line.replace(ORDINAL_ENDING, '').replace(DECIMAL_COMMA, '.').replace(BARE_POINT, '0.'));
}

/** The longest spelling wins, and on a tie the first lexicon. */
export function tokensOf(words: readonly Word[], lexicons: readonly Lexicon<Meaning>[]): Token[] {
  const tokens: Token[] = [];
  for (let at = 0; at < words.length; ) {
    const word = words[at] as Word;
    const matches = lexicons.map((lexicon) => lexicon.match(words, at));
    const longest = matches.reduce((best, match) => ((match?.length ?? 0) > (best?.length ?? 0) ? match : best));
    const { length = 1, meanings = [], role = 'none' } = longest ?? {};
    const numeral: Meaning[] = isNumber(word) ? [{ kind: 'number', id: word.key }] : [];
    const typed = words.slice(at, at + length).map((each) => each.typed);
    tokens.push({ at, typed: typed.join(' '), meanings: meanings.length > 0 ? meanings : numeral, particle: role });
    at += length;
  }
  return tokens;
}

export function meaningOf(token: Token | undefined, kind: Kind): string | undefined {
  return token?.meanings.find((meaning) => meaning.kind === kind)?.id;
}
