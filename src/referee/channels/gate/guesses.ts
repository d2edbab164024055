/** Which words of a text are tried as its password. Only their place counts, and never whether they are right. */

import { type Keyring, SHORTEST_PASSWORD } from '../../game/keyring.ts';

const MOST_TRIED = 3;

/** The likeliest first: the forms of what follows `password`, then the words around a mention, then whole lines. */
const PLACES = ['unquoted', 'stated', 'first word', 'last word', 'mentioned', 'lone word', 'line'] as const;
type Place = (typeof PLACES)[number];
const STATED = PLACES.slice(0, PLACES.indexOf('mentioned'));

export interface Guess {
  readonly hash: string;
  /** It stood on a `password` line, so if it is wrong the sender is told so. */
  readonly isStated: boolean;
}

export class Guesses {
  private readonly all: { text: string; place: Place }[] = [];

  addStated(argument: string): void {
    const words = wordsOf(argument);
    this.add('unquoted', undressed(argument));
    this.add('stated', argument);
    this.add('first word', words[0]);
    this.add('last word', words.at(-1));
  }

  /** `after` is what follows the mention. */
  addMention(line: string, after: string): void {
    const words = wordsOf(after);
    for (const word of [words[0], words.at(-1), wordsOf(line)[0]]) this.add('mentioned', word);
  }

  addLine(line: string): void {
    for (const text of [undressed(line), line]) this.add(/\s/.test(line) ? 'line' : 'lone word', text);
  }

  tried(keyring: Keyring): Guess[] {
    const tried: Guess[] = [];
    for (const { text, place } of PLACES.flatMap((each) => this.all.filter((guess) => guess.place === each))) {
      if (tried.length === MOST_TRIED) break;
      const hash = keyring.hashPassword(text);
      if (!tried.some((guess) => guess.hash === hash)) tried.push({ hash, isStated: STATED.includes(place) });
    }
    return tried;
  }

  private add(place: Place, text: string | undefined): void {
    if (text) this.all.push({ text, place });
  }
}

/** Less the quotes, full stop or Korean ending around it. */
export function undressed(typed: string): string {
  return typed
    .trim()
    .replace(/(입니다|이에요|예요)\.?$/, '')
    .replace(/^["'«“‘<(*]|["'»”’>)*]?[.,!]?$/g, '');
}

function wordsOf(text: string): string[] {
  return text
    .split(/[\s:=]+/)
    .map(undressed)
    .filter((word) => word.length >= SHORTEST_PASSWORD);
}
