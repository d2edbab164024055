/** What a verb is in this game. It may stand anywhere in its line, so the order is told from all the line's cues. */

import type { Verb as AnyVerb, Language, Terms, Writer } from '../../../kit/index.ts';
import type { Situation } from '../position/situation.ts';
import type { Order, OrderWith } from '../rules/order.ts';
import type { Action } from '../rules/turn/turn.ts';
import type { World } from '../world/world.ts';
import type { Itinerary } from './itinerary.ts';
import { words } from './keywords.ts';
import type { Term } from './terms.ts';

export type Spellings = Readonly<Record<Language, readonly string[]>>;

/** The first list is English, and the last Korean. Russian verbs come as infinitive, first person and imperative. */
export function spelt(en: string, ...others: readonly string[]): Spellings {
  return { en: words(en), ru: words(...others.slice(0, -1)), ko: words(...others.slice(-1)) };
}

export const NOUNS = {
  fleet: spelt('fleet, ships, warships', 'флот, корабли, эскадра', '함대'),
  pirates: spelt('pirates', 'пираты', '해적'),
  nothing: spelt('nothing, none, anywhere', 'нет, ничего, куда угодно', '없음, 아무데나'),
};

type OtherVerb = 'attack' | 'give' | 'declare' | 'conclude' | 'grant';

/** A word that helps to tell the order. A verb's `words` are the cue of its own name. */
export type Cue = Order['verb'] | OtherVerb | keyof typeof NOUNS;

export type Cursor = Terms<Term, { readonly world: World; readonly cues: readonly Cue[] }>;
export type Out = Writer<Situation>;

export interface Verb<Name extends Order['verb']> extends AnyVerb<OrderWith<Name>, Cursor, Situation, Action> {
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
