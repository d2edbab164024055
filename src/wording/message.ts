/** Fills one catalogue message. The helpers are described in docs/templates.md. */

import Handlebars from 'handlebars';
import { z } from 'zod';
import { kept, mapValues } from '../base/collections.ts';
import { type Name, RUSSIAN_CASES } from '../base/names.ts';
import type { Language, Named, Phrase, Value } from '../base/phrase.ts';
import { withParticle } from './korean.ts';
import { type Direction, declined, genderOf, located, withPreposition } from './russian.ts';

/** What a message asks of the voice that says it. */
interface Speaker {
  readonly language: Language;
  readonly settings: { readonly strict?: boolean };
  say(value: Value, variety: number): string;
  nameOf(named: Named): Name;
  number(value: number): string;
  plural(count: number, forms: readonly string[]): string;
}

/** A name, force, time or phrase inside a message. Printed bare, it is worded in its plain form. */
class Spoken {
  constructor(
    readonly value: Extract<Value, object>,
    readonly voice: Speaker,
    readonly variety: number,
  ) {}

  toString(): string {
    return this.voice.say(this.value, this.variety);
  }
}

class SpokenList extends Array<unknown> {
  override toString(): string {
    return this.join(', ');
  }
}

function bind(value: Value | undefined, voice: Speaker, variety: number): unknown {
  if (typeof value !== 'object' || value === null) return value;
  if (Array.isArray(value)) return SpokenList.from(value, (item) => bind(item, voice, variety));
  return new Spoken(value, voice, variety);
}

const caseSchema = z.enum(RUSSIAN_CASES);
const CONJUNCTIONS = { en: [' and ', ' or '], ru: [' и ', ' или '], ko: [', ', ' 또는 '] } as const;

function nameIn(spoken: unknown): Name | undefined {
  if (!(spoken instanceof Spoken)) return undefined;
  const { value, voice } = spoken;
  return 'kind' in value ? voice.nameOf(value) : undefined;
}

function inCase(value: unknown, form: unknown): string {
  const name = nameIn(value);
  return name && form !== undefined ? declined(name, caseSchema.parse(form)) : String(value);
}

function joined(items: unknown, conjunction: string, form: unknown): string {
  const words = [items].flat().map((item) => inCase(item, form));
  const last = words.pop() ?? '';
  return words.length > 0 ? words.join(', ') + conjunction + last : last;
}

function directed(direction: Direction): Helper {
  return (voice, [place]) => {
    const name = nameIn(place);
    if (voice.language === 'ru' && name) return located(name, direction);
    const text = String(place);
    if (voice.language === 'ko') return direction === 'to' ? withParticle(text, '으로/로') : `${text}에서`;
    if (voice.language === 'ru') return `${direction === 'from' ? 'из' : 'в'} ${text}`;
    return `${direction} ${text}`;
  };
}

function agreeing(subject: unknown, forms: readonly unknown[]): unknown {
  const subjects = [subject].flat();
  const name = nameIn(subjects[0]);
  const gender = subjects.length > 1 ? 'pl' : name && genderOf(name);
  if (forms.length === 2) return forms[gender === 'pl' ? 1 : 0];
  return forms[['m', 'f', 'n', 'pl'].indexOf(gender ?? 'm')];
}

function withArticle(value: unknown): string {
  return nameIn(value)?.enThe ? `the ${value}` : String(value);
}

export function capitalised(text: string): string {
  return text.charAt(0).toUpperCase() + text.slice(1);
}

type Helper = (voice: Speaker, args: readonly unknown[]) => unknown;

const HELPERS: Readonly<Record<string, Helper>> = {
  num: (voice, [value]) => voice.number(Number(value)),
  signed: (voice, [value]) => (Number(value) > 0 ? '+' : '') + voice.number(Number(value)),
  percent: (voice, [value]) => `${voice.number(Number((Number(value) * 100).toFixed(1)))}%`,
  plural: (voice, [count, ...forms]) => voice.plural(Number(count), forms.map(String)),
  and: (voice, [items, form]) => joined(items, CONJUNCTIONS[voice.language][0], form),
  or: (voice, [items, form]) => joined(items, CONJUNCTIONS[voice.language][1], form),
  join: (_, [items, separator]) => [items].flat().join(String(separator)),
  at: directed('in'),
  into: directed('to'),
  outOf: directed('from'),
  the: (_, [names]) => joined([names].flat().map(withArticle), CONJUNCTIONS.en[0], undefined),
  decline: (_, [value, form]) => inCase(value, form),
  prep: (_, [preposition, value, form]) => withPreposition(String(preposition), inCase(value, form)),
  agree: (_, [subject, ...forms]) => agreeing(subject, forms),
  josa: (_, [value, pair]) => withParticle(String(value), String(pair)),
  cap: (_, [value]) => capitalised(String(value)),
  eq: (_, [a, b]) => a === b,
};

function asHandlebarsHelper(helper: Helper, name: string): Handlebars.HelperDelegate {
  return (...args: unknown[]) => {
    const { data } = args.pop() as Handlebars.HelperOptions;
    const voice: Speaker = data.voice;
    if (voice.settings.strict && name !== 'eq' && args.includes(undefined)) throw new Error(`"${name}" lacks a value`);
    return helper(voice, args);
  };
}

type Filler = (context: object, voice: Speaker) => string;

const handlebars = Handlebars.create();
const compiled = new Map<string, Filler>();

/** Handlebars sets up every helper that it has on each call, so a message gets only those that it names. */
function compile(source: string, strict: boolean): Filler {
  const template = handlebars.compile(source, { noEscape: true, strict });
  const named = Object.entries(HELPERS).filter(([name]) => source.match(/\w+/g)?.includes(name));
  const helpers = mapValues(Object.fromEntries(named), asHandlebarsHelper);
  return (context, voice) => template(context, { helpers, data: { voice } });
}

export function fillMessage(source: string, phrase: Phrase, voice: Speaker, variety: number): string {
  if (!source.includes('{{')) return source;
  const context = mapValues(phrase.values ?? {}, (value) => bind(value, voice, variety));
  const { strict = false } = voice.settings;
  try {
    return kept(compiled, strict ? `strict ${source}` : source, () => compile(source, strict))(context, voice);
  } catch (cause) {
    throw new Error(`The ${voice.language} message "${phrase.code}" can't be filled: ${String(cause)}`, { cause });
  }
}
