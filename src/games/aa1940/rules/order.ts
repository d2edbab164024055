/** The orders of docs/games/aa1940/orders.md, as they are understood. */

import type {
  UnitRequest as AnyRequest,
  Selection as AnySelection,
  Ask,
  Continue,
  Garrison,
  Movers,
  RetreatNow,
  Shipment,
  SubmergeNow,
  Submerging,
} from '../../axis-allies/index.ts';
import type { BoardId, Force, Goods, Power, Target, Unit } from '../world/pieces.ts';
import type { TRIGGERS } from '../world/written-combat.ts';

export type Selection = AnySelection<Unit>;
export type UnitRequest = AnyRequest<Unit>;

export interface Travel {
  readonly units: Selection;
  readonly from: string;
  readonly to: string;
  /** The spaces in between. */
  readonly via?: readonly string[];
}

export interface Move extends Travel, Movers<Unit> {
  readonly verb: 'move';
  /** Picks transports by their whole cargo. */
  readonly cargo?: Force;
}

export interface Bombard {
  readonly verb: 'bombard';
  readonly place: string;
  readonly zone: string;
  readonly ships: Selection;
}

export interface Retreat {
  readonly verb: 'retreat';
  readonly place: string;
  readonly to?: string;
  readonly when: (typeof TRIGGERS)[number];
  readonly count: number;
}

/** C6: the attacker's `submerge`. */
export interface Dive {
  readonly verb: 'submerge';
  readonly place: string;
  readonly rounds: number;
}

export interface Stance<Verb = 'attack' | 'ignore' | 'keep'> {
  readonly verb: Verb;
  readonly place: string;
}

/** The attacker's choices in one battle. */
export type Tactic = Bombard | Retreat | Dive | Ask | Stance;

export interface Place {
  readonly verb: 'place';
  readonly goods: Goods;
  readonly place: string;
  readonly factory?: string;
}

/** S3, R2. `place` is where the aircraft stand. */
export interface Sortie<Verb = 'scramble' | 'intercept'> {
  readonly verb: Verb;
  readonly count: number;
  /** Q6: the types, where an answer names them. */
  readonly force?: Force;
  readonly place: string;
  readonly to?: string;
  readonly atMost?: number;
}

/** Q5, Q6: `scramble none` and its like. */
export interface Decline<Verb> {
  readonly verb: Verb;
  readonly none: true;
  readonly place?: undefined;
}

/** G30: so many tokens on one ship. */
export interface KamikazeOrder {
  readonly verb: 'kamikaze';
  readonly count: number;
  readonly ship: Unit;
  readonly place?: string;
}

/** The orders that only ever answer a question. */
type Answer =
  | Continue
  | RetreatNow
  | SubmergeNow
  | KamikazeOrder
  | { readonly verb: 'losses'; readonly force: Force; readonly place?: string };

/** Q16 */
export interface UnitBid {
  readonly verb: 'bid';
  readonly goods: Goods;
  readonly place: string;
  readonly power?: Power;
}

export interface MoneyBid {
  readonly verb: 'bid';
  readonly money: number;
  /** The bidder's, if it is left out. */
  readonly treasury?: string;
}

export type BidOrder = UnitBid | MoneyBid;

export type StandingOrder =
  | Sortie<'scramble'>
  | Sortie<'intercept'>
  | Decline<'scramble' | 'intercept' | 'kamikaze'>
  | { readonly verb: 'ask'; readonly about: 'losses'; readonly place?: string }
  | { readonly verb: 'losses'; readonly types: readonly Unit[]; readonly place?: string }
  | { readonly verb: 'submerge'; readonly choice: Submerging; readonly place?: string }
  | { readonly verb: 'divert'; readonly place: string; readonly to: string }
  | { readonly verb: 'muster'; readonly force: Force; readonly place?: undefined };

export type Order =
  // On a power, or on a strict neutral's territory (N5).
  | { readonly verb: 'declare'; readonly power: Power; readonly place?: undefined }
  | { readonly verb: 'declare'; readonly place: string; readonly power?: undefined }
  // For the economy of that board, where the order says (G24).
  | { readonly verb: 'buy'; readonly goods: Goods; readonly board?: BoardId }
  | { readonly verb: 'repair'; readonly points: number; readonly target: Target; readonly place: string }
  | Move
  | Garrison<Unit>
  | (Travel & { readonly verb: 'raid'; readonly target: Target })
  | Shipment<Unit>
  // The carrier is whose transports they are, where the order says.
  | (Travel & { readonly verb: 'load'; readonly carrier?: Power })
  | (Travel & { readonly verb: 'unload' })
  | Exclude<Tactic, Stance>
  | Stance<'attack'>
  | Stance<'ignore'>
  | Stance<'keep'>
  | Place
  | BidOrder
  | { readonly verb: 'noncombat' }
  | StandingOrder
  | Answer
  // With no topic, it clears them all.
  | { readonly verb: 'clear'; readonly topic?: StandingOrder['verb'] }
  | { readonly verb: 'pass' };

export function isSubmergeNow(order: Order): order is SubmergeNow {
  return order.verb === 'submerge' && !('rounds' in order) && !('choice' in order);
}

/** The verbs that say how a battle is fought. */
export const TACTICS = ['attack', 'ignore', 'bombard', 'retreat', 'submerge', 'keep', 'ask'] as const;
