import { splitComment, withoutBullet } from '../../base/lines.ts';
import { phrase } from '../../base/phrase.ts';
import type { Reading } from '../contract.ts';
import { attempt } from '../refusal.ts';
import type { Lexicon } from '../words/lexicon.ts';
import { isA, isTelling, tagsOf } from '../words/tags.ts';
import type { Vocabulary } from '../words/vocabulary.ts';
import { isNumber, splitWords, type Word } from '../words/words.ts';
import { type Reader, readAll } from './reader.ts';

export const CHAT: Reading<never> = { is: 'chat' };
export const REMARK: Reading<never> = { is: 'remark' };

/** From this many words on, a line that opens with a verb and names nothing may be a sentence about something else. */
const SENTENCE_LENGTH = 5;

/** A line's words, less its bullet, its comment and the stars of bold type. */
export function wordsOfOrder(text: string): Word[] {
  const words = splitWords(withoutBullet(splitComment(text).order));
  while (words[0]?.key === '*') words.shift();
  while (words.at(-1)?.key === '*') words.pop();
  return words;
}

/** Reads a line of a verb-first language. `grammar` gets the reader just past the verb. */
export function readVerbFirst<Verb, Words extends Vocabulary<Verb>, Order>(
  text: string,
  vocabulary: Words & Vocabulary<Verb>,
  grammar: (verb: Verb, reader: Reader<Words>) => Order,
): Reading<Order> {
  const words = wordsOfOrder(text);
  if (!vocabulary.verbs.match(words)) return misspeltVerb(words, vocabulary) ?? CHAT;
  const sentence = (reader: Reader<Words>): Order =>
    grammar(reader.expect(vocabulary.verbs, phrase('orders.a-verb')), reader);
  const result = attempt(() => readAll(words, vocabulary, sentence));
  if (result.ok) return { is: 'order', order: result.value };
  const isSentence = words.length >= SENTENCE_LENGTH && !words.some(isNumber) && !namesAnything(words, vocabulary);
  // "retreat from Sedna to Mezt" names nothing only because it is misspelt.
  const opensOnRoute = isRouteWord(words[1]) && words.slice(2).some(isRouteWord);
  return isSentence && !opensOnRoute ? CHAT : { is: 'fault', fault: result.error };
}

/** The fault of a line whose first word is a slip for a verb. */
export function misspeltVerb(words: readonly Word[], vocabulary: Vocabulary): Reading<never> | undefined {
  const [first, second] = words;
  if (!first || !(isNumber(second) || words.length <= 3 || namesAnything(words, vocabulary))) return undefined;
  const near = vocabulary.verbs.nearest(words);
  if (!near || near.distance > (first.key.length > 5 ? 2 : 1) || !/[\p{L}\d]/u.test(second?.key ?? ''))
    return undefined;
  return { is: 'fault', fault: phrase('orders.unknown-verb', { word: first.typed, suggestion: near.spelling }) };
}

/** Each way to read a line whose verb stands later: "GE2 attacks Sedan", «Рим-1 идёт в Лаций», 보병 5기 구매. */
export function aroundVerbs<Verb>(
  words: readonly Word[],
  verbs: Lexicon<Verb>,
): { verb: Verb; before: Word[]; after: Word[] }[] {
  return words.flatMap((_, at) => {
    const { meanings = [], length = 0 } = verbs.match(words, at) ?? {};
    return meanings.map((verb) => ({ verb, before: words.slice(0, at), after: words.slice(at + length) }));
  });
}

function namesAnything(words: readonly Word[], vocabulary: Vocabulary): boolean {
  const tags = tagsOf(words.map(({ typed }) => typed).join(' '), vocabulary);
  return tags.some((tag) => isA(tag, 'unit', 'place', 'thing', 'seat') && isTelling(tag));
}

const ROUTE_WORDS = ['from', 'to', 'via', 'из', 'через', '출발', '도착', '경유'];

function isRouteWord(word: Word | undefined): boolean {
  return ROUTE_WORDS.includes(word?.key ?? '');
}
