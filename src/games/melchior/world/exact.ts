/** Decimal arithmetic. The rules only add and multiply, so nothing is rounded unless a rule says so (B3, C2, E2). */

import { Big } from '../../../kit/index.ts';
import type { Counts } from './counts.ts';

export type Amount = Big | number;

const HUNDREDTH = new Big('0.01');

export function exact(amount: Amount): Big {
  return new Big(amount);
}

export function exactSum(amounts: readonly Amount[]): Big {
  return amounts.reduce<Big>((sum, amount) => sum.plus(amount), new Big(0));
}

/** The sum over some units or goods of a figure for each, such as its price. */
export function exactWorth(counts: Readonly<Counts>, figure: (id: string) => number): Big {
  return exactSum(Object.entries(counts).map(([id, count]) => exact(figure(id)).times(count)));
}

export function percentOf(amount: Amount, percent: Amount): Big {
  return HUNDREDTH.times(amount).times(percent);
}

/** Adding 0 turns a negative zero, which JSON can't keep, into a plain one. */
export function plain(amount: Amount): number {
  return (typeof amount === 'number' ? amount : amount.toNumber()) + 0;
}

export function added(...amounts: readonly Amount[]): number {
  return plain(exactSum(amounts));
}

export function toHundredths(amount: Amount): number {
  return plain(exact(amount).round(2, Big.roundHalfUp));
}

export function upToHalf(amount: Big): number {
  return plain(amount.times(2).round(0, Big.roundUp)) / 2;
}

export function nearestHalf(amount: Big): number {
  return plain(amount.times(2).round(0, Big.roundHalfUp)) / 2;
}
