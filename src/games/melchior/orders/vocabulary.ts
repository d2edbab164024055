/** What a verb is. It may stand anywhere in its line, whose cues tell the order. */

import type { Verb as AnyVerb, Drafting, Language, Writer } from '../../../kit/index.ts';
import { russianVerbs, wordList } from '../../../kit/index.ts';
import type { Situation } from '../position/situation.ts';
import type { Order, OrderWith } from '../rules/order.ts';
import type { Action, Turn } from '../rules/turn/turn.ts';
import type { Itinerary } from './itinerary.ts';
import type { Cue, Cursor, OtherVerb } from './reading/cursor.ts';
import type { Listable } from './reading/lists.ts';

export type Spellings = Readonly<Record<Language, readonly string[]>>;

/** The first list is English, the last Korean, and those between Russian. */
export function spelt(en: string, ...others: readonly string[]): Spellings {
  const listed = (...lists: readonly string[]): string[] => wordList(...lists.filter(Boolean));
  return { en: listed(en), ru: listed(...others.slice(0, -1)), ko: listed(...others.slice(-1)) };
}

/** The same for verbs, which are given in the infinitive and read in every form. */
export function conjugated(english: string, ...others: readonly string[]): Spellings {
  const { en, ru, ko } = spelt(english, ...others);
  return { en: en.flatMap(englishForms), ru: russianVerbs(...ru), ko };
}

function englishForms(entry: string): string[] {
  const [verb = '', ...rest] = entry.split(' ');
  const forms = [verb, verb.replace(/(?:s|sh|ch|o)$/, '$&e').concat('s'), verb.replace(/e$/, '').concat('ing')];
  return forms.map((form) => [form, ...rest].join(' '));
}

export function also(one: Spellings, other: Spellings): Spellings {
  return { en: [...one.en, ...other.en], ru: [...one.ru, ...other.ru], ko: [...one.ko, ...other.ko] };
}

export type Out = Writer<Situation>;

/** A nation's draft, carried out on what it knows. */
export interface Offering extends Drafting<Order> {
  readonly situation: Turn;
  /** Whether it may give more turn orders. */
  readonly isOpen: boolean;
  /** R4. */
  readonly mayRecruit: boolean;
  armiesAt(place: string): number[];
  /** Whether the army was there before the draft. */
  isOld(army: number): boolean;
  allows(order: Order): boolean;
  /** How many times in a row the order would be carried out, up to `most`. */
  timesAllowed(order: Order, most: number): number;
  lineOf(order: Order): string;
}

type OtherVerbs = Readonly<Partial<Record<OtherVerb, Spellings>>>;

export interface Verb<Name extends Order['verb']>
  extends AnyVerb<OrderWith<Name>, Cursor, Situation, Action, Offering> {
  /** Its `words` are a noun: "peace", «союз». */
  readonly isNoun?: boolean;
  /** Nouns that stand for the verb, as a heading's do: «Найм», «Снос». */
  readonly nouns?: Spellings;
  /** More of its verbs, which are as common in talk, and so no sign of an order: "go", «ждать». */
  readonly everyday?: Spellings;
  /** Verbs that name no order by themselves, and come nearest to this one. */
  readonly otherWords?: OtherVerbs;
  readonly otherEveryday?: OtherVerbs;
  /** The cues that its line may have besides its own. */
  readonly cues?: readonly Cue[];
  /** What its line may list, for one order each. */
  readonly lists?: readonly Listable[];
  /** Its line may say what it costs. */
  readonly isPriced?: boolean;
  /** Whether a line with no cues but those is this order. Default: it has the verb's own. */
  fits?(line: Cursor): boolean;
  /** Notes what the order would do to the armies, and any fault that refuses the submission (T4). */
  plan?(itinerary: Itinerary, order: OrderWith<Name>): void;
}
