/** A card in an order: by its number, its title or both. */

import { isNumber, Lexicon, phrase, refuse, wordList } from '../../../kit/index.ts';
import { cardName } from '../world/phrases.ts';
import { SIDES } from '../world/pieces.ts';
import type { Cursor } from './vocabulary.ts';

/** These stand around a card's name, and add nothing to it. */
const PADDING = Lexicon.ofKeywords({
  card: wordList(
    'the, my, number, (, ), карта, номер, 카드, 번, 사용, 플레이, 냅니다, 낸다, 냄, 내다, 씁니다, 쓰겠습니다, 쓸게요, 내겠습니다, 낼게요, as a combat card, as combat card, as cc',
  ),
});

export function skipCardPadding(line: Cursor): void {
  while (!line.peek(line.vocabulary.titles[line.vocabulary.side]) && line.accept(PADDING)) {}
}

/** `cp12`, `12`, "German Reinforcements", or "CP 9 (Reichstag Truce)". */
export function readCard(line: Cursor): string {
  const { titles, side } = line.vocabulary;
  skipCardPadding(line);
  const early = acceptTitle(line);
  if (early && line.next?.key === ',' && line.words[line.at + 1]?.key === 'card') line.at += 2;
  // After a title, a number may as well be the card's OPS.
  const isNumbered = !early || line.peek(line.vocabulary.cardIds) || isNumberOf(line, early);
  const id = isNumbered ? acceptId(line) : undefined;
  skipCardPadding(line);
  const titled = early ?? acceptTitle(line);
  if (id === undefined && !titled) {
    line.refuseNext(phrase('paths-of-glory.a-card'), titles[side].nearest(line.words, line.at)?.spelling);
  }
  if (id && titled && !titled.includes(id)) refuse('paths-of-glory.title-and-number', { card: cardName(id) });
  return id ?? onlyOne(line, titled ?? []);
}

function acceptTitle(line: Cursor): readonly string[] | undefined {
  const match = line.peek(line.vocabulary.titles[line.vocabulary.side]);
  if (!match) return undefined;
  line.at += match.length;
  skipCardPadding(line);
  return match.meanings;
}

function isNumberOf({ next }: Cursor, cards: readonly string[]): boolean {
  return isNumber(next) && cards.some((id) => Number(id.slice(2)) === Number(next.key));
}

function acceptId(line: Cursor): string | undefined {
  const { world, cardIds, side } = line.vocabulary;
  const card = line.accept(cardIds);
  if (card !== undefined) return card;
  const prefix = SIDES.find((key) => line.acceptWord(key)) ?? side;
  const number = line.acceptCount();
  if (number === undefined) return undefined;
  const id = `${prefix}${String(number).padStart(2, '0')}`;
  return world.has('card', id) ? id : refuse('paths-of-glory.no-such-card', { id });
}

/** Several cards have one title. The hand decides, where the line is read with it. */
function onlyOne({ vocabulary: { world, position, side } }: Cursor, cards: readonly string[]): string {
  const held = cards.filter((id) => position?.[side].hand.includes(id));
  const [card, other] = held.length > 0 ? held : cards;
  if (card !== undefined && other === undefined) return card;
  return refuse('orders.ambiguous', { word: world.card(cards[0] as string).name.en, meanings: cards });
}
