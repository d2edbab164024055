import { type Phrase, phrase } from '../../base/phrase.ts';
import { refuseWith } from '../refusal.ts';
import type { Lexicon, Match } from '../words/lexicon.ts';
import { isNumber, type Particle, splitWords, type Word } from '../words/words.ts';

export const MAX_COUNT = 9999;

/**
 * The cursor for a language whose parts come in sequence. `accept…` takes what is there if it fits; `expect…` refuses
 * the line otherwise.
 */
export class Reader<Vocabulary = unknown> {
  /** Index of the next word. A grammar may save it and set it back. */
  at = 0;
  /** What the Korean particle on the last name said. */
  role: Particle = 'none';

  constructor(
    readonly words: readonly Word[],
    readonly vocabulary: Vocabulary,
  ) {}

  get done(): boolean {
    return this.at >= this.words.length;
  }

  get next(): Word | undefined {
    return this.words[this.at];
  }

  refuse(fault: Phrase): never {
    return refuseWith(fault);
  }

  peek<T>(lexicon: Lexicon<T>): Match<T> | undefined {
    return lexicon.match(this.words, this.at);
  }

  /** Takes the next word if it is one of these keys. */
  acceptWord(...keys: readonly string[]): boolean {
    const fits = this.next !== undefined && keys.includes(this.next.key);
    if (fits) this.at += 1;
    return fits;
  }

  accept<T>(lexicon: Lexicon<T>): T | undefined {
    const match = this.peek(lexicon);
    if (!match) return undefined;
    if (match.meanings.length > 1) {
      this.refuse(phrase('orders.ambiguous', { word: this.typed(match.length), meanings: match.meanings.map(String) }));
    }
    this.at += match.length;
    this.role = match.role;
    return match.meanings[0];
  }

  /** Takes one keyword, even where its spelling has other meanings too («в» is both `to` and `in`). */
  acceptKeyword<T>(lexicon: Lexicon<T>, keyword: T): boolean {
    const match = this.peek(lexicon);
    if (!match?.meanings.includes(keyword)) return false;
    this.at += match.length;
    return true;
  }

  /** `wanted` says what belongs here: "a place". */
  expect<T>(lexicon: Lexicon<T>, wanted: Phrase): T {
    const meaning = this.accept(lexicon);
    if (meaning !== undefined) return meaning;
    return this.refuseNext(wanted, lexicon.nearest(this.words, this.at)?.spelling);
  }

  refuseNext(wanted: Phrase, suggestion?: string): never {
    if (this.done) return this.refuse(phrase('orders.missing', { wanted }));
    return this.refuse(phrase('orders.unknown', { word: this.typed(1), wanted, suggestion }));
  }

  /** Any number, signed or fractional. */
  acceptNumber(): number | undefined {
    const word = this.next;
    if (!isNumber(word)) return undefined;
    if (Math.abs(Number(word.key)) > MAX_COUNT)
      this.refuse(phrase('orders.too-large', { word: word.typed, limit: MAX_COUNT }));
    this.at += 1;
    return Number(word.key);
  }

  /** A whole number, `least` or more. */
  acceptCount(least = 1): number | undefined {
    const word = this.typed(1);
    const count = this.acceptNumber();
    if (count !== undefined && (!Number.isInteger(count) || count < least)) {
      this.refuse(phrase('orders.bad-count', { word, least }));
    }
    return count;
  }

  expectCount(least = 1): number {
    return this.acceptCount(least) ?? this.refuseNext(phrase('orders.a-number'));
  }

  expectEnd(): void {
    while (this.acceptWord(',')) {}
    if (!this.done) this.refuse(phrase('orders.left-over', { words: this.typed(this.words.length) }));
  }

  private typed(length: number): string {
    const words = this.words.slice(this.at, this.at + length);
    return words.map((word) => word.typed).join(' ');
  }
}

/** Runs a grammar over a line, which it must use up, or refuses the line. */
export function readAll<T, Vocabulary>(
  line: string | readonly Word[],
  vocabulary: Vocabulary,
  grammar: (reader: Reader<Vocabulary>) => T,
): T {
  const reader = new Reader(typeof line === 'string' ? splitWords(line) : line, vocabulary);
  const value = grammar(reader);
  reader.expectEnd();
  return value;
}
