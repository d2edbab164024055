/** Reads a line in the order language, or failing that in a player's own word order. */

import type { Reading, Vocabulary, Word } from '../../../kit/index.ts';
import {
  aroundVerbs,
  attempt,
  isSum,
  oncePer,
  REMARK,
  readAll,
  readVerbFirst,
  splitComment,
  splitWords,
  withoutBullet,
  wordsOfOrder,
} from '../../../kit/index.ts';
import type { Position } from '../position/position.ts';
import { hasVerb, type Order, type VerbName } from '../rules/order.ts';
import type { Side } from '../world/pieces.ts';
import type { World } from '../world/world.ts';
import { NATIONS } from './unit-names.ts';
import { SUBJECTS } from './verbs/adjust.ts';
import { FLANKING } from './verbs/attack.ts';
import { VERBS } from './verbs/index.ts';
import { type Cursor, MONEY, wordsOf } from './vocabulary.ts';

type Words = Cursor['vocabulary'];

export const vocabularyOf = oncePer((world: World): Vocabulary<VerbName> => {
  const { units, places, cardIds, titles } = wordsOf(world);
  const priced = ['play', 'restore', 'rebuild', 'redeploy', 'move', 'attack', 'flank', 'activate', 'entrench'] as const;
  return { verbs: VERBS.lexicon, units, places, others: [cardIds, titles.cp, titles.ap], money: MONEY, priced };
});

/** A line that opens on its verb. It means the same in any position, so standing orders are kept so. */
export function readOrder(world: World, side: Side, typed: string): Reading<Order> {
  const { comment } = splitComment(typed);
  return readVerbFirst(typed, { ...vocabularyOf(world), ...wordsFor(world, side, typed) }, (verb, line) => {
    const isDeclaration = verb === 'adjust' && line.acceptKeyword(SUBJECTS, 'combat');
    const order = VERBS.get(isDeclaration ? 'declare' : verb).read(line);
    return comment ? { ...order, comment } : order;
  });
}

export function readLine(world: World, position: Position, side: Side, typed: string): Reading<Order> {
  const strict = readOrder(world, side, typed);
  if (strict.is === 'order') return strict;
  const vocabulary = { ...wordsFor(world, side, typed), position };
  const text = withoutPool(vocabulary.text, vocabulary);
  if (text !== vocabulary.text && isSum(`total ${text}`, vocabularyOf(world))) return REMARK;

  const words = wordsOfOrder(text);
  const orders = readLoosely(words, vocabulary) ?? readWithCards(words, vocabulary);
  if (orders) return { is: 'orders', orders };
  const isVerbless = strict.is !== 'fault' || strict.fault.code === 'orders.unknown-verb';
  if (!isVerbless && !FLANKING.match(words)) return strict;
  return { is: 'sequel', read: (above) => readVerbless(words, vocabulary, position, above) ?? strict };
}

function wordsFor(world: World, side: Side, typed: string): Words {
  return { ...wordsOf(world), side, text: withoutBullet(splitComment(typed).order) };
}

/** "GE: flip GE7", "French RPs (2): flip FR6" */
function withoutPool(text: string, { pools }: Words): string {
  const [label = '', rest] = text.split(/:(.*)/);
  const nation = splitWords(label).filter((word) => /\p{L}/u.test(word.key) && !MONEY.match([word]));
  const isPool = [pools, NATIONS].some((names) => names.match(nation)?.length === nation.length);
  return rest !== undefined && isPool ? rest : text;
}

function tryAs(verb: VerbName, words: readonly Word[], vocabulary: Words): Order | undefined {
  const result = verb === 'adjust' ? undefined : attempt(() => readAll(words, vocabulary, VERBS.get(verb).read));
  return result?.ok ? result.value : undefined;
}

/** With the verb anywhere: "GE2, GE3 attack Sedan", "Metz attacks Verdun", "Falkenhayn for OPS". */
function readLoosely(words: readonly Word[], vocabulary: Words): Order[] | undefined {
  const asPlay = tryAs('play', words, vocabulary);
  if (asPlay) return [asPlay];
  for (const { verb, before, after } of aroundVerbs(words, VERBS.lexicon)) {
    const rest = [...before, ...after];
    const order =
      tryAs(verb, rest, vocabulary) ??
      (after.length > 0 && before.length > 0 ? tryAs(verb, [...splitWords('from'), ...rest], vocabulary) : undefined) ??
      // "Use Falkenhayn for OPS"
      (verb === 'use' ? tryAs('play', rest, vocabulary) : undefined);
    if (order) return [order];
  }
  return undefined;
}

/** "attack Tannenberg with GE8 using Von Francois" */
function readWithCards(words: readonly Word[], vocabulary: Words): Order[] | undefined {
  const parts = aroundVerbs(words, VERBS.lexicon).findLast(({ verb }) => verb === 'use');
  const [attack] = (parts && readLoosely(parts.before, vocabulary)) ?? [];
  const use = parts && tryAs('use', parts.after, vocabulary);
  return attack && use && hasVerb(attack, 'attack', 'flank') ? [attack, use] : undefined;
}

/** "(AH2) to Czernowitz" does what the card above it, or the open question, allows. */
function readVerbless(
  words: readonly Word[],
  vocabulary: Words,
  position: Position,
  above: readonly Order[],
): Reading<Order> | undefined {
  const last = above.at(-1);
  if (last?.verb === 'attack' && FLANKING.match(words)?.length === words.length) {
    return { is: 'orders', orders: [{ ...last, verb: 'flank' }], replaces: last };
  }
  const verb = impliedVerb(position, above);
  const order = verb && tryAs(verb, words, vocabulary);
  // Units alone, or a place alone, say too little.
  const goes = order && 'units' in order && order.units.length > 0 && (!('path' in order) || order.path.length > 0);
  return goes ? { is: 'orders', orders: [order] } : undefined;
}

function impliedVerb({ action }: Position, above: readonly Order[]): VerbName | undefined {
  if (action?.combat) return action.question?.kind === 'retreat' ? 'retreat' : undefined;
  const mode = above.find((order) => hasVerb(order, 'play'))?.mode;
  if (mode === 'sr') return 'redeploy';
  return mode === 'event' ? 'place' : 'move';
}
