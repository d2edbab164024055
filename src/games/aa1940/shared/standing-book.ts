/** A power's standing orders are kept as typed. This reads them, and replaces the old with the new. */

interface Entry<Order> {
  readonly text: string;
  readonly order: Order;
  /** What it decides, and where. A later order with the same subject overrides it. */
  readonly subjects: readonly string[];
}

export interface StandingLanguage<Order> {
  read(text: string): Order | undefined;
  /** The choices that an order decides. */
  topicsOf(order: Order): readonly string[];
}

export class StandingBook<Order extends { readonly place?: string }> {
  private readonly alreadyRead = new WeakMap<readonly string[], readonly Entry<Order>[]>();

  constructor(private readonly language: StandingLanguage<Order>) {}

  /** The lines with one more, less those that it leaves nothing to decide. */
  add(texts: readonly string[], text: string, order: Order): readonly string[] {
    const kept: Entry<Order>[] = [];
    const decided = new Set<string>();
    for (const entry of [...this.entries(texts), this.entry(text, order)].reverse()) {
      if (entry.subjects.some((subject) => !decided.has(subject))) kept.push(entry);
      for (const subject of entry.subjects) decided.add(subject);
    }
    const lines = kept.reverse().map((entry) => entry.text);
    this.alreadyRead.set(lines, kept);
    return lines;
  }

  /** The lines whose orders pass a test. */
  keep(texts: readonly string[], test: (order: Order) => boolean): readonly string[] {
    return this.entries(texts)
      .filter((entry) => test(entry.order))
      .map((entry) => entry.text);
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

  private entries(texts: readonly string[]): readonly Entry<Order>[] {
    let entries = this.alreadyRead.get(texts);
    if (!entries) {
      entries = texts.flatMap((text) => {
        const order = this.language.read(text);
        return order ? [this.entry(text, order)] : [];
      });
      this.alreadyRead.set(texts, entries);
    }
    return entries;
  }

  private entry(text: string, order: Order): Entry<Order> {
    return { text, order, subjects: this.language.topicsOf(order).map((topic) => subjectOf(topic, order.place)) };
  }
}

function subjectOf(topic: string, place = ''): string {
  return `${topic}@${place}`;
}
