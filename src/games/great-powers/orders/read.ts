import {
  CHAT,
  oncePer,
  type Phrase,
  phrase,
  type Reading,
  readVerbFirst,
  refuse,
  splitComment,
  splitWords,
  withoutBullet,
} from '../../../kit/index.ts';
import type { Order } from '../rules/order.ts';
import type { World } from '../world/world.ts';
import { termsOf } from './terms.ts';
import { VERBS } from './verbs/index.ts';
import { type Author, formOf, type Words, wordsOf } from './vocabulary.ts';

/** Headings that are spelt like an order's verb. */
const HEADING = /^(?:fleets?|bids?|флоты?|ставк[аи]) ?:$/i;

/** The verbs that take a list of numbers. */
const LIST_VERBS: readonly Order['verb'][] = ['vote', 'abstain', 'veto', 'bid'];

export const vocabularyOf = oncePer((world: World) => wordsOf(world, VERBS.lexicon));

export function readLine(author: Author, text: string): Reading<Order> {
  const words = vocabularyOf(author.now.world);
  const line = withoutBullet(splitComment(text).order);
  if (HEADING.test(line)) return CHAT;
  const reading = readFromVerb(author, words, withKoreanVerbFirst(line, words));
  const turned = reading.is === 'order' ? undefined : withRussianVerbFirst(line, words);
  if (turned === undefined) return reading;
  const second = readFromVerb(author, words, turned);
  // Talk that merely holds a verb stays talk, and a refusal is clearer once the verb is known.
  return second.is === 'order' || second.is === reading.is ? second : reading;
}

function readFromVerb(author: Author, words: Words, line: string): Reading<Order> {
  let form: Phrase | undefined;
  const reading = readVerbFirst(line, words, (verb: Order['verb'], reader) => {
    form = formOf(verb);
    // Dashes only part words, so "1-3" would silently lose its 2.
    if (LIST_VERBS.includes(verb) && /\d ?(?:[-–—]|\.\.+|…) ?\d/.test(line)) refuse('great-powers.no-ranges', {});
    const terms = termsOf(reader, author);
    const order = VERBS.get(verb).read(terms);
    terms.expectEnd();
    return order;
  });
  if (reading.is !== 'fault' || !form) return reading;
  return { is: 'fault', fault: phrase('great-powers.misread', { fault: reading.fault, form }) };
}

/** Russian puts the verb anywhere: «Рим-1 идёт в Умбрию». */
function withRussianVerbFirst(line: string, { verbs }: Words): string | undefined {
  if (!/[а-яё]/i.test(line)) return undefined;
  const words = splitWords(line);
  const index = words.findIndex((_, from) => verbs.match(words, from));
  const verb = words[index];
  if (!verb || index === 0 || !/[а-я]/.test(verb.key)) return undefined;
  const end = words[index + (verbs.match(words, index)?.length ?? 1)]?.start ?? line.length;
  return `${line.slice(verb.start, end)} ${line.slice(0, verb.start)} ${line.slice(end)}`;
}

/** Korean puts the verb last: «라티움에 신전 건설». */
function withKoreanVerbFirst(line: string, { verbs }: Words): string {
  const words = /[가-힣]/.test(line) ? splitWords(line) : [];
  const last = words.at(-1);
  if (!last || !/[가-힣]/.test(last.key)) return line;
  const verb = last.key.replace(/(?:하다|한다|합니다|함)$/, '');
  // A verb in front wins, unless both are the same order: «함대 2 이오니아해로 파견».
  const closing = verbs.find(verb);
  const opening = verbs.match(words)?.meanings[0] ?? closing;
  return closing && opening === closing ? `${verb} ${line.slice(0, last.start)}` : line;
}
