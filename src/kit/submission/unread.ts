/** What becomes of a line that gave no order: it is talk, it is in doubt, or it is wrong. */

import { splitComment } from '../../base/lines.ts';
import { type Phrase, phrase } from '../../base/phrase.ts';
import { numeralOf } from '../words/numerals.ts';
import { isA, isTelling, type Tag } from '../words/tags.ts';
import { hasReservation, opensOnReservation } from './reservations.ts';
import type { Sense } from './sentence.ts';
import { suggestionIn } from './suggestions.ts';
import { type Bearing, bearingOf, type Ear, isCapitalised, isVerb, tagsIn } from './talk.ts';

export interface Setting {
  readonly ear: Ear;
  read(text: string): Sense<unknown>;
  /** "Did you mean" would make it an order. */
  readonly isCurable: boolean;
  /** The game knows it for an order by its shape, whatever its words. */
  readonly hasShape: boolean;
  /** It looks like an item of a list under a heading. */
  readonly isListed: boolean;
  readonly followsOrder: boolean;
  /** No order stands anywhere above it, so it can take none back. */
  readonly isAboveOrders: boolean;
  /** A sign-off stands above it, and no order between. */
  readonly isSigned: boolean;
}

export interface Fate {
  readonly is: 'talk' | 'doubt' | 'fault';
  readonly reason: Phrase;
}

/** These are no matter of what the line says. */
const UNREADABLE: readonly string[] = ['orders.line-too-long', 'orders.garbled'];
const LONGEST_AFTERTHOUGHT = 6;
const MOST_STRANGE_WORDS = 3;
const LONGEST_RECOUNT = 3;
const LONGEST_SIGN_OFF = 4;
const FORGOING = /^(.*, )?no (?:more |new )?([\p{L} ]+) (?:this (?:year|turn|round|time)|for now)[.!]*$/iu;

/** `given` is the game's reason, and `isFault` says that the line began as one of its orders. */
export function judgeUnread(text: string, isFault: boolean, given: Phrase | undefined, setting: Setting): Fate {
  const { ear, isCurable } = setting;
  if (given && UNREADABLE.includes(given.code)) {
    // An employer's footer may be one long paragraph, which the player can't take out.
    const isFooter = given.code === 'orders.line-too-long' && isSmallPrintOnly(text, ear);
    return { is: isFooter ? 'talk' : 'fault', reason: given };
  }
  const bearing = setting.hasShape ? 'order' : bearingOf(text, ear);
  // A word that is only near a verb begins no order, unless the verb would make one.
  const isFarFetched = given?.code === 'orders.unknown-verb' && !isCurable;
  const reason = given && !isFarFetched ? given : phrase('orders.not-understood');
  if (bearing !== 'talk' && bearing !== 'none' && isReserved(text, setting)) {
    return { is: 'fault', reason: phrase('orders.with-reservation') };
  }
  if (isTalk(text, bearing, isFault && !isFarFetched, given, setting)) return { is: 'talk', reason };
  const beginsAsOrder = isFault && !isFarFetched && (isCurable || (bearing !== 'none' && !opensAsProse(text, ear)));
  return { is: beginsAsOrder ? 'fault' : 'doubt', reason };
}

/** «Жена объявила войну моему хобби, так что пишу с кухни» holds a verb, and begins as no order. */
function opensAsProse(text: string, ear: Ear): boolean {
  const tags = tagsIn(text, ear);
  return !isA(tags[0], 'verb', 'number') && tags.filter(({ kinds }) => kinds.length === 0).length > MOST_STRANGE_WORDS;
}

function isSmallPrintOnly(text: string, ear: Ear): boolean {
  return tagsIn(text, ear).some((tag) => isA(tag, 'footer')) && bearingOf(text, ear) === 'talk';
}

function isTalk(
  text: string,
  bearing: Bearing,
  isFault: boolean,
  given: Phrase | undefined,
  setting: Setting,
): boolean {
  const { ear, read, isCurable, isListed, followsOrder, isSigned } = setting;
  // "#3 inf to Rome" is a comment, or the third of a list.
  if (splitComment(text).order === '') return !/^#\d/.test(text) || read(text.slice(1)).is !== 'orders';
  if (isAllGameWords(text, ear, isSigned && isCapitalised(text))) return false;
  if (bearing === 'talk') return true;
  if (bearing === 'order' || (isCurable && suggestionIn(given))) return false;
  if (isSigned && isCapitalised(text)) return true;
  if (setting.isAboveOrders && forgoesUnits(text, ear)) return true;
  const tags = tagsIn(text, ear);
  const isAfterthought =
    followsOrder && ((opensOnReservation(text) && tags.length <= LONGEST_AFTERTHOUGHT) || recounts(tags));
  // «В случае нападения англичан» may be the condition of the lines below it.
  const isUnfinished = (isFault || opensOnReservation(text)) && tags.some(isVerb);
  return bearing === 'none' && !isListed && !isAfterthought && !isUnfinished;
}

/** «И вторую», «Лучше 3»: a number and a word or two. */
function recounts(tags: readonly Tag[]): boolean {
  const isNumeral = ({ words: [word] }: Tag): boolean =>
    word !== undefined && (/^\d$/.test(word.key) || numeralOf(word) !== undefined);
  return tags.length <= LONGEST_RECOUNT && tags.some(isNumeral) && !tags.some((tag) => isA(tag, 'section'));
}

/** With no other word to show it for talk, a line is an order gone wrong, or else the writer's own names or address. */
function isAllGameWords(text: string, ear: Ear, mayBeAddress: boolean): boolean {
  const others = [...(ear.vocabulary.others ?? []), ...(ear.vocabulary.grammar ?? []), ear.names];
  const tags = tagsIn(text, { ...ear, vocabulary: { ...ear.vocabulary, others } });
  const isGames = (tag: Tag): boolean => isA(tag, 'verb', 'unit', 'place', 'seat', 'thing', 'money');
  const isSmall = (tag: Tag): boolean => isA(tag, 'number', 'motion', 'link', 'nothing', 'section', 'mark');
  // "Nice move" names no place.
  if (isA(tags[0], 'pleasantry') || !tags.every((tag) => isGames(tag) || isSmall(tag))) return false;
  const telling = tags.filter((tag) => isGames(tag) && !tag.meanings.some((id) => ear.own.some((own) => own === id)));
  return mayBeAddress ? telling.some((tag) => isA(tag, 'verb', 'unit') && isTelling(tag)) : telling.some(isTelling);
}

/** "No ships this year": it asks for nothing. */
function forgoesUnits(text: string, ear: Ear): boolean {
  const [, before = '', what = ''] = FORGOING.exec(text) ?? [];
  const tags = tagsIn(what, ear);
  return tags.length === 1 && isA(tags[0], 'unit', 'war') && bearingOf(before, ear) === 'none';
}

/** "If France falls, buy 5 tanks", "don't attack Serbia": an order, with a reservation before it. */
function isReserved(text: string, { ear, read }: Setting): boolean {
  const { order } = splitComment(text);
  const afterMarks = [...order.matchAll(/[,:]\s|\s[-–—]\s/g)].map(({ index, 0: mark }) => index + mark.length);
  const verbs = tagsIn(order, ear).filter(isVerb);
  const atVerbs = verbs.map(({ words }) => order.indexOf(words[0]?.typed ?? ''));
  return [...afterMarks.slice(0, 2), ...atVerbs.slice(0, 2)].some((at) => {
    const sense = hasReservation(order.slice(0, at)) ? read(order.slice(at)) : undefined;
    return sense?.is === 'orders' && sense.orders.length > 0;
  });
}

/** "Best regards," or "A. Player": what follows may be a title or an address. */
export function isSignOff(text: string, ear: Ear): boolean {
  const tags = tagsIn(text, ear).filter((tag) => !isA(tag, 'mark'));
  const isFarewell = /regards|cheers|sincerely|best|уважением|드림|올림|^-{2,}$/iu.test(text);
  const isName = tags.length >= 2 && isCapitalised(text) && bearingOf(text, ear) === 'none';
  return tags.length <= LONGEST_SIGN_OFF && (isFarewell || isName);
}
