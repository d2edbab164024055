import { distinct, phrase, refuse, wordList } from '../../../../kit/index.ts';
import { cardName } from '../../world/phrases.ts';
import { without } from '../../world/pieces.ts';
import { readCard } from '../cards.ts';
import { pickCards } from '../offering.ts';
import { readList } from '../parts.ts';
import type { Verb } from '../vocabulary.ts';

/** E7 */
export const discard: Verb<'discard'> = {
  words: {
    en: wordList('discard, discards'),
    ru: wordList('снести, сношу'),
    ko: wordList('버리기'),
  },
  read: (line) => ({ verb: 'discard', cards: distinct(readList(line, readCard)) }),
  write: ({ cards }, out) => [out.verb, cards.join(', ')],
  restate: ({ cards }) => phrase('paths-of-glory.order-discard', { cards: cards.map(cardName) }),
  check: (plan, { cards }, line) =>
    plan.tryParts(line, cards, (id) => {
      const { camp } = plan;
      const card = cardName(id);
      if (!camp.hand.includes(id)) refuse('paths-of-glory.not-in-hand', { card, hand: camp.hand.toSorted() }, 'E7');
      if (!plan.mayDiscard(id)) refuse('paths-of-glory.cannot-discard', { card }, 'E7');
      camp.hand = without(camp.hand, [id]);
      camp.discard = [...camp.discard, id];
      plan.tell({ kind: 'discarded', side: plan.active, cards: [id] });
    }),
  offer({ stage, plan }, out) {
    const cards = stage === 'replace' && plan ? plan.camp.hand.filter((id) => plan.mayDiscard(id)) : [];
    return [{ title: phrase('paths-of-glory.tap-discard'), parts: [out.verb, pickCards(cards)] }];
  },
};
