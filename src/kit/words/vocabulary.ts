import type { Phrase } from '../../base/phrase.ts';
import type { Lexicon } from './lexicon.ts';

/** A game's words: what its orders are read with, and what tells a line about the game from talk. */
export interface Vocabulary<Verb = unknown> {
  readonly verbs: Lexicon<Verb>;
  readonly units: Lexicon<unknown>;
  readonly places: Lexicon<unknown>;
  /** Whatever else an order may name: cards, buildings, commanders. */
  readonly others?: readonly Lexicon<unknown>[];
  /** The rest of its words: "always", "below". A line of nothing but these and the others is never talk. */
  readonly grammar?: readonly Lexicon<unknown>[];
  /** Talk names seats too, so one of these alone is no sign of an order. Default: the rule set's names. */
  readonly seats?: Lexicon<unknown>;
  /** What sums are counted in: "IPCs", «д». */
  readonly money?: Lexicon<unknown>;
  /** The verbs whose lines may say what they cost: "buy 6 inf (18)". */
  readonly priced?: readonly Verb[];
  /** Words that head a list and bear on its orders, even those that name their verb: "Pacific". */
  readonly topics?: Topics;
  /** For a heading that names a part of the turn: "Noncombat moves". */
  readonly turnPart?: (heading: string) => TurnPart | undefined;
}

export interface Topics<Topic = unknown, Order = unknown> {
  readonly words: Lexicon<Topic>;
  /** Places that stand for a topic, but only as a whole heading or beside a verb that is `priced`: "India". */
  readonly places?: Lexicon<Topic>;
  /** What an order means under a topic. One that is the same there comes back itself. */
  bind(order: Order, topic: Topic): Order;
}

export interface TurnPart {
  /** Why the lines below it are not for this mail, if they aren't. */
  readonly notNow?: Phrase;
  /** The order that would make them so, and for which the heading may stand: see `laterPart` in the contract. */
  readonly begunBy?: string;
}
