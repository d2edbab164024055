import type { OrderClass } from '../../../kit/contract.ts';
import { splitWords } from '../../../kit/orders/words.ts';
import type { Game } from '../game.ts';
import type { Position, QuestionKind } from '../position.ts';
import type { Side } from '../sides.ts';
import { isChoice, type Order, type Verb } from './order.ts';
import { wordsOf } from './vocabulary.ts';

/** The verbs that settle each choice in a combat. */
export const ANSWER_VERBS: Readonly<Partial<Record<QuestionKind, readonly Verb[]>>> = {
  cards: ['use', 'declare'],
  losses: ['losses'],
  retreat: ['hold', 'retreat'],
  advance: ['advance'],
};

/** For each order, the index of the attack that it stands under, if it is a choice that does. */
export function attacksAbove(orders: readonly Order[]): (number | undefined)[] {
  let attack: number | undefined;
  let isUnder = false;
  return orders.map((order, index) => {
    if (order.verb === 'attack') attack = index;
    if (!isChoice(order)) {
      isUnder = order.verb === 'attack' || (isUnder && order.verb === 'clear');
      return undefined;
    }
    // Such an advance can't be a standing order, so it can only mean the last attack.
    const needsAttack = order.verb === 'advance' && !order.habit;
    return isUnder || needsAttack ? attack : undefined;
  });
}

export function classify({ action }: Position, side: Side, orders: readonly Order[]): OrderClass[] {
  const question = action?.question?.seat === side ? action.question.kind : undefined;
  const above = attacksAbove(orders);
  return orders.map((order, index) => {
    if (order.verb === 'clear') return 'standing';
    if (!isChoice(order) || above[index] !== undefined) return question ? 'answer' : 'turn';
    const isAboutThis = order.space === undefined || order.space === action?.combat?.space;
    return question && isAboutThis && ANSWER_VERBS[question]?.includes(order.verb) ? 'answer' : 'standing';
  });
}

/**
 * Text that may name an unplayed card stays secret. So does all text with an attack, with or without a card under it:
 * if only some were withheld, the withholding itself would tell of a combat card in the hand.
 */
export function keepsSecret(game: Game, orders: readonly Order[]): boolean {
  const secretVerbs: readonly Verb[] = ['attack', 'use', 'declare', 'discard'];
  return orders.some((order) => secretVerbs.includes(order.verb) || remarkNamesCard(game, order));
}

function remarkNamesCard(game: Game, { verb, comment }: Order): boolean {
  // An adjustment's remark is meant for the opponent.
  if (!comment || verb === 'adjust') return false;
  const { cardIds, titles } = wordsOf(game);
  const words = splitWords(comment);
  return words.some((_, index) => [cardIds, titles.cp, titles.ap].some((cards) => cards.match(words, index)));
}
