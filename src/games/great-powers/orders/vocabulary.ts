/** The words of the order language, in English, Russian and Korean. A verb's own are in its file. */

import type { Verb as AnyVerb, Name, Phrase, Terms, Turn, Vocabulary, Writer } from '../../../kit/index.ts';
import { Lexicon, phrase, spellings } from '../../../kit/index.ts';
import type { StageName } from '../position/position.ts';
import type { Situation } from '../position/situation.ts';
import type { Order, OrderWith } from '../rules/order.ts';
import { UNIT_NAMES } from '../world/names.ts';
import { UNITS } from '../world/pieces.ts';
import type { Tables } from '../world/scenario.ts';
import type { World } from '../world/world.ts';
import type { Plan } from './plan.ts';

const KEYWORDS = {
  // «предлагаю назначить Фабиев наместниками»
  enact: ['create', 'appoint', 'создать', 'назначить', 'сделать', 'избрать', 'провести', 'объявить'],
  army: ['армия', 'армию', 'армии', 'армией', '군대'],
  commander: ['полководец', 'полководца', 'полководцем', 'командующего', '사령관'],
  levy: ['призыв', 'призвать', '징집'],
  governor: ['наместник', '총독'],
  ruler: ['правитель', 'правящая семья', '통치자'],
  freedom: ['свобода', 'уровень свободы', '자유', '자유도'],
  up: ['повысить', 'поднять', '인상', '상승'],
  down: ['понизить', 'снизить', '인하', '하락'],
  yes: ['за', 'да', '찬성'],
  no: ['against', 'против', 'нет', '반대'],
  abstain: ['воздержаться', 'воздержись', 'воздерживаюсь', '기권'],
  road: ['roads', 'дорога', '도로'],
  temple: ['храм', '신전'],
  port: ['порт', '항구'],
  post: ['trading post', 'фактория', 'торговая фактория', '교역소'],
  games: ['игры', '경기', '경기 대회'],
  sphere: ['sphere of influence', 'сфера', 'сфера влияния', '세력권'],
} as const;
export type Keyword = keyof typeof KEYWORDS;

/** They stand before what they govern. */
const PREPOSITIONS = {
  to: ['in', 'into', 'at', 'on', 'в', 'во', 'на'],
  from: ['из', 'с', 'со', 'от'],
  via: ['through', 'через', 'по'],
  for: ['under', 'under command of', 'under the command of', 'для', 'под', 'под командованием', 'под началом'],
} as const;

/** Korean puts them after, where they stand apart: after a number, or as a word of their own. */
const POSTPOSITIONS = {
  to: ['로', '으로', '에', '에게', '까지', '도착'],
  from: ['에서', '부터', '출발'],
  via: ['경유', '거쳐', '지나'],
} as const;

const NUMERALS = {
  1: ['one', 'один', 'одно', 'одного', 'одну'],
  2: ['two', 'два', 'две', 'двух'],
  3: ['three', 'три', 'трёх'],
  4: ['four', 'четыре', 'четырёх'],
  5: ['five', 'пять'],
} as const;

/** Words that add nothing to an order. */
const FILLERS = [
  'a an the of as and my new please family province motion motions talent talents squadron squadrons unit units',
  'и свою новая пожалуйста семья провинция предложение талант эскадра отряд',
  '을 를 이 가 은 는 과 와 의 및 개 번 척 부대 전대 달란트 안건 지휘 함대',
].flatMap((words) => words.split(' '));

export type WordKind = 'place' | 'family' | 'power' | 'unit' | 'keyword' | 'number' | 'before' | 'after' | 'filler';

export interface Words extends Vocabulary<Order['verb']> {
  /** Every word but the verbs. A meaning is a kind and an id: `place:latium`. */
  readonly terms: Lexicon<string>;
}

type Entry = readonly [meaning: string, spellings: readonly string[]];

function fromNames(kind: WordKind, names: Readonly<Record<string, Name>>): Entry[] {
  return Object.entries(names).map(([id, name]) => [`${kind}:${id}`, spellings(id, name)]);
}

function fromLists(kind: WordKind, lists: Readonly<Record<string, readonly string[]>>, withKey = true): Entry[] {
  return Object.entries(lists).map(([id, forms]) => [`${kind}:${id}`, withKey ? [id, ...forms] : forms]);
}

/** «море» and "sea" may be left out. */
function withShortForms([meaning, forms]: Entry): Entry {
  return [meaning, [...forms, ...forms.map((form) => form.replace(/ (?:sea|мор[а-я]+)$/i, ''))]];
}

export function wordsOf({ names }: World, verbs: Words['verbs']): Words {
  const places = fromNames('place', names.place).map(withShortForms);
  const units = UNITS.map((unit): Entry => [`unit:${unit}`, spellings(unit, UNIT_NAMES[unit])]);
  const others = [
    ...fromNames('family', names.seat),
    ...fromNames('power', names.side),
    ...fromLists('keyword', KEYWORDS),
    ...fromLists('number', NUMERALS, false),
  ];
  const grammar: Entry[] = [
    ...fromLists('before', PREPOSITIONS),
    ...fromLists('after', POSTPOSITIONS, false),
    ['filler:', FILLERS],
  ];
  return {
    verbs,
    places: new Lexicon(places),
    units: new Lexicon(units),
    others: [new Lexicon(others)],
    terms: new Lexicon([...places, ...units, ...others, ...grammar]),
  };
}

export type Preposition = 'none' | 'to' | 'from' | 'via' | 'for';

export interface Term {
  readonly typed: string;
  readonly kind: 'place' | 'family' | 'army' | 'unit' | 'keyword' | 'number';
  /** For a number, its digits. */
  readonly id: string;
  role: Preposition;
}

/** Who wrote a line, and when: an army may be named by where it stands. */
export interface Author {
  readonly now: Situation;
  readonly family: string;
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

export interface Verb<Name extends Order['verb']> extends AnyVerb<OrderWith<Name>, Cursor, Situation, Plan, Offering> {
  /** T3, T4 */
  readonly stage: Exclude<StageName, 'over'> | 'any';
  /** The most talents that the order can take. */
  cost?(order: OrderWith<Name>, tables: Tables): number;
}

/** An order's form, by example. */
export function formOf(verb: Order['verb']): Phrase {
  return phrase(`great-powers.form-${verb}`);
}
