/** A line's words, each with all that it could be. It is what can be known of a line without a game's grammar. */

import { EVERYDAY, type Everyday } from './everyday.ts';
import type { Lexicon } from './lexicon.ts';
import { NUMBER_WORDS } from './numerals.ts';
import type { Vocabulary } from './vocabulary.ts';
import { isNumber, splitWords, type Word } from './words.ts';

export type GameKind = 'verb' | 'unit' | 'place' | 'seat' | 'thing' | 'money';
export type Kind = GameKind | Everyday | 'number' | 'mark';

/** One word, or one name of several. */
export interface Tag {
  readonly words: readonly Word[];
  /** Empty for a word that nobody knows. */
  readonly kinds: readonly Kind[];
  /** What the game takes it for. */
  readonly meanings: readonly unknown[];
  readonly start: number;
  readonly end: number;
}

export function isA(tag: Tag | undefined, ...kinds: readonly Kind[]): boolean {
  return tag !== undefined && kinds.some((kind) => tag.kinds.includes(kind));
}

/** A game's word of a letter or two (`a`, `I`, `us`, `it`) is too often just a word. */
export function isTelling({ words }: Tag): boolean {
  return words.length > 1 || !/^[a-zа-я]{1,2}$/.test(words[0]?.key ?? '');
}

export function tagsOf(text: string, vocabulary: Vocabulary): Tag[] {
  const words = splitWords(text);
  const lexicons = lexiconsOf(vocabulary);
  const tags: Tag[] = [];
  for (let at = 0; at < words.length; at += tags.at(-1)?.words.length ?? 1) tags.push(tagAt(words, at, lexicons));
  return tags;
}

type Lexicons = readonly (readonly [GameKind | 'section', Lexicon<unknown> | undefined])[];

function lexiconsOf({ verbs, units, places, seats, money, topics, others = [] }: Vocabulary): Lexicons {
  const things = others.map((lexicon) => ['thing', lexicon] as const);
  const names: Lexicons = [['unit', units], ['place', places], ['seat', seats], ['money', money], ...things];
  return [['verb', verbs], ...names, ['section', topics?.words]];
}

/** The longest spelling wins, so the verb in "my move" is none. */
function tagAt(line: readonly Word[], at: number, lexicons: Lexicons): Tag {
  const first = line[at] as Word;
  const matches = lexicons.map(([kind, lexicon]) => ({ kind, ...lexicon?.match(line, at) }));
  const everyday = EVERYDAY.match(line, at);
  const length = Math.max(everyday?.length ?? 1, ...matches.map((match) => match.length ?? 1));
  const games = matches.filter((match) => match.length === length);
  const kinds: Kind[] = [...games.map(({ kind }) => kind), ...(everyday?.length === length ? everyday.meanings : [])];
  if (length === 1 && (isNumber(first) || NUMBER_WORDS.match(line, at))) kinds.push('number');
  if (/^[,*()?]$/.test(first.key)) kinds.push('mark');
  const words = line.slice(at, at + length);
  const last = words.at(-1) as Word;
  const meanings = games.flatMap((match) => match.meanings ?? []);
  return { words, kinds, meanings, start: first.start, end: last.start + last.typed.length };
}
