/** A second look at what a game made of a line, by how many of its words the game knew. */

import { type Phrase, phrase } from '../../base/phrase.ts';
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

/** Marks only part words, but these would change an order: "20%", "~20", ">2", "2+ archers", "<-", "Anjou/Artois". */
const TELLING_SIGN =
  /(?<=\d ?)%|(?<=^|\s)[~≈<>≤≥](?=\d)|(?<=\d)\+(?= ?\p{L}|$)|<[-–—]|←|(?<=\p{Lu}\p{Ll}{3,}) ?\/ ?(?=\p{Lu}\p{Ll})/u;

/**
 * An order that may be meant for later, or has a sign that was not read, is in doubt. A line that gave no order, but is
 * mostly the game's own words, is never talk. `weigh` gives the weight of each word in a text.
 */
export function withDoubts<Order>(
  reading: Reading<Order>,
  text: string,
  weigh: (text: string) => readonly Weight[],
): Reading<Order> {
  if (reading.is === 'sequel') return { is: 'sequel', read: (above) => withDoubts(reading.read(above), text, weigh) };
  if (reading.is === 'remark') return reading;
  if (reading.is === 'order' || reading.is === 'orders') {
    const reason = hedgeIn(text);
    return reason ? { is: 'doubt', reason, hasShape: true } : reading;
  }
  if (!isMostlyGrammar(weigh(withoutGreetings(text)))) return reading;
  if (reading.is === 'chat') return { is: 'doubt', reason: phrase('orders.not-understood'), hasShape: true };
  return { ...reading, hasShape: true };
}

function hedgeIn(text: string): Phrase | undefined {
  const isPutOff = ENDS_ON_LATER.test(text) || (LATER.test(text) && PROMISE.test(text));
  if (isPutOff) return phrase('orders.with-reservation');
  const [sign] = TELLING_SIGN.exec(text) ?? [];
  return sign === undefined ? undefined : phrase('orders.unread-sign', { sign: sign.trim() });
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
