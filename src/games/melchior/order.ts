import type { Counts } from './counts.ts';

/** An army by its slot, or a garrison by its city. */
export type Force = { readonly army: number } | { readonly garrison: string };

export type Order = Readonly<
  | { kind: 'move'; armies: readonly number[]; from?: string; route: readonly string[] }
  | { kind: 'sail'; ships?: Counts; from: string; route: readonly string[] }
  | { kind: 'recruit'; units: Counts; into: Force; at?: string }
  | { kind: 'reinforce'; army: number; units: Counts }
  | { kind: 'transfer'; units: Counts; from: Force; to: Force }
  | { kind: 'disband'; army: number }
  | { kind: 'assign'; commander: string; army: number }
  | { kind: 'lend'; units: Counts; army: number; nation: string; theirArmy: number }
  | { kind: 'launch'; units: Counts; city: string; zone?: string }
  | { kind: 'build'; building: string; place: string }
  | { kind: 'demolish'; building: string; place: string }
  | { kind: 'raze'; place: string }
  | { kind: 'rebuild'; place: string }
  | { kind: 'raid'; army: number; place: string }
  | { kind: 'restore'; place: string }
  | { kind: 'pirate'; place: string }
  | { kind: 'hunt'; place: string }
  | { kind: 'buy'; goods: Counts }
  | { kind: 'pay'; amount: number; nation: string }
  | { kind: 'learn'; tactic: string }
  | { kind: 'accept'; nation: string }
  | { kind: 'war'; nation: string }
  | { kind: 'ally'; nation: string }
  | { kind: 'break'; nation: string }
  | { kind: 'transit'; nation: string }
  | { kind: 'peace'; nation: string; ceding: readonly string[] }
  | { kind: 'retreat'; army: number; place?: string }
  | { kind: 'claim'; provinces: readonly string[] }
  | { kind: 'pass' }
>;

export type OrderKind = Order['kind'];
export type OrderOf<Kind extends OrderKind> = Extract<Order, { kind: Kind }>;
