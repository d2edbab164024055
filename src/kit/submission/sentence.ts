/** Reads one line with a game's own reader, and with all the latitude that is the same in every game. */

import { isRecord, kept } from '../../base/collections.ts';
import { isSaltLine, splitComment, withoutBullet } from '../../base/lines.ts';
import type { Language } from '../../base/phrase.ts';
import type { Reading, Rules, Seat } from '../contract.ts';
import { isSum, withoutSums } from '../words/sums.ts';
import { isA } from '../words/tags.ts';
import { isPlainLabel, labelOf } from './headings.ts';
import { hasReservation } from './reservations.ts';
import { type Ear, isVerb, tagsIn } from './talk.ts';

/** An order, with a line that means it wherever it stands. That line is what the ledger keeps. */
export interface Worded<Order> {
  readonly text: string;
  readonly order: Order;
}

export interface Understood<Order> {
  readonly is: 'orders';
  /** Empty for a line that says that nothing is done. */
  readonly orders: readonly Worded<Order>[];
  readonly replaces?: Order;
  /** The line named its verb, so no heading changes it. */
  readonly isExplicit?: boolean;
}

export type Sense<Order> = Understood<Order> | Exclude<Reading<Order>, { is: 'order' | 'orders' | 'sequel' }>;

export function isRead<Order>(sense: Sense<Order>): boolean {
  return sense.is === 'orders' || sense.is === 'remark';
}

export function isAmbiguous<Order>(sense: Sense<Order>): boolean {
  return sense.is === 'fault' && sense.isAmbiguous === true;
}

export function isSequel<Order>(sense: Sense<Order>): boolean {
  return sense.is === 'orders' && sense.replaces !== undefined;
}

export class SentenceReader<Position, Order> {
  private readonly readings = new Map<string, Reading<Order>>();

  constructor(
    private readonly rules: Rules<Position, Order>,
    private readonly position: Position,
    private readonly seat: Seat,
    readonly ear: () => Ear,
  ) {}

  isOrder(text: string): boolean {
    return this.reading(text).is === 'order';
  }

  /** `lead` is a heading's words, or the verb of an order earlier in the line. */
  readUnder(lead: string | undefined, text: string, above: readonly Order[]): Sense<Order> {
    const sequel = lead !== undefined && hasReservation(lead) ? this.readAsSequel(lead, text, above) : undefined;
    if (sequel) return sequel;
    const alone = this.read(text, above);
    if (lead === undefined || (alone.is === 'orders' && alone.isExplicit) || alone.is === 'remark') return alone;
    if (splitComment(text).order === '') return alone;
    const joined = this.read(`${lead}: ${withoutBullet(text)}`, above);
    if (joined.is === 'orders') return { ...joined, isExplicit: false };
    const verb = this.verbIn(lead);
    if (verb === undefined || this.verbIn(text) !== undefined) return alone;
    // Under «Снести», a line that would otherwise build must not.
    const agrees = alone.is === 'orders' && alone.orders.every(({ order }) => verb.includes(verbOf(order)));
    return agrees ? alone : joined;
  }

  /** A game may have a condition in its own language, which carries an earlier order on: «Если победа: штурм Руана». */
  readAsSequel(condition: string, text: string, above: readonly Order[]): Sense<Order> | undefined {
    const joined = this.read(`${condition}: ${withoutBullet(text)}`, above);
    return isSequel(joined) ? joined : undefined;
  }

  read(text: string, above: readonly Order[]): Sense<Order> {
    const asTyped = this.ask(text, above);
    if (isRead(asTyped)) return asTyped;
    const { vocabulary } = this.ear();
    const bare = this.withoutPadding(text);
    if (isSum(bare, vocabulary)) return { is: 'remark' };
    if (this.standsStill(bare)) return { is: 'orders', orders: [] };
    const unpadded = bare === withoutBullet(text) ? asTyped : this.ask(bare, above);
    if (isRead(unpadded)) return unpadded;
    // With its price taken off, "inf for 12 IPCs" would be one.
    const ambiguous = [unpadded, asTyped].find(isAmbiguous);
    if (ambiguous) return ambiguous;
    const unpriced = vocabulary.priced ? withoutSums(bare, vocabulary) : bare;
    // In "Buy: 6 inf = 18" the label is the verb.
    const labelled =
      unpriced !== bare && text.includes(':') ? this.ask(withoutSums(text, vocabulary), above) : undefined;
    const unlabelled = unpriced === bare ? unpadded : this.ask(unpriced, above);
    const sense = labelled?.is === 'orders' ? labelled : unlabelled;
    if (sense.is !== 'orders') return [sense, unpadded].find(({ is }) => is === 'fault') ?? asTyped;
    const isPriced = sense.orders.every(({ order }) => vocabulary.priced?.includes(verbOf(order)));
    return isPriced ? sense : asTyped;
  }

  /** The orders that a topic changes are kept as they are written out, since the ledger keeps no heading. */
  underTopic(topic: unknown, sense: Understood<Order>, text: string): Understood<Order> {
    const { topics } = this.ear().vocabulary;
    if (!topics || topic === undefined) return sense;
    const orders = sense.orders.map((each) => {
      const order = topics.bind(each.order, topic) as Order;
      return order === each.order ? each : this.worded(order, text);
    });
    return { ...sense, orders };
  }

  private worded(order: Order, typed: string): Worded<Order> {
    return { order, text: this.rules.writeOrder?.(order, this.position, this.seat, languageOf(typed)) ?? typed };
  }

  private verbIn(text: string): readonly unknown[] | undefined {
    return tagsIn(text, this.ear()).find(isVerb)?.meanings;
  }

  reading(text: string): Reading<Order> {
    return kept(this.readings, text, () => this.rules.readLine(text, this.position, this.seat));
  }

  private ask(text: string, above: readonly Order[]): Sense<Order> {
    let reading = this.reading(text);
    while (reading.is === 'sequel') reading = reading.read(above);
    if (reading.is !== 'order' && reading.is !== 'orders') return reading;
    const worded = (order: Order): Worded<Order> => this.worded(order, text);
    if (reading.is === 'orders') return { ...reading, orders: reading.orders.map(worded) };
    // The verifier would take «Соль купить 2» for a salt.
    const order = isSaltLine(text) ? worded(reading.order) : { order: reading.order, text };
    return { is: 'orders', orders: [order], isExplicit: true };
  }

  /** Less its bullet, its "Moves:", its "please" and its comment; but in "card #12" the sign starts none. */
  private withoutPadding(text: string): string {
    const ear = this.ear();
    let bare = withoutBullet(splitComment(text.replace(/(?<!^)#(?=\d)/g, '')).order);
    const colon = bare.indexOf(':');
    const rest = bare.slice(colon + 1).trim();
    const isLabelled = colon > 0 && isPlainLabel(tagsIn(labelOf(bare.slice(0, colon)), ear), ear);
    if (isLabelled && !this.standsStill(bare)) bare = withoutBullet(rest);
    const tags = tagsIn(bare, ear);
    const first = tags.find((tag) => !isA(tag, 'opener') && tag.words[0]?.key !== ',');
    const last = tags.findLast((tag) => !isA(tag, 'closer') && tag.words[0]?.key !== ',');
    if (!first || !last) return bare;
    return bare.slice(first === tags[0] ? 0 : first.start, last === tags.at(-1) ? undefined : last.end);
  }

  /** "No combat moves", "buy nothing", «Решений нет». */
  private standsStill(text: string): boolean {
    const tags = tagsIn(text, this.ear());
    const isAbout = tags.some((tag) => isA(tag, 'section')) && tags.some((tag) => isA(tag, 'nothing'));
    // "No changes" keeps earlier orders, and "skip land units" is about other lines.
    const isAboutOrders = /chang|измен|units/i.test(text);
    return isAbout && !isAboutOrders && tags.every((tag) => isA(tag, 'section', 'nothing', 'padding'));
  }
}

export function verbOf(order: unknown): unknown {
  return isRecord(order) ? order.verb : undefined;
}

export function languageOf(text: string): Language {
  if (/[가-힣]/.test(text)) return 'ko';
  return /[а-яё]/i.test(text) ? 'ru' : 'en';
}
