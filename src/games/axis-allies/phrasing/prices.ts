/** Tells a purchase's prices from its counts. */

import { refuse, sum } from '../../../kit/index.ts';
import type { Dialect } from './dialect.ts';
import { has, type Term } from './words.ts';

interface Price {
  readonly amount: number;
  /** In terms. */
  readonly length: number;
  /** It says "IPCs" or "each", so it is a price even where the writer has reckoned wrong. */
  readonly isMarked: boolean;
}

/** "6 inf for 18", "6 inf at 3 each", "3 inf, 2 art for 17 IPCs". */
export function withoutPrices(terms: readonly Term[], dialect: Dialect): Term[] {
  const kept: Term[] = [];
  for (let at = 0; at < terms.length; at += 1) {
    const price = priceAt(terms, at);
    if (price && fits(price, kept, dialect)) at += price.length - 1;
    else kept.push(terms[at] as Term);
  }
  return kept;
}

function priceAt(terms: readonly Term[], start: number): Price | undefined {
  const lead = has(terms[start], 'for', 'in') ? terms[start] : undefined;
  const at = lead ? start + 1 : start;
  const amount = terms[at]?.number;
  if (amount === undefined) return undefined;
  let end = at + 1;
  if (has(terms[end], 'money')) end += 1;
  if (lead && has(terms[end], 'each')) end += 1;
  const isMarked = end > at + 1;
  // In "inf (3)" the number may be the count, and in "for 3 art" it is.
  const mayCount = (lead?.typed === '(' && terms[start - 2]?.number === undefined) || terms[end]?.unit !== undefined;
  return isMarked || (has(lead, 'for') && !mayCount) ? { amount, length: end - start, isMarked } : undefined;
}

/** "Infantry for 12" may be four of them, and "1 sub for 8" may name a zone. */
function fits({ amount, isMarked }: Price, before: readonly Term[], dialect: Dialect): boolean {
  const name = before.at(-1);
  if (!name?.unit) return false;
  const costs = before.map((term, at) => costOf(term, dialect) * (before[at - 1]?.number ?? 1));
  const addsUp = [costOf(name, dialect), costs.at(-1), sum(costs)].includes(amount);
  if (!addsUp && before.at(-2)?.number === undefined) refuseUncounted(name);
  return addsUp || isMarked;
}

/** "6 inf - 18", "6 inf x 3". */
export function isPriceOf(term: Term | undefined, name: Term, count: number, dialect: Dialect): boolean {
  const cost = costOf(name, dialect);
  return term?.number !== undefined && [cost, cost * count].includes(term.number);
}

/** "Carrier = 16" is one carrier, but "inf = 3" may be three, which the writer could pay for. */
export function isPriceOfOne(term: Term | undefined, name: Term, dialect: Dialect): boolean {
  if (term?.mark !== 'equals' || !isPriceOf(term, name, 1, dialect)) return false;
  if (costOf(name, dialect) ** 2 <= (dialect.situation.position.treasury[dialect.seat] ?? 0)) refuseUncounted(name);
  return true;
}

function costOf({ unit }: Term, { situation }: Dialect): number {
  return unit === undefined ? 0 : situation.world.cost(unit);
}

function refuseUncounted({ typed }: Term): never {
  return refuse('axis-allies.count-or-price', { word: typed });
}
