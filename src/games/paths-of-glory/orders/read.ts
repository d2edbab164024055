/** Reads a line in the order language, or failing that in a player's own word order. */

import type { Reading, Vocabulary } from '../../../kit/index.ts';
import {
  CHAT,
  Lexicon,
  oncePer,
  REMARK,
  readVerbFirst,
  splitComment,
  splitWords,
  withoutBullet,
  wordsOfOrder,
} from '../../../kit/index.ts';
import type { Position } from '../position/position.ts';
import type { Order, VerbName } from '../rules/order.ts';
import type { Side } from '../world/pieces.ts';
import type { World } from '../world/world.ts';
import { ADJUST_WORDS, refuseAdjustment, SUBJECTS } from './adjustments.ts';
import { readLoosely, type Words } from './loosely.ts';
import { NATIONS } from './unit-names.ts';
import { VERBS } from './verbs/index.ts';
import { isWishForPeace } from './verbs/peace.ts';
import { MODES } from './verbs/play.ts';
import { type Cursor, DECLARABLE, MONEY, SMALL, wordsOf } from './vocabulary.ts';

const NUMBERED = /^(\p{L}+) ?#?\d{1,2} ?:/u;
const SPENDING = /^(?:[\d.()]+|spend|spends|to)$/;

const lexiconsOf = oncePer((world: World): Vocabulary<VerbName> => {
  const { units, places, cardIds, titles } = wordsOf(world);
  const grammar = [SMALL, MODES, SUBJECTS, DECLARABLE, NATIONS];
  const priced = ['play', 'restore', 'rebuild', 'redeploy', 'move', 'attack', 'flank', 'activate', 'entrench'] as const;
  return {
    verbs: VERBS.lexicon,
    units,
    places,
    others: [cardIds, titles.cp, titles.ap],
    grammar,
    money: MONEY,
    priced,
  };
});

/** With `adjust` among the verbs, so that a line which opens on it is never taken for prose. */
export const vocabularyOf = oncePer((world: World): Vocabulary => {
  const verbs = VERBS.names.map((name) => [name, Object.values(VERBS.get(name).words).flat()] as const);
  return { ...lexiconsOf(world), verbs: new Lexicon<string>([...verbs, ['adjust', ADJUST_WORDS]]) };
});

/** A line that opens on its verb. It means the same in any position, so standing orders are kept so. */
export function readOrder(world: World, side: Side, typed: string): Reading<Order> {
  const { comment } = splitComment(typed);
  // In "SR2: GEc to Metz" the number is the line's, and no count.
  if (isNumberedVerb(typed)) return CHAT;
  const vocabulary = { ...lexiconsOf(world), ...wordsFor(world, side, typed) };
  return readVerbFirst(typed, vocabulary, (verb, line) => {
    const order = VERBS.get(verb).read(line);
    return comment ? { ...order, comment } : order;
  });
}

export function readLine(world: World, position: Position, side: Side, typed: string): Reading<Order> {
  const retired = refuseAdjustment(typed);
  if (retired) return retired;
  const strict = readOrder(world, side, typed);
  if (strict.is === 'order') return strict;
  if (isWishForPeace(wordsOfOrder(typed), lexiconsOf(world)) && position.action?.question?.kind !== 'peace')
    return REMARK;
  const vocabulary = { ...wordsFor(world, side, typed), position };
  const text = withoutLabel(vocabulary.text, vocabulary);
  if (text !== vocabulary.text && !/\p{L}/u.test(text)) return REMARK;
  return { is: 'sequel', read: (above) => readLoosely(wordsOfOrder(text), vocabulary, above) ?? strict };
}

function wordsFor(world: World, side: Side, typed: string): Cursor['vocabulary'] {
  return { ...wordsOf(world), side, text: withoutBullet(splitComment(typed).order) };
}

/** In "Card 13: OPS" the number is the card's. */
function isNumberedVerb(text: string): boolean {
  const verb = VERBS.lexicon.find(NUMBERED.exec(withoutBullet(text))?.[1] ?? '');
  return verb !== undefined && !['play', 'use', 'discard'].includes(verb);
}

/** Less the number of "Attack 1:", and less the points of "GE (1 RP): flip GE7" or "Spend 1 GE RP to flip GE7". */
function withoutLabel(text: string, { pools, units }: Words): string {
  if (isNumberedVerb(text)) return text.replace(NUMBERED, '$1:');
  const words = splitWords(text);
  // "RU 1" is an army, but not in "RU 1 RP".
  const isUnit = (at: number): boolean => units.match(words, at) !== undefined && !MONEY.match(words, at + 2);
  let at = 0;
  let namesPool = false;
  for (let word = words[0]; word && !isUnit(at); word = words[at]) {
    const pool = pools.match(words, at) ?? NATIONS.match(words, at);
    const length = pool?.length ?? MONEY.match(words, at)?.length ?? Number(SPENDING.test(word.key));
    if (length === 0) break;
    namesPool ||= pool !== undefined;
    at += length;
  }
  const rest = text.slice(words[at]?.start ?? text.length);
  const isLabel =
    namesPool && (rest === '' ? /:|rp/i.test(text) && words.length > 1 : VERBS.lexicon.match(words, at) !== undefined);
  return isLabel ? rest : text;
}
