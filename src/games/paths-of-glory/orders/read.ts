import type { Reading } from '../../../kit/index.ts';
import { attempt, phrase, readAll, readVerbFirst, splitComment, withoutBullet } from '../../../kit/index.ts';
import type { Order } from '../rules/order.ts';
import type { Side } from '../world/pieces.ts';
import type { World } from '../world/world.ts';
import { SUBJECTS } from './verbs/adjust.ts';
import { VERBS } from './verbs/index.ts';
import { wordsOf } from './vocabulary.ts';

export function readLine(world: World, side: Side, typed: string): Reading<Order> {
  const { order: written, comment } = splitComment(typed);
  const words = wordsOf(world);
  const text = withoutBullet(written);
  const vocabulary = { ...words, verbs: VERBS.lexicon, others: [words.cardIds], side, text };
  const reading = readVerbFirst(typed, vocabulary, (verb, line) => {
    const isDeclaration = verb === 'adjust' && line.acceptKeyword(SUBJECTS, 'combat');
    const order = VERBS.get(isDeclaration ? 'declare' : verb).read(line);
    return comment ? { ...order, comment } : order;
  });
  // "cp12 ops", with the verb forgotten.
  const lacksVerb = reading.is === 'chat' && attempt(() => readAll(text, vocabulary, VERBS.get('play').read)).ok;
  return lacksVerb ? { is: 'fault', fault: phrase('orders.looks-like-order') } : reading;
}
