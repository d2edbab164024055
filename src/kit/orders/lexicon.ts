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

/** A word that may have a case ending or a particle, and so be written otherwise than in any spelling. */
const INFLECTING = /[а-я가-힣]/;

/** Looks up names and keywords of one or more words, in any Russian case and with any Korean particle. */
export class Lexicon<T> {
  private readonly exact = new Map<string, T[]>();
  private readonly stemmed = new Map<string, T[]>();
  private readonly written = new Map<string, string>();
  /** By first word: how many words its longest spelling has. */
  private readonly reach = new Map<string, number>();
  private longest = 1;

  constructor(entries: Iterable<readonly [meaning: T, spellings: readonly string[]]>) {
    for (const [meaning, forms] of entries) {
      for (const form of forms) this.add(meaning, form);
    }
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
    let best: NearMiss<T> | undefined;
    for (const [key, meanings] of this.exact) {
      const span = words.slice(from, from + key.split(' ').length);
      const slips = slipsBetween(span.map((word) => word.key).join(' '), key);
      if (slips === undefined || (best && best.distance <= slips)) continue;
      best = { meaning: meanings[0] as T, spelling: this.written.get(key) ?? key, distance: slips };
    }
    return best;
  }

  private add(meaning: T, form: string): void {
    const keys = splitWords(form).map((word) => word.key);
    const [first] = keys;
    if (first === undefined) return;
    const key = keys.join(' ');
    this.longest = Math.max(this.longest, keys.length);
    this.reach.set(first, Math.max(this.reach.get(first) ?? 0, keys.length));
    if (!this.written.has(key)) this.written.set(key, form);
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

/** How many slips turn `typed` into `spelling`, or nothing where they are too many for its length. */
function slipsBetween(typed: string, spelling: string): number | undefined {
  // A Hangul syllable is two or three letters, and a slip changes one of them.
  const [attempt, target] = /[가-힣]/.test(spelling)
    ? [typed.normalize('NFD'), spelling.normalize('NFD')]
    : [typed, spelling];
  if (target.length < 3 || attempt.length < 2) return undefined;
  if (attempt.length >= 4 && target.startsWith(attempt)) return attempt === target ? 0 : 1.5;
  const allowed = Math.max(1, Math.floor(target.length / 3));
  if (Math.abs(attempt.length - target.length) > allowed) return undefined;
  const edits = distance(attempt, target);
  const swapped = edits === 2 && [...attempt].sort().join('') === [...target].sort().join('');
  const slips = swapped ? 1 : edits;
  return slips <= allowed ? slips : undefined;
}
