import { splitComment, withoutBullet } from '../../../base/lines.ts';
import { phrase } from '../../../base/phrase.ts';
import type { Reading } from '../../../kit/contract.ts';
import { CHAT, readVerbFirst } from '../../../kit/orders/reading.ts';
import { isNumber, splitWords, type Word } from '../../../kit/orders/words.ts';
import type { Standpoint } from '../checks/objection.ts';
import { type Order, VOTES } from '../order.ts';
import { FORMS } from '../telling/help.ts';
import { readOrder } from './grammar.ts';
import { Terms } from './terms.ts';
import { isMistakenVerb, type Verb, type Words } from './vocabulary.ts';

const LIST_VERBS: readonly Verb[] = ['vote', 'abstain', 'veto', 'bid'];
/** An order with its verb missing or misspelt is no longer than this. */
const SHORT_LINE = 10;
/** Headings that are spelt like an order's verb. */
const HEADING = /^(?:fleets?|bids?|флоты?|ставк[аи]) ?:$/i;

export function readLine(at: Standpoint, words: Words, text: string): Reading<Order> {
  const line = withoutBullet(splitComment(text).order);
  if (HEADING.test(line)) return CHAT;
  const reading = readFromVerb(at, words, withKoreanVerbFirst(line, words));
  const turned = reading.is === 'order' ? undefined : withRussianVerbFirst(line, words);
  if (turned === undefined) return reading;
  const second = readFromVerb(at, words, turned);
  // Talk that merely holds a verb stays talk, and a refusal is clearer once the verb is known.
  return second.is === 'order' || second.is === reading.is ? second : reading;
}

function readFromVerb(at: Standpoint, words: Words, line: string): Reading<Order> {
  let usedVerb: Verb | undefined;
  const reading = readVerbFirst(line, words, (verb, reader) => {
    usedVerb = verb;
    // Dashes only part words, so "1-3" would silently lose its 2.
    if (LIST_VERBS.includes(verb) && /\d ?(?:[-–—]|\.\.+|…) ?\d/.test(line))
      reader.refuse(phrase('great-powers.no-ranges'));
    return readOrder(at, verb, new Terms(reader, words));
  });
  if (reading.is === 'fault' && usedVerb) {
    return { is: 'fault', fault: phrase('great-powers.misread', { fault: reading.fault, form: FORMS[usedVerb] }) };
  }
  return reading.is === 'chat' ? judgeChat(splitWords(line), words) : reading;
}

/** Russian puts the verb anywhere: «Рим-1 идёт в Умбрию». */
function withRussianVerbFirst(line: string, { verbs }: Words): string | undefined {
  const words = splitWords(line);
  const index = words.findIndex((_, from) => verbs.match(words, from));
  const verb = words[index];
  if (!verb || index === 0 || !/[а-я]/.test(verb.key)) return undefined;
  const end = words[index + (verbs.match(words, index)?.length ?? 1)]?.start ?? line.length;
  return `${line.slice(verb.start, end)} ${line.slice(0, verb.start)} ${line.slice(end)}`;
}

/** Korean puts the verb last: «라티움에 신전 건설». */
function withKoreanVerbFirst(line: string, { verbs }: Words): string {
  const words = splitWords(line);
  const last = words.at(-1);
  if (!last || !/[가-힣]/.test(last.key)) return line;
  const verb = last.key.replace(/(?:하다|한다|합니다|함)$/, '');
  // A verb in front wins, unless both are the same order: «함대 2 이오니아해로 파견».
  const closing = verbs.find(verb);
  const opening = verbs.match(words)?.meanings[0] ?? closing;
  return closing && opening === closing ? `${verb} ${line.slice(0, last.start)}` : line;
}

/** This game's orders often name no unit and no route, so more lines may be orders than `readVerbFirst` suspects. */
function judgeChat(line: readonly Word[], words: Words): Reading<never> {
  const [first] = line;
  const isShort = line.length <= SHORT_LINE;
  if (!first || !(isShort || line.some(isArmyNumber))) return CHAT;
  const meanings = line.map((word, index) => {
    if (word.key === ',') return 'filler:';
    return isNumber(word) ? 'number:' : (words.terms.match(line, index)?.meanings[0] ?? '');
  });
  const nearVerb = isShort ? words.verbs.nearest(line) : undefined;
  if (nearVerb && nearVerb.distance <= 1 && goesOnTo(meanings, 'number:')) {
    return { is: 'fault', fault: phrase('orders.unknown-verb', { word: first.typed, suggestion: nearVerb.spelling }) };
  }
  const signs = [
    opensOnSubject(meanings),
    isBareVote(meanings),
    isBareAmount(line, meanings),
    isMistakenVerb(first.key) && goesOnTo(meanings, 'place:', 'unit:', 'keyword:', 'number:'),
    countsAfterVerb(line, words),
  ];
  const mayBeOrder = ordersArmy(line, meanings) || (isShort && signs.includes(true));
  return mayBeOrder ? { is: 'fault', fault: phrase('orders.looks-like-order') } : CHAT;
}

function goesOnTo(meanings: readonly string[], ...kinds: readonly string[]): boolean {
  return meanings.slice(1).some((meaning) => kinds.some((kind) => meaning.startsWith(kind)));
}

/** "Rome-1 to Campania", "attack Apulia with rome-2" */
function ordersArmy(line: readonly Word[], meanings: readonly string[]): boolean {
  const start = meanings.findIndex((meaning, index) => meaning.startsWith('power:') && isArmyNumber(line[index + 1]));
  return start === 0 || (start > 0 && goesOnTo(meanings, 'place:', 'unit:'));
}

/** "temple in Latium", "freedom up" */
function opensOnSubject(meanings: readonly string[]): boolean {
  const [opening = ''] = meanings;
  return /^(?:keyword|unit):/.test(opening) && !isVote(opening) && goesOnTo(meanings, 'place:', 'family:', 'keyword:');
}

/** "yes 1, 2", but not "no problem, see you at 5" */
function isBareVote(meanings: readonly string[]): boolean {
  return meanings.some(isVote) && meanings.includes('number:') && !meanings.includes('');
}

/** "4, 3, 3" or "2 to Ionian Sea" under a heading, but not a date or a telephone number */
function isBareAmount(line: readonly Word[], meanings: readonly string[]): boolean {
  const numbers = line.filter(isNumber);
  return meanings[0] === 'number:' && !meanings.includes('') && numbers.every(({ key }) => /^\d\d?$/.test(key));
}

/** "my bid is 4", «делаю ставку 4» */
function countsAfterVerb(line: readonly Word[], { verbs }: Words): boolean {
  const index = line.findIndex((_, from) => LIST_VERBS.some((verb) => verbs.match(line, from)?.meanings[0] === verb));
  return index >= 0 && line.slice(index).some(isNumber);
}

function isVote(meaning: string): boolean {
  return VOTES.some((vote) => meaning === `keyword:${vote}`);
}

/** "Rome 1" is an army, and "Rome, 280 BC" is not. */
function isArmyNumber(word: Word | undefined): boolean {
  return isNumber(word) && word.key.length <= 2;
}
