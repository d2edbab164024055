import type { Names } from '../../orders/names.ts';
import type { Value } from '../../orders/phrase.ts';
import type { Reader } from '../reader.ts';
import { Voice } from '../wording/voice.ts';
import type { Piece } from './page.ts';
import { RecentPieces } from './recent.ts';

const recent = new RecentPieces();
const nameBooks = new WeakMap<Names, number>();
let nameBookCount = 0;

function numberOf(names: Names | undefined): number {
  if (!names) return 0;
  if (!nameBooks.has(names)) {
    nameBookCount += 1;
    nameBooks.set(names, nameBookCount);
  }
  return nameBooks.get(names) ?? 0;
}

/** Words the pieces of one reader's letter. */
export class Scribe {
  readonly voice: Voice;
  /** All but the time zone that decides how a phrase is worded. */
  private readonly idiom: string;

  constructor(readonly reader: Reader) {
    const { language, timezone, overrides, strict } = reader;
    const names = reader.game?.rules.names;
    this.voice = new Voice({ language, timezone, overrides, strict, names });
    this.idiom = [language, numberOf(names), strict, ...overrides].join('\n');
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
   * Words a piece once for all readers of a language. `source` must hold all that `word` reads:
   * since the whole of it is the key, a reader can only ever get what their own letter holds.
   */
  shared(source: readonly unknown[], word: () => Piece): Piece {
    const json = JSON.stringify(source);
    const zone = json.includes('"instant"') ? this.reader.timezone : '';
    return recent.recall(`${this.idiom}\n${zone}\n${json}`, word);
  }
}

const SUSPECT = /[^\P{Cc}\n]|[\u2028-\u202e\u2066-\u2069]|pbem-referee/iu;
const LINE_BREAK = /\r\n?|[\u0085\u2028\u2029]/g;
const INVISIBLE_CONTROL = /[^\P{Cc}\n]|[\u202a-\u202e\u2066-\u2069]/gu;
const FORGED_END = /—\s*(pbem-referee)\s*—/gi;

/** A player's text may not steer a terminal, reverse what follows it, or pass for the end of the letter. */
function harmless(text: string): string {
  if (!SUSPECT.test(text)) return text;
  const plain = text.replace(LINE_BREAK, '\n').replaceAll('\t', '  ').replace(INVISIBLE_CONTROL, '');
  return plain.replace(FORGED_END, '($1)');
}
