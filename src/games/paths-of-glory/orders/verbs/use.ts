import { distinct, lineOf, phrase, wordList } from '../../../../kit/index.ts';
import { servesDefence } from '../../rules/cards/combat/index.ts';
import { cardsForAttack, cardsToOffer } from '../../rules/combat/card-fit.ts';
import { muster } from '../../rules/combat/offensive.ts';
import type { Order } from '../../rules/order.ts';
import { cardName } from '../../world/phrases.ts';
import { readCard } from '../cards.ts';
import { hasChosen, isInLine, pickCards, roleOf } from '../offering.ts';
import { accepts, readList, readPlaceAfter } from '../parts.ts';
import type { Offering, Verb } from '../vocabulary.ts';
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
  offer(turn, out) {
    const { stage, mayStand } = turn;
    if (mayStand)
      return [{ title: phrase('paths-of-glory.tap-defend-with'), parts: [out.verb, pickCards(forDefence(turn))] }];
    const cards = hasChosen(turn, 'use') ? undefined : forThisCombat(turn);
    if (!cards) return [];
    const opens = stage === 'cards';
    return [
      { title: phrase('paths-of-glory.tap-use'), parts: [out.verb, pickCards(cards)], opens },
      { title: phrase('paths-of-glory-combat.tap-use-none'), parts: [out.verb, writeWord(out, 'none')], opens },
    ];
  },
  offerAt(place, turn, out) {
    if (!turn.mayStand || !isInLine(turn, place)) return [];
    const here = lineOf(writeAfter(out, 'at', place));
    return [
      { title: phrase('paths-of-glory-combat.tap-defend-here'), parts: [out.verb, pickCards(forDefence(turn)), here] },
    ];
  },
};

function forDefence({ situation: { world, position }, seat }: Offering): string[] {
  const { hand, face_up } = position[seat];
  return [...face_up, ...hand].filter((id) => servesDefence(world.card(id)));
}

/** The cards that fit the attack above, or the open combat. Nothing, where the line could belong to neither. */
function forThisCombat({ stage, situation, seat, plan, attack, ahead }: Offering): string[] | undefined {
  if (plan && attack) return cardsForAttack(plan, muster(plan, attack));
  const isAsked = stage === 'cards' || ahead.includes('use');
  return isAsked ? cardsToOffer(situation, situation.combat, roleOf(situation, seat)) : undefined;
}
