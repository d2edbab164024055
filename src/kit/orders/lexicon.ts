import { distance } from 'fastest-levenshtein';
import { type Name, spellings } from '../../base/names.ts';
import { particleSplits, type Role, russianStem, splitWords, type Word } from './words.ts';

export interface Match<T> {
  /** More than one where the spelling is ambiguous. */
  readonly meanings: readonly T[];
  /** How many words it took. */
  readonly length: number;
  readonly role: Role;
}

export interface NearMiss<T> {
  readonly meaning: T;
  readonly spelling: string;
  readonly distance: number;
}

type Entry<T> = readonly [meaning: T, spellings: readonly string[]];

/** One way to write something, as "did you mean" compares it. */
interface Spelling<T> {
  readonly meaning: T;
  readonly written: string;
  readonly words: number;
  /** A Hangul syllable is two or three letters, and a slip changes one of them. */
  readonly isHangul: boolean;
  readonly letters: string;
}

/** A word that may have a case ending or a particle, and so be written otherwise than in any spelling. */
const INFLECTING = /[а-я가-힣]/;

/** Looks up names and keywords of one or more words, in any Russian case and with any Korean particle. */
export class Lexicon<T> {
  private readonly exact = new Map<string, T[]>();
  private readonly stemmed = new Map<string, T[]>();
  private readonly spellings = new Map<string, Spelling<T>>();
  /** By first word: how many words its longest spelling has. */
  private readonly reach = new Map<string, number>();
  private longest = 1;
  /** Indexed when the first word is looked up, since most commands read no order. */
  private readonly unindexed: Entry<T>[];

  constructor(entries: Iterable<Entry<T>>) {
    this.unindexed = [...entries];
  }

  /** A lexicon of ids, from their names. */
  static ofNames<Id extends string>(names: Readonly<Record<Id, Name>>): Lexicon<Id> {
    const entries = Object.entries(names) as [Id, Name][];
    return new Lexicon(entries.map(([id, name]) => [id, spellings(id, name)]));
  }

  /** A lexicon of keywords: `{ buy: ['купить', '구매'] }`. The key is itself a spelling. */
  static ofKeywords<Keyword extends string>(keywords: Readonly<Record<Keyword, readonly string[]>>): Lexicon<Keyword> {
    const entries = Object.entries(keywords) as [Keyword, readonly string[]][];
    return new Lexicon(entries.map(([keyword, forms]) => [keyword, [keyword, ...forms]]));
  }

  /** The longest spelling that starts at `words[from]`. */
  match(words: readonly Word[], from = 0): Match<T> | undefined {
    if (this.unindexed.length > 0) this.index();
    const first = words[from]?.key ?? '';
    const reach = INFLECTING.test(first) ? this.longest : this.reach.get(first);
    if (reach === undefined) return undefined;
    // One word more than the longest spelling: a particle after a number stands alone (해역 9에서).
    const particles = INFLECTING.test(words[from + reach]?.key ?? '') ? 1 : 0;
    const keys = words.slice(from, from + reach + particles).map((word) => word.key);
    for (; keys.length > 0; keys.pop()) {
      const found = this.lookUp(keys);
      if (found) return found;
    }
    return undefined;
  }

  /** The one meaning of a whole text, if it has exactly one. */
  find(text: string): T | undefined {
    const words = splitWords(text);
    const match = this.match(words);
    return match?.length === words.length && match.meanings.length === 1 ? match.meanings[0] : undefined;
  }

  /** The spelling nearest to the words at `from`, if it is near enough to be a slip of the finger. */
  nearest(words: readonly Word[], from = 0): NearMiss<T> | undefined {
    if (this.unindexed.length > 0) this.index();
    const spans = Array.from({ length: this.longest }, (_, last) => keysOf(words.slice(from, from + last + 1)));
    const spansInLetters = spans.map((span) => span.normalize('NFD'));
    let best: NearMiss<T> | undefined;
    for (const { meaning, written, words: length, isHangul, letters } of this.spellings.values()) {
      const slips = slipsBetween((isHangul ? spansInLetters : spans)[length - 1] as string, letters);
      if (slips === undefined || (best && best.distance <= slips)) continue;
      best = { meaning, spelling: written, distance: slips };
    }
    return best;
  }

  private index(): void {
    for (const [meaning, forms] of this.unindexed.splice(0)) {
      for (const form of forms) this.add(meaning, form);
    }
  }

  private add(meaning: T, form: string): void {
    const keys = splitWords(form).map((word) => word.key);
    const [first] = keys;
    if (first === undefined) return;
    const key = keys.join(' ');
    this.longest = Math.max(this.longest, keys.length);
    this.reach.set(first, Math.max(this.reach.get(first) ?? 0, keys.length));
    if (!this.spellings.has(key)) {
      const isHangul = /[가-힣]/.test(key);
      const letters = isHangul ? key.normalize('NFD') : key;
      this.spellings.set(key, { meaning, written: form, words: keys.length, isHangul, letters });
    }
    addMeaning(this.exact, key, meaning);
    addMeaning(this.stemmed, keys.map(russianStem).join(' '), meaning);
  }

  private lookUp(keys: readonly string[]): Match<T> | undefined {
    const key = keys.length === 1 ? (keys[0] as string) : keys.join(' ');
    const exact = this.exact.get(key);
    if (exact) return { meanings: exact, length: keys.length, role: 'none' };
    if (!INFLECTING.test(key)) return undefined;
    const stem = keys.map(russianStem).join(' ');
    // A name may itself end like a case (Киев, Иерусалим): then its forms lose their endings down to the whole name.
    const inflected = this.stemmed.get(stem) ?? this.exact.get(stem);
    if (inflected) return { meanings: inflected, length: keys.length, role: 'none' };
    for (const { bare, role } of particleSplits(key)) {
      const bareMeanings = this.exact.get(bare.trim());
      if (bareMeanings) return { meanings: bareMeanings, length: keys.length, role };
    }
    return undefined;
  }
}

function addMeaning<T>(index: Map<string, T[]>, key: string, meaning: T): void {
  const meanings = index.get(key) ?? [];
  if (!meanings.includes(meaning)) index.set(key, [...meanings, meaning]);
}

function keysOf(words: readonly Word[]): string {
  return words.map((word) => word.key).join(' ');
}

/** How many slips turn `attempt` into `target`, or nothing where they are too many for its length. */
function slipsBetween(attempt: string, target: string): number | undefined {
  if (target.length < 3 || attempt.length < 2) return undefined;
  if (attempt.length >= 4 && target.startsWith(attempt)) return attempt === target ? 0 : 1.5;
  const allowed = Math.max(1, Math.floor(target.length / 3));
  if (Math.abs(attempt.length - target.length) > allowed) return undefined;
  const edits = distance(attempt, target);
  const swapped = edits === 2 && [...attempt].sort().join('') === [...target].sort().join('');
  const slips = swapped ? 1 : edits;
  return slips <= allowed ? slips : undefined;
}
