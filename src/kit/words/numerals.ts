/** Numbers as players write them: "3", "three", «третья», «3-я», «3-х». */

import { wordList } from './everyday.ts';
import { Lexicon } from './lexicon.ts';
import { endOfWord, isNumber, type Word } from './words.ts';

const NUMBERS = [
  'one, один, одна, одно, одного, одну, одним, одной, 한, 하나',
  'two, два, две, двух, двум, двумя, двое, двоих, пара, пару, 두, 둘',
  'three, три, трёх, трём, тремя, трое, троих, 세, 셋',
  'four, четыре, четырёх, четырём, четырьмя, четверо, четверых, 네, 넷',
  'five, пять, пяти, пятью, пятеро, пятерых, 다섯',
  'six, шесть, шести, шестью, 여섯',
  'seven, семь, семи, 일곱',
  'eight, восемь, восьми, 여덟',
  'nine, девять, девяти, 아홉',
  'ten, десять, десяти, 열',
  'eleven, одиннадцать',
  'twelve, двенадцать',
];
/** The round sums that are written out. */
const ROUND_NUMBERS: readonly (readonly [number, string])[] = [
  [15, 'fifteen, пятнадцать'],
  [20, 'twenty, двадцать'],
  [30, 'thirty, тридцать'],
  [40, 'forty, сорок'],
  [50, 'fifty, пятьдесят'],
];
const ORDINALS = [
  'first, первый',
  'second, второй',
  'third, третий, третья, третью, третьей, третье, третьего, третьему',
  'fourth, четвёртый',
  'fifth, пятый',
  'sixth, шестой',
  'seventh, седьмой',
  'eighth, восьмой',
  'ninth, девятый',
  'tenth, десятый',
  'eleventh, одиннадцатый',
  'twelfth, двенадцатый',
];

function numbered(lists: readonly string[], others: typeof ROUND_NUMBERS = []): Lexicon<number> {
  const entries = [...lists.map((list, index) => [index + 1, list] as const), ...others];
  return new Lexicon(entries.map(([number, list]) => [number, wordList(list)]));
}

/** From one to twelve, and the round numbers up to fifty. */
export const NUMBER_WORDS = numbered(NUMBERS, ROUND_NUMBERS);
export const ORDINAL_WORDS = numbered(ORDINALS);

/** The "IV." before a heading or an item. */
export const ROMAN_NUMBERING = /^[IVXХ]{1,5}[.)]\s*/;

const ORDINAL_ENDING = /^(?:-?(?:st|nd|rd|th|번째|[аыоеь]?[яй]|[оы]е|[уь]?ю|ом|о?го|о?му)|-[еми]|е)$/i;
const CARDINAL_ENDING = /^-(?:[уеё]?х|мя|ти)$/i;
/** Not the «м» of «4-м/з». */
const AFTER_DIGITS = /(?<=\d)-?\p{L}+(?![\p{L}/])/gu;

export interface Numeral {
  readonly digits: string;
  readonly isOrdinal: boolean;
  /** How many words it took. An ending is one of its own. */
  readonly length: number;
}

/** The number that starts at `words[at]`, which are words of `text`. */
export function numeralAt(text: string, words: readonly Word[], at: number): Numeral | undefined {
  const [word, next] = [words[at], words[at + 1]];
  if (!isNumber(word)) return word && numeralOf(word);
  const ending = next ? text.slice(endOfWord(word), endOfWord(next)) : '';
  const isOrdinal = ORDINAL_ENDING.test(ending);
  return { digits: word.key, isOrdinal, length: isOrdinal || CARDINAL_ENDING.test(ending) ? 2 : 1 };
}

/** A number that is written out. Less their endings «пять» and «пятый» are one word, and so are «семь» and «семья». */
export function numeralOf(word: Word): Numeral | undefined {
  const cardinal = /^семь./.test(word.key) ? undefined : NUMBER_WORDS.match([word]);
  const ordinal = cardinal && /(?:[ьи]|ью)$/.test(word.key) ? undefined : ORDINAL_WORDS.match([word]);
  const match = ordinal ?? cardinal;
  return match && { digits: String(match.meanings[0]), isOrdinal: ordinal !== undefined, length: 1 };
}

/** For a game whose names have numbers in them: «4-я м/з» is «4 м/з». */
export function withoutOrdinalEndings(text: string): string {
  return text.replace(AFTER_DIGITS, (ending) => (ORDINAL_ENDING.test(ending) ? '' : ending));
}
