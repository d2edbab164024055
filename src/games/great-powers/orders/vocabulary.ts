/** What the order language is read with: its lexicons, its terms, and what a verb is. */

import type { Verb as AnyVerb, Name, Phrase, Terms, Turn, Vocabulary, Writer } from '../../../kit/index.ts';
import { Lexicon, phrase, spellings, wordList } from '../../../kit/index.ts';
import type { StageName } from '../position/position.ts';
import type { Situation } from '../position/situation.ts';
import type { Order, OrderWith } from '../rules/order.ts';
import { UNIT_NAMES } from '../world/names.ts';
import { armyId, UNITS } from '../world/pieces.ts';
import type { Tables } from '../world/scenario.ts';
import type { World } from '../world/world.ts';
import type { Plan } from './plan.ts';
import * as WORDS from './words.ts';

export type VerbName = Order['verb'];

/** What shows that a line is about the game. Talk has «игра», «дорогой» and "post" too often. */
const THINGS = [
  ...(['temple', 'port', 'squadron', 'sphere', 'governor', 'ruler', 'freedom'] as const).flatMap(
    (keyword) => WORDS.KEYWORDS[keyword],
  ),
  ...wordList('army, armies, commander, levy, motion, motions, road, trading post, games in'),
  ...wordList(
    'армия, полководец, полководца, призыв, фактория, дорога в, по вопросу, 군대, 사령관, 징집, 도로, 교역소, 안건',
  ),
];

export interface Words extends Vocabulary<VerbName> {
  /** Verbs that are too common, or shared by too many orders, to show by themselves that a line is one. */
  readonly casualVerbs: Lexicon<VerbName>;
  /** Every word but the verbs and numbers. A meaning is a kind and an id: `place:latium`. */
  readonly terms: Lexicon<string>;
}

type Entry = readonly [meaning: string, spellings: readonly string[]];

function fromNames(kind: Kind, names: Readonly<Record<string, Name>>): Entry[] {
  return Object.entries(names).map(([id, name]) => [`${kind}:${id}`, spellings(id, name)]);
}

function fromLists(kind: Kind, lists: Readonly<Record<string, readonly string[]>>): Entry[] {
  return Object.entries(lists).map(([id, forms]) => [`${kind}:${id}`, forms]);
}

/** «море» and "sea" may be left out. */
function withShortForms([meaning, forms]: Entry): Entry {
  return [meaning, [...forms, ...forms.map((form) => form.replace(/ (?:sea|мор[а-я]+)$/i, ''))]];
}

/** Every army that a power could have (A1), since a power's name alone is no sign of an order. */
function armiesOf(powers: Readonly<Record<string, Name>>, { armyLimit }: Tables): Entry[] {
  const numbers = Array.from({ length: Math.max(...armyLimit.map(({ armies }) => armies)) }, (_, index) => index + 1);
  return Object.entries(powers).flatMap(([id, { en, ru, ko }]) =>
    numbers.map((number): Entry => [armyId(id, number), [en, ru, ko].map((name) => `${name}-${number}`)]),
  );
}

export function wordsOf({ names, powers, tables }: World, verbs: Pick<Words, 'verbs' | 'casualVerbs'>): Words {
  const places = fromNames('place', names.place).map(withShortForms);
  const units = UNITS.map((unit): Entry => {
    return [`unit:${unit}`, [...spellings(unit, UNIT_NAMES[unit]), ...WORDS.MORE_UNIT_NAMES[unit]]];
  });
  const terms = new Lexicon([
    ...places,
    ...units,
    ...fromNames('family', names.seat),
    ...fromNames('power', names.side),
    ...powers.map((id): Entry => [`power:${id}`, WORDS.ARMIES_OF[id] ?? []]),
    ...fromLists('keyword', WORDS.KEYWORDS),
    ...fromLists('before', WORDS.PREPOSITIONS),
    ...fromLists('after', WORDS.POSTPOSITIONS),
    ...fromLists('joint', WORDS.JOINTS),
    ['self:', WORDS.SELF],
    ['currency:', WORDS.MONEY],
    ['filler:', WORDS.FILLERS],
    ['filler:telling', WORDS.TELLING_FILLERS],
  ]);
  return {
    ...verbs,
    terms,
    places: new Lexicon(places),
    units: new Lexicon(units),
    seats: Lexicon.ofNames({ ...names.side, ...names.seat }),
    others: [new Lexicon([['thing', THINGS], ...armiesOf(names.side, tables)])],
    money: new Lexicon([['talent', WORDS.MONEY]]),
    // A price beside squadrons, a bid or a payment may be all that says how much, so those read their own.
    priced: ['build', 'hold', 'create', 'assign'],
  };
}

export type Preposition = keyof typeof WORDS.PREPOSITIONS;

/** These are gone by the time that a verb gets its terms. */
type Grammar = 'before' | 'after' | 'joint' | 'filler' | 'currency' | 'self';
export type Kind =
  'place' | 'family' | 'power' | 'army' | 'unit' | 'keyword' | 'number' | 'money' | 'verb' | 'unknown' | Grammar;

export interface Term {
  readonly typed: string;
  readonly kind: Kind;
  /** For a number or money, its digits. */
  readonly id: string;
  /** The orders whose verb it may be. */
  readonly verbs: readonly VerbName[];
  /** Those of them for which it is no casual verb. */
  readonly plainVerbs: readonly VerbName[];
  readonly role: Preposition;
  /** The preposition right before it, as typed but in lower case. */
  readonly lead?: string;
  /** The marks since the last term. An "and" stands here as a comma, and a "then" as a semicolon. */
  readonly gap: string;
  /** What the words around a number make of it. */
  readonly use?: 'ordinal' | 'count' | 'motion';
}

/** Who wrote a line, and when. */
export interface Author {
  readonly now: Situation;
  readonly family: string;
  /** The orders before this one, which "the rest" leaves out. */
  readonly above: readonly Order[];
  /** Set by whatever takes from the position what the line doesn't spell out: "my army", "all". */
  usesPosition?: boolean;
}

/** One order's share of a line. */
export interface Clause {
  readonly verb: VerbName;
  readonly terms: readonly Term[];
}

export type Cursor = Terms<Term, Author>;
export type Out = Writer<Situation>;

/** What offers are cut from. */
export interface Offering extends Turn<Situation, Order> {
  /** With the draft's orders in it. */
  readonly plan: Plan;
  /** Whether the order is lawful after the draft, and can be paid for. */
  allows(order: Order): boolean;
  write(order: Order): string;
}

export interface Verb<Name extends VerbName> extends AnyVerb<OrderWith<Name>, Cursor, Situation, Plan, Offering> {
  /** T3, T4 */
  readonly stage: Exclude<StageName, 'over'> | 'any';
  /** See `Words.casualVerbs`. */
  readonly casualWords?: readonly string[];
  /** Whether a line has this order's shape, even with no verb. */
  fits?(terms: readonly Term[]): boolean;
  /** Parts a line whose orders share their words: «храм и дорога в Лации». */
  split?(terms: readonly Term[]): readonly Clause[] | undefined;
  /** The most talents that the order can take. */
  cost?(order: OrderWith<Name>, tables: Tables): number;
}

/** An order's form, by example. */
export function formOf(verb: VerbName): Phrase {
  return phrase(`great-powers.form-${verb}`);
}
