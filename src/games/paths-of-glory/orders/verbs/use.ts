import { distinct, phrase } from '../../../../kit/index.ts';
import type { Order } from '../../rules/order.ts';
import { cardName } from '../../world/phrases.ts';
import { accepts, readCard, readList, readPlaceAfter } from '../parts.ts';
import type { Verb } from '../vocabulary.ts';
import { restateChoice, writeAfter, writeWord } from '../writing.ts';

/** C10, Q3 */
export const use: Verb<'use'> = {
  words: { en: ['use'], ru: ['применить'], ko: ['사용'] },
  help: phrase('paths-of-glory.help-use'),
  read(line) {
    const cards = accepts(line, 'none') ? [] : distinct(readList(line, readCard));
    return { verb: 'use', cards, place: readPlaceAfter(line, 'at') };
  },
  write({ cards, place }, out) {
    return [out.verb, cards.join(', ') || writeWord(out, 'none'), writeAfter(out, 'at', place)];
  },
  restate: ({ cards, place }) =>
    restateChoice(phrase('paths-of-glory.order-use', { cards: cards.map(cardName) }), place),
  topics: ({ cards }) => [`use ${cards.toSorted()}`],
  // `use none` can't stand beside a card to use.
  clears: ({ cards, place }, earlier: Order) =>
    earlier.verb === 'use' && earlier.place === place && (cards.length === 0 || earlier.cards.length === 0),
};
