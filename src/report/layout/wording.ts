import { LRUCache } from 'lru-cache';
import { kept } from '../../base/collections.ts';
import type { Names } from '../../base/names.ts';
import type { Value } from '../../base/phrase.ts';
import { Voice } from '../../wording/voice.ts';
import type { Reader } from '../reader.ts';
import { harmless } from './harmless.ts';
import type { Piece } from './page.ts';

/** Sized in characters of keys: a few dozen reports' worth, which is all that one resolution's readers need. */
const recent = new LRUCache<string, Piece>({ maxSize: 1_000_000, sizeCalculation: (_, key) => key.length });
const nameBooks = new WeakMap<Names, number>();
let nameBookCount = 0;

/** Words the pieces of one reader's letter. */
export class Wording {
  readonly voice: Voice;
  /** All that decides how a phrase is worded. */
  private readonly idiom: string;

  constructor(readonly reader: Reader) {
    const { language, timezone, overrides, strict } = reader;
    const names = reader.game?.names ?? reader.game?.rules.names;
    this.voice = new Voice({ language, timezone, overrides, strict, names });
    const nameBook = names && kept(nameBooks, names, () => ++nameBookCount);
    this.idiom = [language, timezone, nameBook, strict, ...overrides].join('\n');
  }

  /** Keeps line breaks. */
  text(value: Value | undefined, variety = 0): string {
    return harmless(this.voice.say(value, variety));
  }

  /** For a subject, a title or a cell. */
  line(value: Value | undefined, variety = 0): string {
    const text = this.text(value, variety);
    return text.includes('\n') ? text.replace(/\s+/g, ' ').trim() : text;
  }

  /**
   * Words a piece once for all readers of a language and zone. `source` must hold all that `word` reads:
   * since the whole of it is the key, a reader can only ever get what their own letter holds.
   */
  shared(source: readonly unknown[], word: () => Piece): Piece {
    return kept(recent, `${this.idiom}\n${JSON.stringify(source)}`, word);
  }
}
