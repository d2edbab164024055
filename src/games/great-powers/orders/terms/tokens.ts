/** Looks up each word or name of a line. One that nobody knows is kept, so that no order is read past it. */

import type { Match, Word } from '../../../../kit/index.ts';
import { ARROW, endOfWord, isPastTense, numeralAt, splitWords } from '../../../../kit/index.ts';
import type { Kind, Term, Words } from '../vocabulary.ts';
import { LOOKALIKES } from '../words.ts';

const PARTICLE_ROLES = { none: 'none', to: 'to', in: 'to', from: 'from' } as const;
const MARKS = [',', '(', ')', '*', ARROW];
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

function numberAt(text: string, words: readonly Word[], at: number): Found | undefined {
  const numeral = numeralAt(text, words, at);
  if (!numeral) return undefined;
  const { digits, isOrdinal, length } = numeral;
  return { ...PLAIN, kind: 'number', id: digits, use: isOrdinal ? 'ordinal' : undefined, length };
}

/** The longest spelling wins. A word may be a verb and a keyword at once: "veto", "raise". */
function nameAt(words: readonly Word[], at: number, { terms, verbs, casualVerbs }: Words): Found {
  const matches = [terms.match(words, at), verbs.match(words, at), casualVerbs.match(words, at)] as const;
  const length = Math.max(1, ...matches.map((match) => match?.length ?? 0));
  const meaningsOf = <T>(match: Match<T> | undefined): readonly T[] => (match?.length === length ? match.meanings : []);
  const [plainVerbs, names] = [meaningsOf(matches[1]), meaningsOf(matches[0])];
  const all = [...plainVerbs, ...meaningsOf(matches[2])];
  const [kind, id] = (names[0] ?? (all.length > 0 ? 'verb:' : 'unknown:')).split(':') as [Kind, string];
  const word = words[at] as Word;
  const isAmbiguous = names.filter((name) => name.startsWith('place:')).length > 1;
  if (LOOKALIKES.has(word.key) || isPastTense(word) || isAmbiguous)
    return { ...PLAIN, kind: 'unknown', id: '', length };
  return { kind, id, verbs: all, plainVerbs, role: PARTICLE_ROLES[matches[0]?.role ?? 'none'], length };
}
