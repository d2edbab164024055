import { sum } from '../../base/collections.ts';
import type { Improvement, Motion, StageName, Units } from './position.ts';
import type { Tables } from './tables.ts';

export const VOTES = ['yes', 'no', 'abstain'] as const;
export type Vote = (typeof VOTES)[number];

export type Order =
  | { readonly type: 'pass' }
  | { readonly type: 'propose'; readonly motion: Motion }
  | { readonly type: 'create' }
  | { readonly type: 'pay'; readonly amount: number; readonly family: string }
  | { readonly type: 'annex'; readonly place: string }
  | { readonly type: 'sphere'; readonly place: string }
  | { readonly type: 'vote'; readonly vote: Vote; readonly motions: readonly number[] }
  | { readonly type: 'veto'; readonly motions: readonly number[] }
  | { readonly type: 'bid'; readonly amounts: readonly number[] }
  /** With no units, the whole army. */
  | { readonly type: 'disband'; readonly army: string; readonly units?: Units }
  | { readonly type: 'recall'; readonly army?: string }
  | { readonly type: 'assign'; readonly army: string; readonly units: Units }
  | { readonly type: 'build'; readonly improvement: Improvement; readonly place: string }
  | { readonly type: 'games'; readonly place: string }
  | { readonly type: 'fleet'; readonly squadrons: number; readonly place: string }
  /** The route holds every space, the start included. */
  | { readonly type: 'move'; readonly army: string; readonly route: readonly string[] };

export type OrderOf<Type extends Order['type']> = Extract<Order, { type: Type }>;

/** T3, T4. `pass` belongs to every stage. */
export const STAGE_OF: Readonly<Record<Exclude<Order['type'], 'pass'>, StageName>> = {
  propose: 'decisions',
  create: 'decisions',
  pay: 'decisions',
  annex: 'decisions',
  sphere: 'decisions',
  vote: 'council',
  veto: 'council',
  bid: 'council',
  disband: 'actions',
  recall: 'actions',
  assign: 'actions',
  build: 'actions',
  games: 'actions',
  fleet: 'actions',
  move: 'actions',
};

/** The most talents that an order can take. */
export function costOf({ costs }: Tables, order: Order): number {
  switch (order.type) {
    case 'create':
      return costs.guard;
    case 'pay':
      return order.amount;
    case 'bid':
      return sum(order.amounts);
    case 'build':
      return costs[order.improvement];
    case 'games':
      return costs.games;
    case 'fleet':
      return order.squadrons * costs.squadron;
    default:
      return 0;
  }
}
