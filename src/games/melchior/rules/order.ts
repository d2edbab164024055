/** The orders of docs/games/melchior/orders.md, as they are understood. */

import { type OrderLine, type OrderOf, type Phrase, phrase, placeName } from '../../../kit/index.ts';
import type { Counts } from '../world/counts.ts';

/** An army by its slot, or a garrison by its city. */
export type Formation = { readonly army: number } | { readonly garrison: string };

export type Order = Readonly<
  | { verb: 'move'; armies: readonly number[]; from?: string; route: readonly string[] }
  | { verb: 'sail'; ships?: Counts; from: string; route: readonly string[] }
  | { verb: 'recruit'; units: Counts; into: Formation; at?: string }
  | { verb: 'reinforce'; army: number; units: Counts }
  | { verb: 'transfer'; units: Counts; from: Formation; to: Formation }
  | { verb: 'hold'; army: number; place?: string }
  | { verb: 'raise'; army: number; place: string }
  | { verb: 'disband'; army: number }
  | { verb: 'assign'; commander: string; army: number }
  | { verb: 'lend'; units: Counts; army: number; nation: string; theirArmy: number }
  | { verb: 'launch'; units: Counts; city: string; zone?: string }
  | { verb: 'build' | 'demolish'; building: string; place: string }
  | { verb: 'raze' | 'rebuild' | 'restore' | 'pirate' | 'hunt'; place: string }
  | { verb: 'raid'; army: number; place: string }
  | { verb: 'buy'; goods: Counts }
  | { verb: 'pay'; amount: number; nation: string }
  | { verb: 'learn'; tactic: string }
  | { verb: 'accept' | 'war' | 'ally' | 'break' | 'transit'; nation: string }
  | { verb: 'peace'; nation: string; ceding: readonly string[] }
  | { verb: 'retreat'; army: number; place?: string }
  | { verb: 'claim'; provinces: readonly string[] }
  | { verb: 'pass' }
>;

export type OrderWith<Name extends Order['verb']> = OrderOf<Order, Name>;
export type Lines = readonly OrderLine<Order>[];

export function formationName(force: Formation): Phrase {
  if ('army' in force) return phrase('melchior.army', { army: force.army });
  return phrase('melchior.garrison', { place: placeName(force.garrison) });
}
