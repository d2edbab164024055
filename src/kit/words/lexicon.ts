import { distance } from 'fastest-levenshtein';
import { type Name, spellings } from '../../base/names.ts';
import { isParticle, type Particle, particleSplits, splitWords, type Word } from './words.ts';

export interface Match<T> {
  /** More than one where the spelling is ambiguous. */
  readonly meanings: readonly T[];
  /** How many words it took. */
  readonly length: number;
  readonly role: Particle;
}

export interface NearMiss<T> {
  readonly meaning: T;
  readonly spelling: string;
  readonly distance: number;
}

type Entry<T> = readonly [meaning: T, spellings: readonly string[]];

interface Letters {
  readonly letters: string;
  /** A bit for each letter that occurs. Some letters share one. */
  readonly set: number;
}

/** One way to write something, as "did you mean" compares it. */
interface Spelling<T> extends Letters {
  readonly meaning: T;
  readonly written: string;
  readonly words: number;
  /** A Hangul syllable is two or three letters, and a slip changes one of them. */
  readonly isHangul: boolean;
}

/** A word that may have a case ending or a particle, and so be written otherwise than in any spelling. */
const INFLECTING = /[а-я가-힣]/;
const HANGUL = /[가-힣]/;

/** Looks up names and keywords of one or more words, in any Russian case and with any Korean particle. */
export class Lexicon<T> {
  private readonly exact = new Map<string, T[]>();
  private readonly stemmed = new Map<string, T[]>();
  private readonly spellings = new Map<string, Spelling<T>>();
  /** By first word, and by its stem: how many words its longest spelling has. */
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
    const first = words[from];
    if (!first) return undefined;
    const reach = this.reachFrom(first);
    if (reach === 0) return undefined;
    // One word more than the longest spelling: a particle after a number stands alone (해역 9에서).
    const particles = isParticle(words[from + reach]) ? 1 : 0;
    for (const span = words.slice(from, from + reach + particles); span.length > 0; span.pop()) {
      const found = this.lookUp(span);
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
    const [plain, inLetters] = [spans, spans.map((span) => span.normalize('NFD'))].map((each) =>
      each.map((letters) => ({ letters, set: letterSet(letters) })),
    ) as [Letters[], Letters[]];
    let best: NearMiss<T> | undefined;
    for (const spelling of this.spellings.values()) {
      const slips = slipsBetween((spelling.isHangul ? inLetters : plain)[spelling.words - 1] as Letters, spelling);
      if (slips === undefined || (best && best.distance <= slips)) continue;
      best = { meaning: spelling.meaning, spelling: spelling.written, distance: slips };
    }
    return best;
  }

  /** How many words a spelling that starts so can have. A Korean word that isn't listed may end in a particle. */
  private reachFrom({ key, stem }: Word): number {
    const byKey = this.reach.get(key) ?? (HANGUL.test(key) ? 1 : 0);
    return stem === key ? byKey : Math.max(byKey, this.reach.get(stem) ?? 0);
  }

  private index(): void {
    for (const [meaning, forms] of this.unindexed.splice(0)) {
      for (const form of forms) this.add(meaning, form);
    }
  }

  private add(meaning: T, form: string): void {
    const words = splitWords(form);
    const [first] = words;
    if (first === undefined) return;
    const key = keysOf(words);
    this.longest = Math.max(this.longest, words.length);
    for (const start of [first.key, first.stem]) {
      this.reach.set(start, Math.max(this.reach.get(start) ?? 0, words.length));
    }
    if (!this.spellings.has(key)) {
      const isHangul = HANGUL.test(key);
      const letters = isHangul ? key.normalize('NFD') : key;
      this.spellings.set(key, {
        meaning,
        written: form,
        words: words.length,
        isHangul,
        letters,
        set: letterSet(letters),
      });
    }
    addMeaning(this.exact, key, meaning);
    addMeaning(this.stemmed, stemsOf(words), meaning);
  }

  private lookUp(words: readonly Word[]): Match<T> | undefined {
    const { length } = words;
    const key = keysOf(words);
    const exact = this.exact.get(key);
    if (exact) return { meanings: exact, length, role: 'none' };
    if (!INFLECTING.test(key)) return undefined;
    const stem = stemsOf(words);
    // A name may itself end like a case (Киев, Иерусалим): then its forms lose their endings down to the whole name.
    const inflected = this.stemmed.get(stem) ?? this.exact.get(stem);
    if (inflected) return { meanings: inflected, length, role: 'none' };
    for (const { bare, role } of particleSplits(key)) {
      const bareMeanings = this.exact.get(bare.trim());
      if (bareMeanings) return { meanings: bareMeanings, length, role };
    }
    return undefined;
  }
}

function addMeaning<T>(index: Map<string, T[]>, key: string, meaning: T): void {
  const meanings = index.get(key) ?? [];
  if (!meanings.includes(meaning)) index.set(key, [...meanings, meaning]);
}

function keysOf(words: readonly Word[]): string {
  return words.length === 1 ? (words[0] as Word).key : words.map((word) => word.key).join(' ');
}

function stemsOf(words: readonly Word[]): string {
  return words.map((word) => word.stem).join(' ');
}

function letterSet(letters: string): number {
  let set = 0;
  for (let at = 0; at < letters.length; at += 1) set |= 1 << (letters.charCodeAt(at) % 31);
  return set;
}

function hasMoreBits(set: number, most: number): boolean {
  return set !== 0 && (most === 0 || hasMoreBits(set & (set - 1), most - 1));
}

/** How many slips turn `attempt` into `target`, or nothing where they are too many for its length. */
function slipsBetween(typed: Letters, spelt: Letters): number | undefined {
  const [attempt, target] = [typed.letters, spelt.letters];
  const allowed = Math.max(1, Math.floor(target.length / 3));
  // Each letter that the target lacks is a slip, which rules most spellings out at little cost.
  if (target.length < 3 || attempt.length < 2 || hasMoreBits(typed.set & ~spelt.set, allowed)) return undefined;
  if (attempt.length >= 4 && target.startsWith(attempt)) return attempt === target ? 0 : 1.5;
  if (Math.abs(attempt.length - target.length) > allowed) return undefined;
  const edits = distance(attempt, target);
  const swapped = edits === 2 && [...attempt].sort().join('') === [...target].sort().join('');
  const slips = swapped ? 1 : edits;
  return slips <= allowed ? slips : undefined;
}
