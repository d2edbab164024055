/** The orders of docs/games/aa1914/orders.md, as they are understood. */

import type { UnitRequest as AnyRequest, Selection as AnySelection, Submerging } from '../../axis-allies/index.ts';
import type { Force, Power, Unit } from '../world/pieces.ts';

export type Selection = AnySelection<Unit>;
export type UnitRequest = AnyRequest<Unit>;

export interface Buy {
  readonly verb: 'buy';
  readonly units: Force;
  readonly place?: string;
}

export interface Place {
  readonly verb: 'place';
  readonly units: Force;
  readonly place: string;
}

export interface Move {
  readonly verb: 'move';
  readonly units: Selection;
  readonly from: string;
  readonly to: string;
  /** The spaces in between. */
  readonly via?: readonly string[];
}

export interface Pickup {
  readonly units: Selection;
  readonly from: string;
}

export interface Ship {
  readonly verb: 'ship';
  readonly pickups: readonly Pickup[];
  readonly to: string;
  /** Every zone, first to last. */
  readonly route?: readonly string[];
}

export interface Load extends Pickup {
  readonly verb: 'load';
  readonly zone: string;
  /** Whose transports, where the order says. */
  readonly carrier?: Power;
}

export interface Unload {
  readonly verb: 'unload';
  readonly units: Selection;
  readonly from: string;
  readonly to: string;
}

/** The attacker's choices in a sea battle. */
export interface SeaTactics {
  /** S6: break off after so many rounds. */
  readonly rounds?: number;
  /** S6: break off with so many warships left, or fewer. */
  readonly until?: number;
  /** S4: the submarines submerge in round 1. */
  readonly submerge?: boolean;
  /** US4 */
  readonly includingUsa?: boolean;
}

export interface Attack {
  readonly verb: 'attack';
  readonly place: string;
  readonly tactics: SeaTactics;
}

export interface Abort {
  readonly verb: 'abort';
  readonly place: string;
  readonly below?: number;
}

export type Share = 'first' | 'even' | 'last';

/** D3, D4: an order that names a power. */
export interface Nomination<Verb = 'sponsor' | 'award'> {
  readonly verb: Verb;
  readonly power: Power;
  readonly place?: string;
}

export type StandingOrder =
  | Nomination<'sponsor'>
  | Nomination<'award'>
  | { readonly verb: 'lose'; readonly units: readonly Unit[]; readonly place?: string }
  | { readonly verb: 'share'; readonly choice: Share; readonly place?: string }
  | { readonly verb: 'submerge'; readonly choice: Submerging; readonly place?: string }
  | { readonly verb: 'armistice'; readonly choice: 'accept' | 'decline'; readonly place?: undefined };

export type Order =
  | Buy
  | Place
  | Move
  | Ship
  | Load
  | Unload
  | Attack
  | Abort
  | StandingOrder
  | { readonly verb: 'pass' }
  | { readonly verb: 'declare' };
