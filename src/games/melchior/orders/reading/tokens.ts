/** Cuts a line into the language's words, each with all that it could mean. */

import type { Lexicon, Particle, Word } from '../../../../kit/index.ts';
import {
  isNumber,
  isPastTense,
  numeralOf,
  splitWords,
  type Weight,
  withoutOrdinalEndings,
} from '../../../../kit/index.ts';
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

/** Not in «армиями 1,2», where the comma parts two armies. */
const DECIMAL_COMMA = /(?<=\d)(?<!(?:army|armies|армиями|армии) \d),(?=\d)(?!\d (?:арми|arm))/giu;
const BARE_POINT = /(?<=\s)\.(?=\d)/g;
const PLUS_AS_AND = /\s\+\s(?=\p{L})/gu;
const ONE_MORE_ARMY = /ещ[её] одн[ау](?= арми)|one more(?= army)/gi;
const PLUS = /\+\s*(?=\d)/g;
/** «3 Кожи * 2 д»: this star marks no mercenary. */
const TIMES_PRICE = /\s\*\s*(?=\d+\s*(?:д|gold))/g;
const ROMAN_NUMBERS = ['I', 'II', 'III', 'IV', 'V', 'VI'];

export function wordsIn(line: string): Word[] {
  const plain = withoutOrdinalEndings(line).replace(DECIMAL_COMMA, '.').replace(BARE_POINT, '0.');
  const signed = plain.replace(PLUS_AS_AND, ', ').replace(PLUS, ' +').replace(TIMES_PRICE, ' x ');
  return splitWords(signed.replace(ONE_MORE_ARMY, 'new'));
}

/** The longest spelling wins, and on a tie the first lexicon. */
export function tokensOf(words: readonly Word[], lexicons: readonly Lexicon<Meaning>[]): Token[] {
  const tokens: Token[] = [];
  let isAside = false;
  for (let at = 0; at < words.length; ) {
    const word = words[at] as Word;
    const matches = lexicons.map((lexicon) => lexicon.match(words, at));
    const longest = matches.reduce((best, match) => ((match?.length ?? 0) > (best?.length ?? 0) ? match : best));
    const { length = 1, meanings = [], role = 'none' } = (isPastTense(word) ? undefined : longest) ?? {};
    const figure = length === 1 ? figureOf(word) : undefined;
    const typed = words.slice(at, at + length).map((each) => each.typed);
    isAside = word.key === '(' || (isAside && word.key !== ')');
    tokens.push({ at, typed: typed.join(' '), meanings: figure ? [figure] : meanings, particle: role, isAside });
    at += length;
  }
  return tokens;
}

function figureOf(word: Word): Meaning | undefined {
  const roman = ROMAN_NUMBERS.indexOf(word.typed) + 1;
  if (roman > 0) return { kind: 'ordinal', id: String(roman) };
  if (isNumber(word)) return { kind: 'number', id: word.key };
  const numeral = numeralOf(word);
  return numeral && { kind: numeral.isOrdinal ? 'ordinal' : 'numeral', id: numeral.digits };
}

/** A nation, its ruler and a commander sign letters, so they weigh no more than a preposition. */
export function weightOf(token: Token): Weight {
  if (token.meanings.length === 0) return 'unknown';
  if (canBe(token, 'verb')) return 'deed';
  const pointsOut = isLink(token, 'army', 'troops', 'garrison', 'there', 'all', 'both', 'rest', 'victory');
  if (pointsOut || canBe(token, ...CUE_KINDS, 'unit', 'good', 'building')) return 'grammar';
  const isPlace = canBe(token, 'place') && !canBe(token, 'nation');
  return isPlace || (isFigure(token) && token.typed !== 'I') ? 'name' : 'slight';
}
