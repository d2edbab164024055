/** Cuts a line into the language's words, each with all that it could mean. */

import type { Lexicon, Particle, Word } from '../../../../kit/index.ts';
import { isNumber, NUMBER_WORDS, ORDINAL_WORDS, splitWords } from '../../../../kit/index.ts';
import type { Link } from './keywords.ts';

export const NAME_KINDS = ['place', 'nation', 'unit', 'good', 'building', 'tactic', 'commander'] as const;
export type NameKind = (typeof NAME_KINDS)[number];

/** Each tells the order. A `verb` is a sure sign of one, and an `everyday` verb is as much at home in talk. */
export const CUE_KINDS = ['verb', 'everyday', 'noun'] as const;

export type Kind = NameKind | (typeof CUE_KINDS)[number] | 'link' | 'number' | 'ordinal' | 'numeral' | 'civil';

export interface Meaning<Of = Kind> {
  readonly kind: Of;
  readonly id: string;
}

export interface Meant {
  readonly typed: string;
  /** Empty for a word that the language doesn't have. «Фландрия» is a place and a nation. */
  readonly meanings: readonly Meaning[];
}

export interface Token extends Meant {
  /** Index of its first word. */
  readonly at: number;
  /** What a Korean particle says of it. */
  readonly particle: Particle;
  /** Whether it stands in brackets. */
  readonly isAside: boolean;
}

export function meaningOf(word: Meant | undefined, ...kinds: readonly Kind[]): string | undefined {
  return word?.meanings.find(({ kind }) => kinds.includes(kind))?.id;
}

export function canBe(word: Meant | undefined, ...kinds: readonly Kind[]): boolean {
  return meaningOf(word, ...kinds) !== undefined;
}

export function isLink(word: Meant | undefined, ...links: readonly Link[]): boolean {
  return word?.meanings.some(({ kind, id }) => kind === 'link' && links.includes(id as Link)) ?? false;
}

/** A `number` is in digits, and may count or number. A `numeral` is a word that counts, and an `ordinal` one that numbers. */
export function isFigure(token: Token | undefined): boolean {
  return canBe(token, 'number', 'numeral', 'ordinal');
}

export function isVerb(token: Token | undefined): boolean {
  return canBe(token, 'verb', 'everyday');
}

export function isKorean({ typed }: Meant): boolean {
  return /[가-힣]/.test(typed);
}

const ORDINAL_ENDING = /(?<=\d)(?:-?(?:ой|ую|ая|ей|ья|ью|ом|го|ое|[йюя]|st|nd|rd|th)|-[еми])(?![\p{L}/])/giu;
/** Not in «армиями 1,2», where the comma parts two armies. */
const DECIMAL_COMMA = /(?<=\d)(?<!(?:army|armies|армиями|армии) \d),(?=\d)(?!\d (?:арми|arm))/giu;
const BARE_POINT = /(?<=\s)\.(?=\d)/g;
const PLUS = /\+\s*(?=\d)/g;
/** «3 Кожи * 2 д»: this star marks no mercenary. */
const TIMES_PRICE = /\s\*\s*(?=\d+\s*(?:д|gold))/g;
const ROMAN_NUMBERS = ['I', 'II', 'III', 'IV', 'V', 'VI'];

export function wordsIn(line: string): Word[] {
  const plain = line.replace(ORDINAL_ENDING, '').replace(DECIMAL_COMMA, '.').replace(BARE_POINT, '0.');
  return splitWords(plain.replace(PLUS, ' +').replace(TIMES_PRICE, ' x '));
}

/** The longest spelling wins, and on a tie the first lexicon. */
export function tokensOf(words: readonly Word[], lexicons: readonly Lexicon<Meaning>[]): Token[] {
  const tokens: Token[] = [];
  let isAside = false;
  for (let at = 0; at < words.length; ) {
    const word = words[at] as Word;
    const matches = lexicons.map((lexicon) => lexicon.match(words, at));
    const longest = matches.reduce((best, match) => ((match?.length ?? 0) > (best?.length ?? 0) ? match : best));
    const { length = 1, meanings = [], role = 'none' } = longest ?? {};
    const figure = length === 1 ? figureOf(word) : undefined;
    const typed = words.slice(at, at + length).map((each) => each.typed);
    isAside = word.key === '(' || (isAside && word.key !== ')');
    tokens.push({ at, typed: typed.join(' '), meanings: figure ? [figure] : meanings, particle: role, isAside });
    at += length;
  }
  return tokens;
}

function figureOf(word: Word): Meaning | undefined {
  const { key, typed } = word;
  if (isNumber(word)) return { kind: 'number', id: key };
  const [count] = NUMBER_WORDS.match([word])?.meanings ?? [];
  const [rank = ROMAN_NUMBERS.indexOf(typed) + 1] = ORDINAL_WORDS.match([word])?.meanings ?? [];
  // «Пять» and «пятая» have one stem.
  const isOrdinal = rank > 0 && (count === undefined || /(?:ый|ой|ая|ую|ого)$/.test(key));
  if (isOrdinal) return { kind: 'ordinal', id: String(rank) };
  return count === undefined ? undefined : { kind: 'numeral', id: String(count) };
}
