import type { OrderLine } from '../../../kit/contract.ts';
import type { Effect } from '../position.ts';
import type { Mode, Side } from '../sides.ts';

/** One unit as an order names it: `2 gec` is two of these. */
export interface UnitRef {
  readonly unit: string;
  readonly reduced: boolean;
  readonly from?: string;
}

type Units = readonly UnitRef[];

export type Adjustment =
  | { readonly what: 'vp' | 'ops'; readonly amount: number }
  | { readonly what: 'rp'; readonly pool: string; readonly amount: number }
  | { readonly what: 'unit'; readonly units: Units; readonly to: string }
  | { readonly what: 'flip'; readonly units: Units }
  | { readonly what: 'control'; readonly space: string; readonly side: Side }
  | { readonly what: 'trench'; readonly space: string; readonly level: number }
  | { readonly what: 'fort'; readonly space: string; readonly state: 'destroyed' | 'intact' }
  | { readonly what: 'mo' | 'reveal' };

/** An order about a combat. `space` is the defending space, where it names one. */
export type Choice = { readonly space?: string } & (
  | { readonly verb: 'use'; readonly cards: readonly string[] }
  | { readonly verb: 'declare'; readonly effects: readonly Effect[]; readonly drm: number; readonly card?: string }
  | { readonly verb: 'losses'; readonly units: Units }
  | { readonly verb: 'hold'; readonly units: Units }
  | { readonly verb: 'retreat'; readonly units: Units; readonly path: readonly string[] }
  | { readonly verb: 'advance'; readonly units: Units; readonly goal?: string; readonly habit?: 'always' | 'none' }
) &
  Annotated;

/** The `goal` of `advance to farthest`. */
export const FARTHEST = 'farthest';

interface Annotated {
  /** The line's `#` comment. */
  readonly comment?: string;
}

export type Order =
  | Choice
  | (Annotated &
      (
        | { readonly verb: 'play'; readonly card?: string; readonly mode: Mode }
        | { readonly verb: 'pass' }
        | { readonly verb: 'clear' }
        | { readonly verb: 'move'; readonly units: Units; readonly path: readonly string[] }
        | { readonly verb: 'entrench'; readonly units: Units }
        | {
            readonly verb: 'attack';
            readonly target: string;
            readonly flank: boolean;
            readonly from: readonly string[];
            readonly units: Units;
          }
        | { readonly verb: 'activate'; readonly spaces: readonly string[] }
        | { readonly verb: 'redeploy'; readonly units: Units; readonly to: string }
        | { readonly verb: 'place'; readonly units: Units; readonly to: string }
        | { readonly verb: 'restore'; readonly units: Units }
        | { readonly verb: 'rebuild'; readonly units: Units; readonly to?: string }
        | { readonly verb: 'discard'; readonly cards: readonly string[] }
        | { readonly verb: 'adjust'; readonly change: Adjustment }
      ));

export type Verb = Order['verb'];
export type OrderOf<V extends Verb> = Extract<Order, { readonly verb: V }>;
export type LineOf<V extends Verb> = OrderLine<OrderOf<V>>;
export type Lines = readonly OrderLine<Order>[];

export const CHOICE_VERBS = ['use', 'declare', 'losses', 'hold', 'retreat', 'advance'] as const;

export function isChoice(order: Order): order is Choice {
  return (CHOICE_VERBS as readonly string[]).includes(order.verb);
}

export function hasVerb<V extends Verb>(line: OrderLine<Order>, ...verbs: readonly V[]): line is LineOf<V> {
  return (verbs as readonly Verb[]).includes(line.order.verb);
}

export function linesOf<V extends Verb>(lines: Lines, ...verbs: readonly V[]): LineOf<V>[] {
  return lines.filter((line) => hasVerb(line, ...verbs));
}

export function ordersOf<V extends Verb>(orders: readonly Order[], ...verbs: readonly V[]): OrderOf<V>[] {
  return orders.filter((order): order is OrderOf<V> => (verbs as readonly Verb[]).includes(order.verb));
}
