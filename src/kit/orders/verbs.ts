/** An order language is a table of verbs, and each verb is one file. */

import type { Names } from '../../base/names.ts';
import { LANGUAGES, type Language, type Phrase, phrase } from '../../base/phrase.ts';
import type { Drafting, OrderLine, Seat } from '../contract.ts';
import { type Offer, type Offers, withoutDeadEnds } from '../offers.ts';
import { Lexicon } from '../words/lexicon.ts';
import { lineOf, Writer, type Written } from './writer.ts';

export interface AnyOrder {
  readonly verb: string;
}

export interface AnySituation {
  readonly position: unknown;
}

/** `Cursor` is the game's `Reader` or `Terms`. `Draft` is what its turn orders are tried on, and `Offering` what its offers are cut from. */
export interface Verb<
  Order extends AnyOrder,
  Cursor,
  Situation extends AnySituation,
  Draft,
  Offering = Turn<Situation>,
> {
  /** Each language's first word is the one that is written. */
  readonly words: Readonly<Record<Language, readonly string[]>>;
  /** The order's form, with an example. */
  readonly help?: Phrase;
  read(line: Cursor): Order;
  /** A line that `read` takes for the same order: for bots and samples. */
  write(order: Order, out: Writer<Situation>): Written;
  /** The order as it was understood, for the receipt. */
  restate(order: Order, situation: Situation, seat: Seat): Phrase;
  /** For a turn order: carries it out on the draft, as far as that takes no dice, or refuses it. */
  check?(draft: Draft, order: Order, line: number): void;
  /** For a standing order that is kept as typed: the choices that it decides, and takes over from an earlier one. */
  topics?(order: Order): readonly string[];
  /** For an order that takes back standing orders which are kept as typed: whether it takes back this one. */
  clears?(order: Order, earlier: AnyOrder): boolean;
  /** For a standing order or a declaration: refuses it, or gives the position with it in force. */
  stand?(situation: Situation, line: OrderLine<Order>, seat: Seat): Situation['position'];
  /** Where only some of the verb's orders are standing ones. */
  isStanding?(order: Order, situation: Situation, seat: Seat): boolean;
  /** For the board page's list: the orders that are lawful after the draft. */
  offer?(turn: Offering, out: Writer<Situation>): readonly Offer[];
  /** The same for a tap on a space. */
  offerAt?(place: string, turn: Offering, out: Writer<Situation>): readonly Offer[];
  /** The ways that the order's forces would take. */
  arrows?(order: Order, situation: Situation, seat: Seat): readonly (readonly string[])[];
}

/** What offers are cut from. The situation is made of the seat's view, so that they can tell no secret. */
export interface Turn<Situation = unknown, Order = AnyOrder> extends Drafting<Order> {
  readonly situation: Situation;
}

/** The orders of a union that can have this verb. */
export type OrderOf<Order extends AnyOrder, Name> = Order extends AnyOrder
  ? Name extends Order['verb']
    ? Order
    : never
  : never;

type VerbTable<Order extends AnyOrder, Cursor, Situation extends AnySituation, Draft> = {
  readonly [Name in Order['verb']]: Verb<OrderOf<Order, Name>, Cursor, Situation, Draft>;
};

/** `Own` is a verb with the members that a game adds. */
export class Verbs<Order extends AnyOrder, Cursor, Situation extends AnySituation, Draft, Own = unknown> {
  readonly names: readonly Order['verb'][];
  readonly lexicon: Lexicon<Order['verb']>;

  /** In the order that `help` lists them. */
  constructor(private readonly table: VerbTable<Order, Cursor, Situation, Draft> & Record<Order['verb'], Own>) {
    this.names = Object.keys(table);
    const wordsOf = (name: Order['verb']): string[] => LANGUAGES.flatMap((language) => table[name].words[language]);
    this.lexicon = new Lexicon(this.names.map((name) => [name, wordsOf(name)]));
  }

  get help(): Phrase[] {
    return this.names.flatMap((name) => this.table[name].help ?? []);
  }

  get(name: Order['verb']): Own & Verb<Order, Cursor, Situation, Draft> {
    return this.table[name];
  }

  check(draft: Draft, order: Order, line: number): void {
    this.get(order.verb).check?.(draft, order, line);
  }

  isStanding(order: Order, situation: Situation, seat: Seat): boolean {
    const verb = this.get(order.verb);
    return verb.isStanding?.(order, situation, seat) ?? (verb.topics ?? verb.clears ?? verb.stand) !== undefined;
  }

  write(order: Order, language: Language, names: Names, situation: Situation): string {
    return lineOf(this.get(order.verb).write(order, this.writerOf(order.verb, language, names, situation)));
  }

  get hasOffers(): boolean {
    return this.names.some((name) => this.get(name).offer ?? this.get(name).offerAt);
  }

  offers(turn: Turn<Situation, Order>, names: Names): Offers {
    const offerers = this.names.map((name) => {
      const [verb, out] = [this.get(name), this.writerOf(name, turn.language, names, turn.situation)];
      const isStanding = !verb.isStanding && (verb.topics ?? verb.clears ?? verb.stand) !== undefined;
      return { name, verb, out, isStanding };
    });
    const gathered = (place?: string, verbs?: readonly string[]): Offer[] => {
      const found: Offer[] = [];
      for (const { name, verb, out, isStanding } of offerers) {
        if (verbs && !verbs.includes(name)) continue;
        const offers = place === undefined ? verb.offer?.(turn, out) : verb.offerAt?.(place, turn, out);
        for (const offer of offers ?? []) {
          const parts = withoutDeadEnds(offer.parts);
          if (parts) found.push({ ...(isStanding && { isStanding }), ...offer, verb: name, parts });
        }
      }
      return found;
    };
    return { listed: (verbs) => gathered(undefined, verbs), at: gathered };
  }

  private writerOf(name: Order['verb'], language: Language, names: Names, situation: Situation): Writer<Situation> {
    return new Writer(language, this.get(name).words[language][0] ?? name, names, situation);
  }
}

type Pass = { readonly verb: 'pass' };

/** Every game reads `pass`. One that words it otherwise lays its own members over these. */
export const pass: Pick<Verb<Pass, unknown, AnySituation, unknown>, 'words' | 'read' | 'write' | 'restate'> = {
  words: { en: ['pass'], ru: ['пас'], ko: ['패스'] },
  read: () => ({ verb: 'pass' }),
  write: (_, out) => out.verb,
  restate: () => phrase('kit.pass'),
};

/** The `offer` of a game's `pass`, for as long as nothing else is ordered. */
export function offerPass({ due, draft }: Turn, out: Writer): Offer[] {
  if (!due || draft.length > 0) return [];
  return [{ title: phrase(due.question ? 'kit.offer-default' : 'kit.pass'), parts: [out.verb] }];
}
