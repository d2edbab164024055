/** A seat's standing orders are kept as typed. This reads them, and replaces the old with the new. */

import type { Audience, OrderLine, Reading, Seat } from '../contract.ts';
import { refuse } from '../refusal.ts';

export interface HasStandingOrders {
  readonly standing: Readonly<Partial<Record<Seat, readonly string[]>>>;
}

/** The position with no standing orders but the audience's own. */
export function withStandingOrdersOf<Position extends HasStandingOrders>(
  position: Position,
  audience: Audience,
): Position {
  const own = Object.entries(position.standing).filter(([seat]) => audience.includes(seat));
  return { ...position, standing: Object.fromEntries(own) };
}

interface Entry<Order> {
  readonly text: string;
  readonly order: Order;
  /** What it decides, and where. A later order with the same subject overrides it. */
  readonly subjects: readonly string[];
}

/** What the book needs of a table of verbs. */
interface Topics<Order> {
  get(verb: string): { topics?(order: Order): readonly string[] };
}

/** For one seat. Each new line is compared with them all. */
const MOST_STANDING = 500;

/** An order with a `place` decides its topics there alone. */
export class StandingBook<Order extends { readonly verb: string }> {
  private readonly alreadyRead = new WeakMap<readonly string[], readonly Entry<Order>[]>();

  constructor(
    private readonly verbs: Topics<Order>,
    private readonly read: (text: string) => Reading<Order>,
  ) {}

  /** The position with one more of the seat's standing orders. */
  keptIn<Position extends HasStandingOrders>(
    position: Position,
    seat: Seat,
    { text, order }: OrderLine<Order>,
  ): Position {
    const given = position.standing[seat] ?? [];
    const lines = this.add(given, text, order);
    if (lines.length > Math.max(given.length, MOST_STANDING)) refuse('kit.too-many-standing', { limit: MOST_STANDING });
    return { ...position, standing: { ...position.standing, [seat]: lines } };
  }

  /** The position without those of the seat's standing orders that pass a test. */
  clearedIn<Position extends HasStandingOrders>(
    position: Position,
    seat: Seat,
    test: (order: Order) => boolean,
  ): Position {
    const { [seat]: given = [], ...others } = position.standing;
    const lines = this.keep(given, (order) => !test(order));
    return { ...position, standing: lines.length > 0 ? { ...others, [seat]: lines } : others };
  }

  /** The lines with one more, less those that it leaves nothing to decide. */
  add(texts: readonly string[], text: string, order: Order): readonly string[] {
    const kept: Entry<Order>[] = [];
    const decided = new Set<string>();
    for (const entry of [...this.entries(texts), this.entry(text, order)].reverse()) {
      if (entry.subjects.some((subject) => !decided.has(subject))) kept.push(entry);
      for (const subject of entry.subjects) decided.add(subject);
    }
    return this.linesOf(kept.reverse());
  }

  /** The lines whose orders pass a test. */
  keep(texts: readonly string[], test: (order: Order) => boolean): readonly string[] {
    return this.linesOf(this.entries(texts).filter((entry) => test(entry.order)));
  }

  orders(texts: readonly string[]): Order[] {
    return this.entries(texts).map((entry) => entry.order);
  }

  /** The order that decides a topic in a place: the one given for that place, or else the general one. */
  find(texts: readonly string[] | undefined, topic: string, place?: string): Order | undefined {
    if (!texts) return undefined;
    const latest = (subject: string): Order | undefined =>
      this.entries(texts).findLast((entry) => entry.subjects.includes(subject))?.order;
    return latest(subjectOf(topic, place)) ?? latest(subjectOf(topic));
  }

  private linesOf(entries: readonly Entry<Order>[]): readonly string[] {
    const lines = entries.map((entry) => entry.text);
    this.alreadyRead.set(lines, entries);
    return lines;
  }

  private entries(texts: readonly string[]): readonly Entry<Order>[] {
    let entries = this.alreadyRead.get(texts);
    if (!entries) {
      entries = texts.flatMap((text) => {
        const reading = this.read(text);
        return reading.is === 'order' ? [this.entry(text, reading.order)] : [];
      });
      this.alreadyRead.set(texts, entries);
    }
    return entries;
  }

  private entry(text: string, order: Order): Entry<Order> {
    const topics = this.verbs.get(order.verb).topics?.(order) ?? [];
    const place = 'place' in order && typeof order.place === 'string' ? order.place : undefined;
    return { text, order, subjects: topics.map((topic) => subjectOf(topic, place)) };
  }
}

function subjectOf(topic: string, place = ''): string {
  return `${topic}@${place}`;
}
