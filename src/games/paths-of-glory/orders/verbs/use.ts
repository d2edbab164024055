import { distinct, phrase, wordList } from '../../../../kit/index.ts';
import { usableCards } from '../../rules/combat/cards.ts';
import type { Order } from '../../rules/order.ts';
import { cardName } from '../../world/phrases.ts';
import { readCard } from '../cards.ts';
import { pickCards, roleOf } from '../offering.ts';
import { accepts, readList, readPlaceAfter } from '../parts.ts';
import type { Verb } from '../vocabulary.ts';
import { restateChoice, writeAfter, writeWord } from '../writing.ts';

/** C10, Q3 */
export const use: Verb<'use'> = {
  words: {
    en: wordList('use, uses, using, cc, ccs, with cc, combat card, combat cards, playing cc, play cc'),
    ru: wordList('применить, применяю, использовать, использую, боевая карта'),
    ko: wordList('사용, 전투 카드'),
  },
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
  offer({ stage, situation, seat, attack, mayStand }, out) {
    const { world, position } = situation;
    const held = position[seat].hand.filter((id) => world.card(id).drm?.role.includes(attack ? 'attack' : 'defend'));
    const usable = stage === 'cards' ? usableCards(situation, situation.combat, roleOf(situation, seat)) : [];
    const cards = attack || mayStand ? held : usable.filter((id) => world.card(id).drm);
    const title = phrase(mayStand ? 'paths-of-glory.tap-defend-with' : 'paths-of-glory.tap-use');
    return [{ title, parts: [out.verb, pickCards(cards)] }];
  },
};
