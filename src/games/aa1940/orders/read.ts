import { oncePer, type Reading, readVerbFirst } from '../../../kit/index.ts';
import { standingTest } from '../../axis-allies/index.ts';
import type { Order } from '../rules/order.ts';
import type { World } from '../world/world.ts';
import { VERBS } from './verbs/index.ts';
import { wordsOf } from './vocabulary.ts';

export const vocabularyOf = oncePer((world: World) => {
  const words = wordsOf(world);
  return { ...words, verbs: VERBS.lexicon, seats: words.powers, others: [words.targets] };
});

export function readLine(world: World, text: string): Reading<Order> {
  return readVerbFirst(text, vocabularyOf(world), (verb, line) => VERBS.get(verb).read(line));
}

export const isStandingOrder = standingTest(VERBS, readLine);
