import { oncePer, type Reading, readVerbFirst, refusalOf } from '../../../kit/index.ts';
import type { Situation } from '../position/situation.ts';
import type { Order } from '../rules/order.ts';
import type { Power } from '../world/pieces.ts';
import type { World } from '../world/world.ts';
import { VERBS } from './verbs/index.ts';
import { DECLARATIONS, wordsOf } from './vocabulary.ts';

const vocabularyOf = oncePer((world: World) => {
  const words = wordsOf(world);
  return { ...words, verbs: VERBS.lexicon, others: [words.powers, DECLARATIONS] };
});

export function readLine(world: World, text: string): Reading<Order> {
  return readVerbFirst(text, vocabularyOf(world), (verb, line) => VERBS.get(verb).read(line));
}

/** Whether a position may hold this line among a power's standing orders. */
export function isStandingOrder(situation: Situation, power: Power, text: string): boolean {
  const reading = readLine(situation.world, text);
  if (reading.is !== 'order' || !VERBS.isStanding(reading.order, situation, power)) return false;
  const { topics, stand } = VERBS.get(reading.order.verb);
  return topics !== undefined && !refusalOf(() => stand?.(situation, { number: 1, text, order: reading.order }, power));
}
