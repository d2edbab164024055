/** Looks up each word or name of a line. One that nobody knows is kept, so that no order is read past it. */

import type { Match, Word } from '../../../../kit/index.ts';
import { ARROW, isNumber, NUMBER_WORDS, ORDINAL_WORDS, splitWords } from '../../../../kit/index.ts';
import type { Kind, Term, Words } from '../vocabulary.ts';
import { LOOKALIKES } from '../words.ts';

const PARTICLE_ROLES = { none: 'none', to: 'to', in: 'to', from: 'from' } as const;
const MARKS = [',', '(', ')', '*', ARROW];
const ORDINAL_ENDING = /^-?(?:st|nd|rd|th|번째)$|^-(?:[аы]?[яйе]|у?ю|о[ейм]|о?го|о?му|м)$|^[яйюе]$/i;
/** «2-х наёмников» */
const CARDINAL_ENDING = /^-(?:[уеё]?х|мя|ти)$/i;
/** Korean joins "each" to the word before it. */
const EACH = /(?<=달란트|부대|개|명)(?=[씩당])/g;

const PLAIN = { verbs: [], plainVerbs: [], role: 'none' } as const;

interface Found extends Pick<Term, 'kind' | 'id' | 'verbs' | 'plainVerbs' | 'role' | 'use'> {
  readonly length: number;
}

export function tokensOf(line: string, lexicons: Words): Term[] {
  const text = line.replace(EACH, ' ').replace(/(?<=\ball )but\b/i, 'except');
  const words = splitWords(text).filter(({ key }) => !MARKS.includes(key));
  const tokens: Term[] = [];
  for (let at = 0, end = 0; at < words.length; ) {
    const { length, ...found } = numberAt(text, words, at) ?? nameAt(words, at, lexicons);
    const [first, last] = [words[at], words[at + length - 1]] as [Word, Word];
    const gap = text.slice(end, first.start) + (/.[과와]$/.test(tokens.at(-1)?.typed ?? '') ? ',' : '');
    end = endOfWord(last);
    tokens.push({ ...found, typed: text.slice(first.start, end), gap });
    at += length;
  }
  return tokens;
}

function endOfWord({ start, typed }: Word): number {
  return start + typed.length;
}

function numberAt(text: string, words: readonly Word[], at: number): Found | undefined {
  const [word, next] = [words[at], words[at + 1]];
  if (!isNumber(word)) return numberInWords(words, at);
  const ending = next ? text.slice(endOfWord(word), endOfWord(next)) : '';
  const use = ORDINAL_ENDING.test(ending) ? 'ordinal' : undefined;
  return { ...PLAIN, kind: 'number', id: word.key, use, length: use || CARDINAL_ENDING.test(ending) ? 2 : 1 };
}

/** Less their endings «пять» and «пятый» are one word, and so are «семь» and «семья». */
function numberInWords(words: readonly Word[], at: number): Found | undefined {
  const key = words[at]?.key ?? '';
  const cardinal = /^семь./.test(key) ? undefined : NUMBER_WORDS.match(words, at);
  const ordinal = cardinal && /(?:[ьи]|ью)$/.test(key) ? undefined : ORDINAL_WORDS.match(words, at);
  const match = ordinal ?? cardinal;
  return match && { ...PLAIN, kind: 'number', id: String(match.meanings[0]), use: ordinal && 'ordinal', length: 1 };
}

/** The longest spelling wins. A word may be a verb and a keyword at once: "veto", "raise". */
function nameAt(words: readonly Word[], at: number, { terms, verbs, casualVerbs }: Words): Found {
  const matches = [terms.match(words, at), verbs.match(words, at), casualVerbs.match(words, at)] as const;
  const length = Math.max(1, ...matches.map((match) => match?.length ?? 0));
  const meaningsOf = <T>(match: Match<T> | undefined): readonly T[] => (match?.length === length ? match.meanings : []);
  const [plainVerbs, names] = [meaningsOf(matches[1]), meaningsOf(matches[0])];
  const all = [...plainVerbs, ...meaningsOf(matches[2])];
  const [kind, id] = (names[0] ?? (all.length > 0 ? 'verb:' : 'unknown:')).split(':') as [Kind, string];
  const isUnsure = LOOKALIKES.has(words[at]?.key ?? '') || names.filter((name) => name.startsWith('place:')).length > 1;
  if (isUnsure) return { ...PLAIN, kind: 'unknown', id: '', length };
  return { kind, id, verbs: all, plainVerbs, role: PARTICLE_ROLES[matches[0]?.role ?? 'none'], length };
}
