import type { Names } from '../../base/names.ts';
import type { Language } from '../../base/phrase.ts';

/** What a verb writes an order with: the parts of a line, in one language. */
export class Writer<Situation = unknown> {
  constructor(
    readonly language: Language,
    /** The verb's own first word. */
    readonly verb: string,
    private readonly names: Names,
    readonly situation: Situation,
  ) {}

  pick<T>(byLanguage: Readonly<Record<Language, T>>): T {
    return byLanguage[this.language];
  }

  /** A word of a table for `Lexicon.ofKeywords`, whose lists have the Russian form first and the Korean second. */
  keyword<Keyword extends string>(table: Readonly<Record<Keyword, readonly string[]>>, keyword: Keyword): string {
    const [ru = keyword, ko = keyword] = table[keyword];
    return this.pick<string>({ en: keyword, ru, ko });
  }

  name(kind: string, id: string): string {
    return this.names[kind]?.[id]?.[this.language] ?? id;
  }

  place(id: string): string {
    return this.name('place', id);
  }

  /** As `readDestination` reads it. */
  destination(id: string): Written {
    return [this.pick({ en: 'to', ru: 'в', ko: '' }), this.place(id)];
  }
}

/** The parts of a line, which spaces join. Whatever is missing is left out. */
export type Written = string | number | false | undefined | readonly Written[];

export function lineOf(written: Written): string {
  if (typeof written === 'object') return written.map(lineOf).filter(Boolean).join(' ');
  return written === false || written === undefined ? '' : String(written);
}
