import { DateTime } from 'luxon';
import type { Name, Names } from '../base/names.ts';
import type { Counted, Language, Named, Phrase, Value } from '../base/phrase.ts';
import { catalogue } from './catalogue.ts';
import { fillMessage } from './message.ts';

export interface VoiceSettings {
  readonly language: Language;
  readonly names?: Names;
  /** An IANA zone. Default UTC. */
  readonly timezone?: string;
  /** Folders laid out like `templates/`, whose messages win over the shipped ones. */
  readonly overrides?: readonly string[];
  /** Throws on a missing message, name or value. Otherwise a reader gets the bare code, and still gets the mail. */
  readonly strict?: boolean;
}

// Fixed patterns, since Node versions differ in their idea of a locale's own.
const TIME_FORMATS: Readonly<Record<Language, string>> = {
  en: 'ccc d LLL yyyy, HH:mm',
  ru: 'ccc, d MMMM yyyy, HH:mm',
  ko: 'yyyy년 M월 d일 (ccc) HH:mm',
};

const TURNS_BETWEEN_SKIPS = 7;

const PLURAL_RULES = { en: new Intl.PluralRules('en'), ru: new Intl.PluralRules('ru'), ko: new Intl.PluralRules('ko') };

/** Turns phrases into one reader's plain text. Whoever puts that text in a page must escape it. */
export class Voice {
  readonly language: Language;

  constructor(readonly settings: VoiceSettings) {
    this.language = settings.language;
  }

  /** `variety` picks among a message's variants, together with its values: a turn number serves, and never a die. */
  say(value: Value | undefined, variety = 0): string {
    if (value === null || value === undefined) return '';
    if (typeof value === 'number') return this.number(value);
    if (typeof value !== 'object') return String(value);
    if ('code' in value) return this.message(value, variety);
    if ('kind' in value) return this.nameOf(value)[this.language];
    if ('units' in value) return this.force(value);
    if ('instant' in value) return this.time(value.instant);
    return value.map((item) => this.say(item, variety)).join(', ');
  }

  /** Words phrases that are read one after another. Those of one code take its variants in turn, so that none echoes. */
  sayEach(phrases: readonly Phrase[], variety = 0): string[] {
    // Each turn starts one variant on from the last. The skip keeps a seat from meeting the same one every round.
    const start = variety + Math.floor(variety / TURNS_BETWEEN_SKIPS);
    const turns = new Map<string, number>();
    return phrases.map((phrase) => {
      const turn = turns.get(phrase.code) ?? checksum(phrase.code) + start;
      turns.set(phrase.code, turn + 1);
      return this.message(phrase, variety, turn);
    });
  }

  nameOf({ kind, id }: Named): Name {
    const names = this.settings.names?.[kind];
    if (names && Object.hasOwn(names, id)) return names[id] as Name;
    if (this.settings.strict) throw new Error(`No name for the ${kind} "${id}"`);
    return { en: id, ru: id, ko: id };
  }

  number(value: number): string {
    const rounded = Number.isInteger(value) ? value : Number(value.toFixed(3));
    const text = String(rounded).replace('-', '−');
    return this.language === 'ru' ? text.replace('.', ',') : text;
  }

  /** `forms` are for 1 and for more; in Russian for 1, 2 and 5. */
  plural(count: number, forms: readonly string[]): string {
    const category = PLURAL_RULES[this.language].select(Math.abs(count));
    if (category === 'one') return forms[0] ?? '';
    return (category === 'many' ? forms[2] : forms[1]) ?? forms.at(-1) ?? '';
  }

  private force({ units }: Counted): string {
    const parts = Object.entries(units).map(([id, count]) => {
      const name = this.nameOf({ kind: 'unit', id });
      if (this.language === 'ko') return `${name.ko} ${this.number(count)}`;
      const forms = this.language === 'ru' ? (name.ruCounted ?? [name.ru]) : [name.en, name.enPlural ?? name.en];
      return `${this.number(count)} ${this.plural(count, forms)}`;
    });
    return parts.length > 0 ? parts.join(', ') : this.say({ code: 'orders.nothing' });
  }

  private time(instant: string): string {
    const zone = this.settings.timezone ?? 'UTC';
    const local = DateTime.fromISO(instant, { zone, locale: this.language });
    return `${local.toFormat(TIME_FORMATS[this.language])} (${zone})`;
  }

  private message(phrase: Phrase, variety: number, turn?: number): string {
    const variants = this.variantsOf(phrase.code, this.language) ?? this.missing(phrase);
    const choice = variants.length === 1 ? 0 : (turn ?? checksum(JSON.stringify(phrase)) + variety) % variants.length;
    return fillMessage(variants[choice] as string, phrase, this, variety);
  }

  private variantsOf(code: string, language: Language): readonly string[] | undefined {
    const dot = code.indexOf('.');
    return catalogue(language, code.slice(0, dot), this.settings.overrides).get(code.slice(dot + 1));
  }

  private missing({ code, values = {} }: Phrase): readonly string[] {
    if (this.settings.strict) throw new Error(`No ${this.language} wording for "${code}"`);
    return this.variantsOf(code, 'en') ?? [[code, ...Object.keys(values).map((key) => `{{${key}}}`)].join(' ')];
  }
}

function checksum(text: string): number {
  let sum = 0;
  for (let index = 0; index < text.length; index += 1) sum = (sum * 31 + text.charCodeAt(index)) % 1_000_003;
  return sum;
}
