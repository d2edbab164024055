/** An offer on its way to being a line. */

import { sum } from '../../base/collections.ts';
import type { Blank, Choice, Item, Offer, Part } from '../../kit/offers.ts';

/** How many of each choice or item, by its index, in the order in which they were picked. */
export type Picks = ReadonlyMap<number, number>;
export type UnitBlank = Extract<Blank<string>, { pick: 'some' | 'counts' }>;
type OneBlank = Extract<Blank<string>, { pick: 'one' }>;

interface Taken {
  readonly text: string;
  readonly count: number;
  readonly price?: number;
  readonly depot?: string;
}

export interface Filling {
  readonly words: readonly string[];
  /** It starts with a blank, or is empty once the line is whole. */
  readonly rest: readonly Part<string>[];
  /** What each `some` or `counts` blank has taken. */
  readonly taken: readonly (readonly Taken[])[];
  /** The places that were chosen. */
  readonly places: readonly string[];
}

export function begin({ parts }: Offer<string>): Filling {
  return pastForced(onward({ words: [], rest: [], taken: [], places: [] }, '', parts));
}

export function blankOf({ rest: [part] }: Filling): Blank<string> | undefined {
  return typeof part === 'object' ? part : undefined;
}

export function lineOf({ words }: Filling): string {
  return words.filter((word) => word !== '').join(' ');
}

export function withChoice(filling: Filling, { text, next = [], place }: Choice<string>): Filling {
  const places = place === undefined ? filling.places : [...filling.places, place];
  return onward({ ...filling, places }, text, [...next, ...filling.rest.slice(1)]);
}

export function withNumber(filling: Filling, number: number): Filling {
  return onward(filling, String(number), filling.rest.slice(1));
}

export function withPicks(filling: Filling, blank: UnitBlank, picks: Picks): Filling {
  const taken = takenBy(blank, picks);
  const texts = taken.map(({ text, count }) => (blank.pick === 'counts' ? `${count} ${text}` : text));
  return onward({ ...filling, taken: [...filling.taken, taken] }, texts.join(', '), filling.rest.slice(1));
}

/** The choices that all the units just picked can go to. Of several ways to one place, the first is the best. */
export function fitting({ taken }: Filling, { choices }: OneBlank): Choice<string>[] {
  const units = taken.at(-1) ?? [];
  const fits = choices.filter(
    (choice) =>
      units.every(({ text }) => choice.for?.includes(text) ?? true) &&
      sum(units.map(({ count }) => count)) <= (choice.most ?? Infinity),
  );
  const isSameEnd = (one: Choice<string>, other: Choice<string>): boolean =>
    one.place !== undefined && one.place === other.place && (one.for !== undefined || one.label === other.label);
  return fits.filter((choice, index) => !fits.slice(0, index).some((earlier) => isSameEnd(earlier, choice)));
}

/** Fills each blank that leaves no choice. */
export function pastForced(filling: Filling): Filling {
  const next = forced(filling);
  return next ? pastForced(next) : filling;
}

export function optionsOf(blank: UnitBlank): readonly (Item<string> & { readonly place?: string })[] {
  return blank.pick === 'counts' ? blank.items : blank.choices.map((choice) => ({ ...choice, most: 1 }));
}

export function isEnough(picks: Picks): boolean {
  return sum([...picks.values()]) > 0;
}

export function moneyLeft(blank: UnitBlank, picks: Picks): number {
  const spent = sum(takenBy(blank, picks).map(({ count, price = 0 }) => count * price));
  // Prices may be fractions, whose sums are a hair off.
  return blank.pick === 'counts' && blank.budget !== undefined ? Number((blank.budget - spent).toFixed(6)) : Infinity;
}

/** The most of one option that can stand beside the other picks. */
export function mostOf(blank: UnitBlank, picks: Picks, index: number): number {
  const others = withCount(picks, index, 0);
  if (blank.pick === 'some') return others.size < (blank.most ?? Infinity) ? 1 : 0;
  const { most = 0, price = 0 } = blank.items[index] ?? {};
  return price > 0 ? Math.min(most, Math.floor(moneyLeft(blank, others) / price + 1e-9)) : most;
}

export function withCount(picks: Picks, index: number, count: number): Picks {
  return new Map([...new Map(picks).set(index, count)].filter(([, each]) => each > 0));
}

export function everything(blank: UnitBlank): Picks {
  let picks: Picks = new Map();
  for (const index of optionsOf(blank).keys()) picks = withCount(picks, index, mostOf(blank, picks, index));
  return picks;
}

function takenBy(blank: UnitBlank, picks: Picks): Taken[] {
  const options = optionsOf(blank);
  const ordered = blank.pick === 'counts' ? [...picks].sort(([a], [b]) => a - b) : [...picks];
  const depot = blank.pick === 'counts' ? blank.depot : undefined;
  return ordered.map(([index, count]) => ({
    text: options[index]?.text ?? '',
    count,
    price: options[index]?.price,
    depot,
  }));
}

function forced(filling: Filling): Filling | undefined {
  const blank = blankOf(filling);
  if (!blank) return undefined;
  if (blank.pick === 'number') return blank.least === blank.most ? withNumber(filling, blank.least) : undefined;
  if (blank.pick === 'one') {
    const [only, other] = fitting(filling, blank);
    return only && !other ? withChoice(filling, only) : undefined;
  }
  const isLone = sum(optionsOf(blank).map(({ most }) => most)) === 1;
  return isLone ? withPicks(filling, blank, everything(blank)) : undefined;
}

function onward(filling: Filling, text: string, parts: readonly Part<string>[]): Filling {
  const blankAt = parts.findIndex((part) => typeof part !== 'string');
  const fixed = parts.slice(0, blankAt < 0 ? undefined : blankAt).filter((part) => typeof part === 'string');
  return { ...filling, words: [...filling.words, text, ...fixed], rest: parts.slice(fixed.length) };
}
