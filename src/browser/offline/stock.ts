/** With no referee to ask, the page itself takes what its lines have used out of the later offers. */

import { sum } from '../../base/collections.ts';
import { type Choice, type Item, type Offer, type Part, withoutDeadEnds } from '../../kit/offers.ts';
import type { Origin } from '../drafting/draft.ts';

type Taken = Origin['taken'][number];

export class Stock {
  private readonly used = new Map<string, number>();
  private readonly taken: readonly Taken[];

  /** `spaces` are the ids of the board's. */
  constructor(
    origins: readonly Origin[],
    private readonly spaces: ReadonlySet<string>,
  ) {
    for (const { place, title, taken } of origins) {
      for (const { text, count, depot } of taken) {
        const key = this.keyOf(text, place ?? title, depot);
        this.used.set(key, (this.used.get(key) ?? 0) + count);
      }
    }
    this.taken = origins.flatMap(({ taken }) => taken);
  }

  /** Nothing where too little is left for it. */
  leftOf(offer: Offer<string>, place?: string): Offer<string> | undefined {
    const parts = withoutDeadEnds(this.partsLeft(offer.parts, place ?? offer.title));
    return parts && { ...offer, parts };
  }

  /** A unit belongs to the space that its text names, or else to the space or the list that it was offered in. */
  private keyOf(text: string, home: string, depot = ''): string {
    const [unit, ...others] = text.split(' ');
    const named = others.find((word) => this.spaces.has(word));
    return named === undefined ? `${depot} ${home}: ${text}` : `${depot} ${named}: ${unit}`;
  }

  private partsLeft(parts: readonly Part<string>[], home: string): Part<string>[] {
    const usedOf = (text: string, depot?: string): number => this.used.get(this.keyOf(text, home, depot)) ?? 0;
    // Units that are alike are so many choices with one text.
    const isLeft = ({ text }: Choice<string>, index: number, all: readonly Choice<string>[]): boolean =>
      all.slice(0, index).filter((earlier) => earlier.text === text).length >= usedOf(text);
    const onward = (choice: Choice<string>): Choice<string> =>
      choice.next ? { ...choice, next: this.partsLeft(choice.next, home) } : choice;
    return parts.map((part) => {
      if (typeof part === 'string' || part.pick === 'number') return part;
      if (part.pick === 'one') return { ...part, choices: part.choices.map(onward) };
      if (part.pick === 'some') return { ...part, choices: part.choices.filter(isLeft) };
      const { depot, budget } = part;
      const items = part.items.map((item) => ({
        ...item,
        most: Math.min(item.most - usedOf(item.text, depot), this.waitingIn(depot, item)),
      }));
      return { ...part, items, budget: budget === undefined ? undefined : budget - this.spentOn(depot) };
    });
  }

  /** What was there, and what the lines have bought, less what they have placed. */
  private waitingIn(depot: string | undefined, { text, waiting = Infinity }: Item<string>): number {
    const moved = this.taken.filter((each) => each.depot === depot && each.text === text);
    return waiting + sum(moved.map(({ count, price }) => (price === undefined ? -count : count)));
  }

  /** Each depot has its own money. */
  private spentOn(depot: string | undefined): number {
    return sum(this.taken.filter((each) => each.depot === depot).map(({ count, price = 0 }) => count * price));
  }
}
