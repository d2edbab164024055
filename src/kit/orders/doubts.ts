/** A second look at what a game made of a line, by how many of its words the game knew. */

import { phrase } from '../../base/phrase.ts';
import type { Reading } from '../contract.ts';
import { EVERYDAY } from '../words/everyday.ts';
import { splitWords } from '../words/words.ts';

/** How strongly a word shows that its line is an order. */
export type Weight =
  /** It says what to do: «построить», «против». */
  | 'deed'
  /** The language's own, and at home in talk too: «обе», «ждать», «армия». */
  | 'grammar'
  /** A place or a number, which an address has as well. */
  | 'name'
  /** A preposition, a filler, or what a letter is signed with. */
  | 'slight'
  | 'unknown';

const KNOWN_FOR_EACH_UNKNOWN = 2;

/** «Потом» is "then" between two deeds, and "some other time" at a line's end or with a promise. */
const ENDS_ON_LATER = /\sпотом[.!)]*$/i;
const LATER = /(?:^|\s)потом\s/i;
const PROMISE =
  /(?:^|\s)(?:буд[уе]м?|\S*дам|\S*дадим|объявлю|объявим|заплачу|верну|построю|куплю|найму|нападу)(?:\s|$)/i;

/**
 * An order that may be meant for later is in doubt. A line that gave none, but is mostly the game's own words, is
 * never talk. `weigh` gives the weight of each word in a text.
 */
export function withDoubts<Order>(
  reading: Reading<Order>,
  text: string,
  weigh: (text: string) => readonly Weight[],
): Reading<Order> {
  if (reading.is === 'sequel') return { is: 'sequel', read: (above) => withDoubts(reading.read(above), text, weigh) };
  if (reading.is === 'remark') return reading;
  if (reading.is === 'order' || reading.is === 'orders') {
    return isPutOff(text) ? { is: 'doubt', reason: phrase('orders.with-reservation'), hasShape: true } : reading;
  }
  if (!isMostlyGrammar(weigh(withoutGreetings(text)))) return reading;
  if (reading.is === 'chat') return { is: 'doubt', reason: phrase('orders.not-understood'), hasShape: true };
  return { ...reading, hasShape: true };
}

function isPutOff(text: string): boolean {
  return ENDS_ON_LATER.test(text) || (LATER.test(text) && PROMISE.test(text));
}

function isMostlyGrammar(weights: readonly Weight[]): boolean {
  const count = (...wanted: Weight[]): number => weights.filter((weight) => wanted.includes(weight)).length;
  const unknown = count('unknown');
  const isMostlyKnown = weights.length - unknown >= KNOWN_FOR_EACH_UNKNOWN * unknown;
  const saysWhat = count('deed') > 0 || (unknown === 0 && count('grammar') > 0);
  return isMostlyKnown && saysWhat && count('deed', 'grammar', 'name') > 1;
}

/** Less each clause that opens on one: «Спасибо за 3 таланта», «Всем удачи в 3 ходу». */
function withoutGreetings(text: string): string {
  const isGreeting = (clause: string): boolean => {
    const words = splitWords(clause);
    const opening = EVERYDAY.match(words);
    const afterAll = /^\s*всем\s/i.test(clause) ? EVERYDAY.match(words, 1) : undefined;
    return [opening, afterAll].some((match) => match?.meanings.includes('pleasantry'));
  };
  const clauses = text.split(/(?<=[,.!;])\s/);
  return clauses.filter((clause) => !isGreeting(clause)).join(' ');
}
