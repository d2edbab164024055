import type { Name } from '../../../base/names.ts';
import type { Language } from '../../../base/phrase.ts';
import type { Selection } from './grammar.ts';

interface Gazetteer {
  readonly names: Readonly<Record<'place' | 'unit', Readonly<Record<string, Name>>>>;
  isSea(id: string): boolean;
}

const WORDS = {
  en: { in: 'in', via: 'via', all: 'all', damaged: 'damaged', empty: 'empty', loaded: 'loaded' },
  ru: { in: '->', via: 'через', all: 'все', damaged: 'повреждённый', empty: 'пустой', loaded: 'гружёный' },
  ko: { in: '위치', via: '경유', all: '전부', damaged: '반파', empty: '공선', loaded: '적재' },
} as const;

const SHORT_UNITS: Readonly<Record<Language, Readonly<Record<string, string>>>> = {
  en: { infantry: 'inf', artillery: 'art' },
  ru: { infantry: 'пех', artillery: 'арт' },
  ko: {},
};

/** Writes the parts of an order as `Grammar` reads them. */
export class Scribe {
  constructor(
    private readonly world: Gazetteer,
    private readonly language: Language,
  ) {}

  /** `others` has the Russian form first and the Korean second. */
  keyword(english: string, others: readonly string[]): string {
    return { en: english, ru: others[0], ko: others[1] }[this.language] ?? english;
  }

  place(id: string): string {
    return this.world.isSea(id) ? id : (this.world.names.place[id]?.[this.language] ?? id);
  }

  at(id: string): string {
    return `${WORDS[this.language].in} ${this.place(id)}`;
  }

  way(from: string, to: string): string {
    return this.language === 'en'
      ? `from ${this.place(from)} to ${this.place(to)}`
      : `${this.place(from)} -> ${this.place(to)}`;
  }

  via(spaces: readonly string[] | undefined): string[] {
    return spaces ? [WORDS[this.language].via, spaces.map((id) => this.place(id)).join(', ')] : [];
  }

  units(selection: Selection): string {
    const words = WORDS[this.language];
    if (selection === 'all') return words.all;
    const items = selection.map(({ unit, count, state }) => {
      const name = this.world.names.unit[unit];
      const short = SHORT_UNITS[this.language][unit];
      const noun = short && name?.aliases?.includes(short) ? short : (name?.[this.language] ?? unit);
      return [count, ...(state ? [words[state]] : []), noun].join(' ');
    });
    return items.join(', ');
  }
}
