/** Standing orders (Q1). A position keeps them as typed. */

import { byKey, type OrderLine, oncePer, refusalOf, refuse, StandingBook } from '../../../kit/index.ts';
import type { Position } from '../position/position.ts';
import { Situation } from '../position/situation.ts';
import { withoutStandingOrders } from '../position/view.ts';
import { requireFitChoice } from '../rules/combat/question.ts';
import { isChoice, type Order } from '../rules/order.ts';
import type { ChoiceReader } from '../rules/plan.ts';
import { SIDES, type Side } from '../world/pieces.ts';
import type { World } from '../world/world.ts';
import { readOrder } from './read.ts';
import { VERBS } from './verbs/index.ts';

const MOST_STANDING_ORDERS = 200;

/** A book for each side, since a card's bare number means one of the writer's own. */
const booksOf = oncePer((world: World) =>
  byKey(SIDES, (side) => new StandingBook(VERBS, (text) => readOrder(world, side, text))),
);

export function choiceReader(world: World): ChoiceReader {
  return (side, texts) => booksOf(world)[side].orders(texts).filter(isChoice);
}

/** The position with one more of a side's standing orders, less those that it replaces. It may refuse. */
export function stand(situation: Situation, side: Side, line: OrderLine<Order>): Position {
  const { world, position } = situation;
  const { order, text } = line;
  const verb = VERBS.get(order.verb);
  const book = booksOf(world)[side];
  if (!VERBS.isStanding(order, situation, side)) refuse('paths-of-glory.not-standing', {});
  verb.stand?.(situation, line, side);
  if (isChoice(order)) requireFitChoice(world, side, order);
  const kept = book.keep(position[side].standing, (earlier) => !verb.clears?.(order, earlier));
  const standing = verb.topics ? book.add(kept, text, order) : kept;
  if (standing.length > MOST_STANDING_ORDERS)
    refuse('paths-of-glory.too-many-standing', { limit: MOST_STANDING_ORDERS });
  return { ...position, [side]: { ...position[side], standing } };
}

/** Whether a position may hold this line among a side's standing orders. */
export function isStandingOrder({ world, position }: Situation, side: Side, text: string): boolean {
  const [order] = choiceReader(world)(side, [text]);
  const bare = new Situation(world, withoutStandingOrders(position));
  return order !== undefined && !refusalOf(() => stand(bare, side, { number: 1, text, order }));
}
