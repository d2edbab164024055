/** This game's orders often name no unit and no route, so more lines may be orders than `readVerbFirst` suspects. */

import { CHAT, isNumber, phrase, type Reading, type Word } from '../../../kit/index.ts';
import { type Order, VOTES } from '../rules/order.ts';
import type { Words } from './vocabulary.ts';

/** The verbs that take a list of numbers. */
export const LIST_VERBS: readonly Order['verb'][] = ['vote', 'abstain', 'veto', 'bid'];
/** An order with its verb missing or misspelt is no longer than this. */
const SHORT_LINE = 10;

/** Verbs that a player may well try, though no order has them. */
const MISTAKEN_VERBS = [
  ...['attack', 'conquer', 'invade', 'besiege', 'occupy', 'capture', 'sail', 'send', 'give', 'bribe', 'transfer'],
  ...['buy', 'hire', 'recruit', 'raise', 'appoint', 'reinforce', 'attach', 'dismiss'],
  ...['атакую', 'нападаю', 'осаждаю', 'отправляю', 'отправь', 'даю', 'плачу', 'покупаю', 'нанимаю', 'призываю'],
];

export function judgeChat(line: readonly Word[], words: Words): Reading<never> {
  const [first] = line;
  const isShort = line.length <= SHORT_LINE;
  if (!first || !(isShort || line.some(isArmyNumber))) return CHAT;
  const meanings = line.map((word, index) => {
    if (word.key === ',') return 'filler:';
    return isNumber(word) ? 'number:' : (words.terms.match(line, index)?.meanings[0] ?? '');
  });
  const nearVerb = isShort && goesOnTo(meanings, 'number:') ? words.verbs.nearest(line) : undefined;
  if (nearVerb && nearVerb.distance <= 1) {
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
  const lastNumber = line.findLastIndex(isNumber);
  const opening = line.slice(0, Math.max(0, lastNumber)).map((_, from) => verbs.match(line, from)?.meanings[0]);
  return LIST_VERBS.some((verb) => opening.includes(verb));
}

function isVote(meaning: string): boolean {
  return VOTES.some((vote) => meaning === `keyword:${vote}`);
}

/** "Rome 1" is an army, and "Rome, 280 BC" is not. */
function isArmyNumber(word: Word | undefined): boolean {
  return isNumber(word) && word.key.length <= 2;
}

function isMistakenVerb(key: string): boolean {
  const isRussianInfinitive = /^[а-я]+(?:[аеиуыя]ть|сть|[йс]ти)(?:с[яь])?$/.test(key) && !key.endsWith('ость');
  return isRussianInfinitive || MISTAKEN_VERBS.includes(key);
}
