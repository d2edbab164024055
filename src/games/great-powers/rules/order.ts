/** The orders of docs/games/great-powers/orders.md, as they are understood. */

import type { OrderLine, OrderOf, Route } from '../../../kit/index.ts';
import type { Motion } from '../position/position.ts';
import type { Force, Improvement } from '../world/pieces.ts';

export const VOTES = ['yes', 'no', 'abstain'] as const;
export type Vote = (typeof VOTES)[number];

export type Order =
  | { readonly verb: 'pass' }
  | { readonly verb: 'propose'; readonly motion: Motion }
  | { readonly verb: 'create' }
  | { readonly verb: 'pay'; readonly amount: number; readonly family: string }
  | { readonly verb: 'annex' | 'sphere'; readonly place: string }
  | { readonly verb: 'vote' | 'abstain'; readonly vote: Vote; readonly motions: readonly number[] }
  | { readonly verb: 'veto'; readonly motions: readonly number[] }
  | { readonly verb: 'bid'; readonly amounts: readonly number[] }
  /** With no units, the whole army. */
  | { readonly verb: 'disband'; readonly army: string; readonly units?: Force }
  | { readonly verb: 'recall'; readonly army?: string }
  | { readonly verb: 'assign'; readonly army: string; readonly units: Force }
  | { readonly verb: 'build'; readonly improvement: Improvement; readonly place: string }
  | { readonly verb: 'hold'; readonly place: string }
  | { readonly verb: 'fleet'; readonly squadrons: number; readonly place: string }
  /** The route holds every space, the start included. */
  | { readonly verb: 'move'; readonly army: string; readonly route: Route };

export type OrderWith<Name extends Order['verb']> = OrderOf<Order, Name>;
export type Lines = readonly OrderLine<Order>[];

/** The lines that have one of these verbs. */
export function withVerb<Item extends OrderLine<Order>, Name extends Order['verb']>(
  lines: readonly Item[],
  ...verbs: readonly Name[]
): (Item & OrderLine<OrderWith<Name>>)[] {
  return lines.filter((line): line is Item & OrderLine<OrderWith<Name>> => verbs.includes(line.order.verb as Name));
}
