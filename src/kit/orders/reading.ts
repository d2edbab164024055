import { splitComment, withoutBullet } from '../../base/lines.ts';
import { phrase } from '../../base/phrase.ts';
import type { Reading } from '../contract.ts';
import { attempt } from '../refusal.ts';
import type { Lexicon } from './lexicon.ts';
import { type Reader, readAll } from './reader.ts';
import { ARROW, isNumber, splitWords, type Word } from './words.ts';

export interface Vocabulary<Verb> {
  readonly verbs: Lexicon<Verb>;
  readonly units: Lexicon<unknown>;
  readonly places: Lexicon<unknown>;
  /** Whatever else an order may name: seats, cards, buildings. */
  readonly others?: readonly Lexicon<unknown>[];
}

export const CHAT: Reading<never> = { is: 'chat' };

/** From this many words on, a line that opens with a verb and names nothing is a sentence: "Pass my thanks to everyone". */
export const SENTENCE_LENGTH = 5;

/** Reads a line of a verb-first language. `grammar` gets the reader just past the verb. */
export function readVerbFirst<Verb, Words extends Vocabulary<Verb>, Order>(
  text: string,
  vocabulary: Words & Vocabulary<Verb>,
  grammar: (verb: Verb, reader: Reader<Words>) => Order,
): Reading<Order> {
  const words = splitWords(withoutBullet(splitComment(text).order));
  while (words[0]?.key === '*') words.shift();
  while (words.at(-1)?.key === '*') words.pop();
  if (!vocabulary.verbs.match(words)) return judgeVerbless(words, vocabulary);

  const sentence = (reader: Reader<Words>): Order =>
    grammar(reader.expect(vocabulary.verbs, phrase('orders.a-verb')), reader);
  const result = attempt(() => readAll(words, vocabulary, sentence));
  if (result.ok) return { is: 'order', order: result.value };
  const isSentence = words.length >= SENTENCE_LENGTH && !words.some(isNumber) && !namesAnything(words, vocabulary);
  // "retreat from Sedna to Mezt" names nothing only because it is misspelt.
  const opensOnRoute = isRouteWord(words[1]) && words.slice(2).some(isRouteWord);
  return isSentence && !opensOnRoute ? CHAT : { is: 'fault', fault: result.error };
}

/** Verbs that a player may take for orders, although the game has no such: "invade Serbia". */
const WAR_VERBS: ReadonlySet<string> = new Set(
  [
    'invade assault storm capture occupy conquer besiege bombard bomb raid fight',
    'march retreat withdraw evacuate reinforce defend fortify dig repair recruit mobilise mobilize',
    'вторгнуться вторжение напасть штурм штурмовать захватить занять обстрелять отступить оборонять укрепить',
    '침공 점령 포격 진격 후퇴 철수 방어 증원',
  ].flatMap((verbs) => verbs.split(' ')),
);

/** Judges a line that doesn't open with a verb: whatever may be an order is refused, never passed over. */
export function judgeVerbless<Verb>(words: readonly Word[], vocabulary: Vocabulary<Verb>): Reading<never> {
  const [first] = words;
  if (!first) return CHAT;
  const namesSomething = namesAnything(words, vocabulary);
  const hasObject = namesSomething || isNumber(words[1]);
  const nearVerb = hasObject || words.length <= 3 ? vocabulary.verbs.nearest(words) : undefined;
  const nearAndClose = nearVerb !== undefined && nearVerb.distance <= (first.key.length > 5 ? 2 : 1);
  if (nearAndClose && (hasObject || misspellsPlace(words, vocabulary))) {
    return { is: 'fault', fault: phrase('orders.unknown-verb', { word: first.typed, suggestion: nearVerb.spelling }) };
  }
  const commands = namesSomething && (WAR_VERBS.has(first.key) || startsOf(words, vocabulary.verbs).length > 0);
  if (commands || countsUnits(words, vocabulary) || tracesRoute(words, vocabulary)) {
    return { is: 'fault', fault: phrase('orders.looks-like-order') };
  }
  return CHAT;
}

/** Where a lexicon's spellings stand in a line. Those of a letter or two (`a`, `I`, `us`, `it`) are too often just words. */
function startsOf(words: readonly Word[], lexicon: Lexicon<unknown>): number[] {
  const starts: number[] = [];
  for (let index = 0; index < words.length; index += 1) {
    const match = lexicon.match(words, index);
    if (!match) continue;
    const isTelling = match.length > 1 || !/^[a-zа-я]{1,2}$/.test(words[index]?.key ?? '');
    if (isTelling) starts.push(index);
    index += match.length - 1;
  }
  return starts;
}

function namesAnything<Verb>(words: readonly Word[], { units, places, others = [] }: Vocabulary<Verb>): boolean {
  return [units, places, ...others].some((lexicon) => startsOf(words, lexicon).length > 0);
}

function misspellsPlace<Verb>(words: readonly Word[], { places }: Vocabulary<Verb>): boolean {
  return words.length <= 3 && (words[1]?.key.length ?? 0) >= 5 && places.nearest(words, 1)?.distance === 1;
}

function countsUnits<Verb>(words: readonly Word[], { units }: Vocabulary<Verb>): boolean {
  return words.some((word, index) => {
    if (!isNumber(word) || !units.match(words, index + 1)) return false;
    // "at 9 a.m." counts no artillery.
    const isOneLetter = /^[a-zа-я]$/.test(words[index + 1]?.key ?? '');
    return !isOneLetter || index === 0;
  });
}

const ROUTE_WORDS = ['from', 'to', 'via', 'из', 'через', '출발', '도착', '경유'];

function isRouteWord(word: Word | undefined): boolean {
  return ROUTE_WORDS.includes(word?.key ?? '');
}

/** "Vienna -> Budapest", "tanks to Rome", or the tail of a wrapped order: "via sz7". */
function tracesRoute<Verb>(words: readonly Word[], { places, units }: Vocabulary<Verb>): boolean {
  const starts = startsOf(words, places);
  if (starts.length === 0) return false;
  if (words.some((word) => word.key === ARROW)) return true;
  const afterUnit = startsOf(words, units)[0] === 0 ? units.match(words)?.length : undefined;
  const lead = afterUnit ?? 0;
  const opensOnRoute = starts[0] === lead + 1 && isRouteWord(words[lead]);
  return opensOnRoute || (starts.length > 1 && words.length <= 8 && words.some((word) => word.key === 'to'));
}
