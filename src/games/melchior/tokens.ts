/** From a typed line to its words, each with all that it can mean. */

import { splitComment, withoutBullet } from '../../base/lines.ts';
import type { Lexicon, Match } from '../../kit/orders/lexicon.ts';
import { isNumber, type Role, splitWords, type Word } from '../../kit/orders/words.ts';
import type { Meaning } from './vocabulary.ts';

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
    const matches = lexicons.flatMap((lexicon): Match<Meaning> | [] => lexicon.match(words, at) ?? []);
    const length = Math.max(1, ...matches.map((match) => match.length));
    const longest = matches.find((match) => match.length === length);
    const meanings = [...(longest?.meanings ?? [])];
    if (meanings.length === 0 && isNumber(word)) meanings.push({ kind: 'number', id: word.key });
    const typed = words.slice(at, at + length).map((each) => each.typed);
    tokens.push({ at, typed: typed.join(' '), meanings, particle: longest?.role ?? 'none' });
    at += length;
  }
  return tokens;
}

export function meaningOf(token: Token | undefined, kind: Meaning['kind']): string | undefined {
  return token?.meanings.find((meaning) => meaning.kind === kind)?.id;
}
