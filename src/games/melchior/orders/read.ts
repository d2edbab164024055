/** Reads one line of a заявка: first for what it means anywhere, and failing that for what it means where it stands. */

import type { Lexicon, Phrase, Reading, Word } from '../../../kit/index.ts';
import {
  attempt,
  CHAT,
  distinct,
  phrase,
  ROMAN_NUMBERING,
  splitComment,
  type Weight,
  withDoubts,
  withoutBullet,
} from '../../../kit/index.ts';
import type { Situation } from '../position/situation.ts';
import type { Order } from '../rules/order.ts';
import { namesVerb, readLoosely, readOrder } from './grammar.ts';
import { lexiconsOf } from './lexicons.ts';
import { Camp } from './reading/camp.ts';
import type { Cue } from './reading/cursor.ts';
import { withoutOwnName } from './reading/parties.ts';
import { termsOf } from './reading/terms.ts';
import {
  CUE_KINDS,
  canBe,
  isVerb,
  type Meaning,
  meaningOf,
  NAME_KINDS,
  type Token,
  tokensOf,
  weightOf,
  wordsIn,
} from './reading/tokens.ts';

/** A player who writes this may mean to wait at the walls, so it is not taken for a storm. */
const SIEGE = /^(?:оса[дж]|besieg|포위)/i;
/** With more unknown words a line is prose, and not worth the costly search for what each may have meant. */
const MOST_SLIPS = 2;

export function readLine(situation: Situation, seat: string, text: string): Reading<Order> {
  const bare = bareLine(text);
  const lexicons = lexiconsOf(situation, seat);
  const weigh = (part: string): Weight[] =>
    tokensOf(
      wordsIn(part).filter(({ key }) => key !== ','),
      lexicons,
    ).map(weightOf);
  return withDoubts(readBare(situation, seat, bare), bare, weigh);
}

function readBare(situation: Situation, seat: string, bare: string): Reading<Order> {
  const words = wordsIn(bare);
  const lexicons = lexiconsOf(situation, seat);
  const tokens = tokensOf(words, lexicons);
  const isAbout = tokens.some((token) => canBe(token, ...CUE_KINDS, ...NAME_KINDS, 'civil')) || /\d/.test(bare);
  if (!isAbout) return CHAT;

  const unknown = tokens.find((token) => token.meanings.length === 0 || isCivil(token));
  if (unknown) return unread(tokens, unknownWord(words, tokens, unknown, lexicons));

  const cues = distinct(tokens.flatMap((token) => (meaningOf(token, ...CUE_KINDS) as Cue | undefined) ?? []));
  const sentence = withoutOwnName({ world: situation.world, tokens, terms: termsOf(tokens), cues }, seat);
  const plain = namesVerb(sentence) ? attempt(() => readOrder(sentence)) : undefined;
  if (plain?.ok) return { is: 'order', order: plain.value };
  return {
    is: 'sequel',
    read(above) {
      const loose = attempt(() => readLoosely(sentence, new Camp(situation, seat, above)));
      return loose.ok ? loose.value : unread(tokens, loose.error);
    },
  };
}

/** A line less its bullet, its comment, and the stars of bold type, which are not a mercenary's. */
function bareLine(text: string): string {
  const [order = ''] = splitComment(text).order.split('//');
  const isBold = /^\*+[^*\s]/.test(order) && order.trimEnd().endsWith('*') && !/^\*[^*]*\*[\s,]+\S/.test(order);
  return withoutBullet(isBold ? order.trim().replace(/\*{1,2}$/, '') : order)
    .replace(ROMAN_NUMBERING, '')
    .trim();
}

function isCivil({ meanings }: Token): boolean {
  return meanings.length > 0 && meanings.every(({ kind }) => kind === 'civil');
}

function unread(tokens: readonly Token[], reason: Phrase): Reading<never> {
  if (reason.code === 'melchior.whose-treaty') return { is: 'fault', fault: reason, isAmbiguous: true };
  return beginsAsOrder(tokens) ? { is: 'fault', fault: reason } : { is: 'doubt', reason };
}

/** It has a verb, with only known words before it, and no nation: «Англия скоро нападёт» and "Go, England!" are none. */
function beginsAsOrder(tokens: readonly Token[]): boolean {
  const namesForce = tokens.some((token) => canBe(token, 'unit', 'building', 'number'));
  const verb = tokens.findIndex((token) => canBe(token, 'verb') || (namesForce && isVerb(token)));
  const leadsUp = (token: Token): boolean => token.meanings.some(({ kind }) => kind !== 'nation' && kind !== 'civil');
  return verb < 0 ? canBe(tokens[0], 'civil') : tokens.slice(0, verb).every(leadsUp);
}

function unknownWord(
  words: readonly Word[],
  tokens: readonly Token[],
  unknown: Token,
  lexicons: readonly Lexicon<Meaning>[],
): Phrase {
  if (tokens.some(isCivil)) return phrase('melchior.civil-line');
  if (SIEGE.test(unknown.typed)) return phrase('melchior.no-siege');
  // The slip may be in the second word of a name: «Новую Кастлию», "stone wal".
  const mayBeSlip =
    unknown.typed.length > 2 && tokens.filter(({ meanings }) => meanings.length === 0).length <= MOST_SLIPS;
  const starts = mayBeSlip ? [unknown.at, unknown.at - 1].filter((at) => at >= 0) : [];
  const [nearest] = starts
    .flatMap((at) => lexicons.flatMap((lexicon) => lexicon.nearest(words, at) ?? []))
    .filter(({ distance }) => distance > 0)
    .sort((a, b) => Math.floor(a.distance) - Math.floor(b.distance));
  return phrase('melchior.unknown-word', { word: unknown.typed, suggestion: nearest?.spelling ?? null });
}
