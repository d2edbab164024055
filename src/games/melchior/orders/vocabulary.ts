/** The words that are no verb's own, and what a verb is. It may stand anywhere: a line's cues tell the order. */

import type { Verb as AnyVerb, Drafting, Language, Writer } from '../../../kit/index.ts';
import type { Situation } from '../position/situation.ts';
import type { Order, OrderWith } from '../rules/order.ts';
import type { Action, Turn } from '../rules/turn/turn.ts';
import type { Cue, Cursor, Noun, OtherVerb } from './cursor.ts';
import type { Itinerary } from './itinerary.ts';
import type { Link } from './terms.ts';

function words(...lists: readonly string[]): string[] {
  return lists.flatMap((list) => list.split(', '));
}

/** The lexicon takes Russian endings and Korean particles off by itself. */
export const LINKS: Readonly<Record<Link, readonly string[]>> = {
  army: words('army, armies', 'армия, армиями', '군, 군단'),
  garrison: words('garrison', 'гарнизон', '수비대'),
  from: words('from, out of', 'из, с, со, от'),
  to: words('to, into, onto, for, against', 'в, во, на, к, до, для'),
  via: words('via, through', 'через'),
  /** Korean puts it after the place. */
  passing: words('경유, 거쳐'),
  next: words('->, then', 'затем, потом, далее, оттуда'),
  and: [',', ...words('and', 'и, а', '및, 그리고, 과, 와')],
  filler: words(
    'at, in, on, with, of, by, the, a, an, my, our, new, s, x, city, province, tactic, commander, mercenaries',
    'money, gold, coins, units, ceding, cede, ceded, all, (, )',
    'г, гор, город, пров, провинция, д, денег, деньги, монет, ед, единиц, шт, юнит, х, тактика, наёмники',
    'уступка, уступкой, уступая, уступаю, командир, командующий, полководец, новую, свою, мою, весь, все, силами, состав, номер',
    'совершить, совершаю, соверши, заняться, занимаюсь, на корабли, на суда',
    '제, 개, 기, 척, 명, 을, 를, 이, 가, 금, 전술, 용병, 할양, 도시, 지방',
  ),
};

/** From one to six, as many as there are army slots. */
export const NUMBER_WORDS = [
  words('one, first', 'один, одна, одного, первая'),
  words('two, second', 'два, две, двух, вторая'),
  words('three, third', 'три, трёх, третья, третьей'),
  words('four, fourth', 'четыре, четырёх, четвёртая'),
  words('five, fifth', 'пять, пятая'),
  words('six, sixth', 'шесть, шестая'),
];

/** Signs that a line is an order in the civil game, which the moderator runs (N3). */
export const CIVIL_WORDS = words(
  'research, tax, taxes, marry, marriage, religion, reform, vassal, technology, colonise, colonize',
  'основать, основываю, исследовать, исследую, технология, инновация, налог, реформа, религия, культура, брак',
  'женить, женю, вассал, вассалитет, пакт, стабильность, торговый договор, продать, продаю, внедряю, провожу',
  '연구, 세금, 결혼, 종교, 개혁',
);

export type Spellings = Readonly<Record<Language, readonly string[]>>;

/** The first list is English, and the last Korean. Russian verbs come as infinitive, first person and imperative. */
export function spelt(en: string, ...others: readonly string[]): Spellings {
  return { en: words(en), ru: words(...others.slice(0, -1)), ko: words(...others.slice(-1)) };
}

export const NOUNS: Readonly<Record<Noun, Spellings>> = {
  fleet: spelt('fleet, ships, warships', 'флот, корабли, эскадра', '함대'),
  pirates: spelt('pirates', 'пираты', '해적'),
  nothing: spelt('nothing, none, anywhere', 'нет, ничего, куда угодно', '없음, 아무데나'),
};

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

export interface Verb<Name extends Order['verb']>
  extends AnyVerb<OrderWith<Name>, Cursor, Situation, Action, Offering> {
  /** Its `words` are a noun, which makes no order by itself in a sentence of chat. */
  readonly isNoun?: boolean;
  /** Verbs of speech that name no order, and come nearest to this one. */
  readonly otherWords?: Readonly<Partial<Record<OtherVerb, Spellings>>>;
  /** The cues that its line may have besides its own. */
  readonly cues?: readonly Cue[];
  /** Whether a line with no cues but those is this order. Default: it has the verb's own. */
  fits?(line: Cursor): boolean;
  /** Notes what the order would do to the armies, and any fault that refuses the submission (T4). */
  plan?(itinerary: Itinerary, order: OrderWith<Name>): void;
}
