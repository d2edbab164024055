/** An order language is a table of verbs, and each verb is one file. */

import type { Names } from '../../base/names.ts';
import { LANGUAGES, type Language, type Phrase, phrase } from '../../base/phrase.ts';
import type { OrderLine, Seat } from '../contract.ts';
import { Lexicon } from './lexicon.ts';
import { lineOf, Writer, type Written } from './writer.ts';

export interface AnyOrder {
  readonly verb: string;
}

export interface AnySituation {
  readonly position: unknown;
}

/** `Cursor` is the game's `Reader` or `Terms`. `Draft` is what its turn orders are tried on. */
export interface Verb<Order extends AnyOrder, Cursor, Situation extends AnySituation, Draft> {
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
    const verb = this.get(order.verb);
    const out = new Writer(language, verb.words[language][0] ?? order.verb, names, situation);
    return lineOf(verb.write(order, out));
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
