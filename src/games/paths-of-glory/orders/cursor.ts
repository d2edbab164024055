import { phrase } from '../../../base/phrase.ts';
import type { Lexicon } from '../../../kit/orders/lexicon.ts';
import type { Reader } from '../../../kit/orders/reader.ts';
import type { Side } from '../sides.ts';
import { say } from '../speech.ts';
import type { UnitRef } from './order.ts';
import type { SmallWord, Words } from './vocabulary.ts';

/** More units than any order can use. */
const LONGEST_LIST = 40;

/** Reads the parts that orders share: units, places and cards. */
export class Cursor {
  constructor(
    readonly reader: Reader,
    readonly words: Words,
    private readonly side: Side,
    /** The text that the reader's words were cut from. */
    private readonly line: string,
  ) {}

  accept(word: SmallWord): boolean {
    return this.reader.acceptKeyword(this.words.small, word);
  }

  space(): string {
    return this.reader.expect(this.words.places, phrase('orders.a-place'));
  }

  /** A place after its keyword, or one whose Korean particle says the same. */
  placeAfter(word: 'from' | 'to' | 'at', places: Lexicon<string> = this.words.places): string | undefined {
    const role = this.reader.peek(places)?.role;
    const isMarked = word === 'at' ? role === 'in' || role === 'from' : role === word;
    return isMarked || this.accept(word) ? this.reader.expect(places, phrase('orders.a-place')) : undefined;
  }

  /** `from A`, or a bare `A` before an arrow. */
  origin(places: Lexicon<string> = this.words.places): string | undefined {
    const marked = this.placeAfter('from', places);
    if (marked !== undefined) return marked;
    const bare = this.reader.peek(places);
    const isFollowed = bare?.role === 'none' && this.reader.at + bare.length < this.reader.words.length;
    return isFollowed ? this.reader.accept(places) : undefined;
  }

  /** The keyword may be left out, since only a place can come next. */
  destination(places: Lexicon<string> = this.words.places): string {
    if (!this.accept('to')) this.accept('at');
    return this.reader.expect(places, phrase('orders.a-place'));
  }

  /** `to A to B`, to the end of the line. */
  path(): string[] {
    const path: string[] = [];
    while (this.hasMore()) path.push(this.destination());
    return path;
  }

  list<T>(readItem: () => T): T[] {
    const items = [readItem()];
    while (this.continuesList()) items.push(readItem());
    return items;
  }

  get isAtUnits(): boolean {
    const { reader, words } = this;
    // The longer name wins: the beach `mef1` begins like the army `mef`.
    const isAtPlace = (reader.peek(words.places)?.length ?? 0) > (reader.peek(words.units)?.length ?? 0);
    return !reader.done && !reader.peek(words.small) && !isAtPlace;
  }

  /** UNITS, where `from PLACE` locates the corps before it. */
  locatedUnits(word: 'from' | 'at' = 'from', places: Lexicon<string> = this.words.places): UnitRef[] {
    const located: UnitRef[] = [];
    do {
      const units = this.units();
      const from = this.placeAfter(word, places) ?? this.placeAfter('from', places);
      located.push(...units.map((unit) => (from === undefined ? unit : { ...unit, from })));
      this.limit(located.length);
    } while (this.continuesList());
    return located;
  }

  units(): UnitRef[] {
    const units: UnitRef[] = [];
    do {
      units.push(...this.someOfAKind());
      this.limit(units.length);
    } while (this.continuesList());
    return units;
  }

  /** `cp12`, `12` or a title. */
  card(): string {
    const { reader, words, side } = this;
    const card = reader.accept(words.cardIds) ?? reader.accept(words.titles[side]);
    if (card !== undefined) return card;
    const prefix = ['cp', 'ap'].find((key) => reader.acceptWord(key)) ?? side;
    const number = reader.acceptCount();
    if (number === undefined) {
      return reader.refuseNext(say('a-card'), words.titles[side].nearest(reader.words, reader.at)?.spelling);
    }
    const id = `${prefix}${String(number).padStart(2, '0')}`;
    return words.game.has('card', id) ? id : reader.refuse(say('no-such-card', { id }));
  }

  /** Any dash before a number is its minus, however it is spaced: `vp-1`, `vp - 1`, `vp –1`. */
  signedNumber(): number {
    const { reader, line } = this;
    const before = line.slice(0, reader.next?.start).trimEnd();
    const number = reader.acceptNumber() ?? reader.refuseNext(phrase('orders.a-number'));
    return /[\p{Pd}−]$/u.test(before) && number > 0 ? -number : number;
  }

  wholeNumber(): number {
    const number = this.signedNumber();
    return Number.isInteger(number) ? number : this.reader.refuse(say('not-whole', { number }));
  }

  /** Passes over commas, and says whether words follow them. */
  hasMore(): boolean {
    while (this.reader.acceptWord(',')) {}
    return !this.reader.done;
  }

  private continuesList(): boolean {
    if (!this.accept('and')) return false;
    this.accept('and');
    return !this.reader.done && !this.reader.peek(this.words.small);
  }

  /** `ge1`, `2 gec`, `2 (gec)` or `(2 gec)`. */
  private someOfAKind(): UnitRef[] {
    const { reader, words } = this;
    const outside = this.count();
    const reduced = reader.acceptWord('(');
    const count = outside ?? this.count() ?? 1;
    const unit = reader.expect(words.units, phrase('orders.a-unit'));
    if (reduced && !reader.acceptWord(')')) reader.refuseNext(say('a-bracket'));
    this.limit(count);
    return Array.from({ length: count }, () => ({ unit, reduced }));
  }

  private count(): number | undefined {
    // A Russian army's name starts with its number.
    if (this.reader.peek(this.words.units)) return undefined;
    const count = this.reader.acceptCount();
    if (count !== undefined) this.reader.acceptWord('x', 'х', '*');
    return count;
  }

  private limit(count: number): void {
    if (count > LONGEST_LIST) this.reader.refuse(say('too-many-units', { limit: LONGEST_LIST }));
  }
}
