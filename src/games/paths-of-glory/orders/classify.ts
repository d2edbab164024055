import { distinct, type OrderClass, splitWords } from '../../../kit/index.ts';
import type { Position } from '../position/position.ts';
import { isAhead } from '../rules/combat/ahead.ts';
import { ANSWER_VERBS, attacksAbove, isChoice, type Order, type VerbName } from '../rules/order.ts';
import type { Side } from '../world/pieces.ts';
import type { World } from '../world/world.ts';
import { wordsOf } from './vocabulary.ts';

const SECRET_VERBS: readonly VerbName[] = ['attack', 'flank', 'use', 'discard'];

export function classify(position: Position, side: Side, orders: readonly Order[]): OrderClass[] {
  const { action } = position;
  const question = action?.question?.seat === side ? action.question.kind : undefined;
  const answers = (order: Order): boolean => {
    const isAboutThis = isChoice(order) && (order.place === undefined || order.place === action?.combat?.space);
    return (
      question !== undefined &&
      (order.verb === 'pass' || (isAboutThis && ANSWER_VERBS[question]?.includes(order.verb) === true))
    );
  };
  const isAnswered = orders.some(answers);
  const above = attacksAbove(orders);
  return orders.map((order, index) => {
    if (order.verb === 'clear') return 'standing';
    if (!isChoice(order) || above[index] !== undefined) return question ? 'answer' : 'turn';
    return answers(order) || (isAnswered && isAhead(position, order)) ? 'answer' : 'standing';
  });
}

/**
 * Text that may name an unplayed card stays secret. So does all text with an attack, with or without a card under it:
 * if only some were withheld, the withholding itself would tell of a combat card in the hand. So do choices made ahead (Q9).
 */
export function keepsSecret(world: World, orders: readonly Order[]): boolean {
  const isAnswerAndMore = orders.some(isChoice) && distinct(orders.map(({ verb }) => verb)).length > 1;
  return isAnswerAndMore || orders.some((order) => SECRET_VERBS.includes(order.verb) || remarkNamesCard(world, order));
}

function remarkNamesCard(world: World, { comment }: Order): boolean {
  if (!comment) return false;
  const { cardIds, titles } = wordsOf(world);
  const words = splitWords(comment);
  return words.some((_, index) => [cardIds, titles.cp, titles.ap].some((cards) => cards.match(words, index)));
}
