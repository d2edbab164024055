/** The orders of docs/games/aa1914/orders.md, as they are understood. */

import type {
  Pickup as AnyPickup,
  UnitRequest as AnyRequest,
  Selection as AnySelection,
  Garrison,
  Movers,
  Shipment,
  Submerging,
} from '../../axis-allies/index.ts';
import type { Force, Power, Unit } from '../world/pieces.ts';

export type Selection = AnySelection<Unit>;
export type UnitRequest = AnyRequest<Unit>;

export type Pickup = AnyPickup<Unit>;
export type Ship = Shipment<Unit>;

export interface Move extends Pickup, Movers<Unit> {
  readonly verb: 'move';
  readonly to: string;
  /** The spaces in between. */
  readonly via?: readonly string[];
  /** Picks transports by their whole cargo. */
  readonly cargo?: Force;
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

export type Share = 'first' | 'even' | 'last';

/** D3, D4: an order that names a power. */
export interface Nomination<Verb = 'sponsor' | 'award'> {
  readonly verb: Verb;
  readonly power: Power;
  readonly place?: string;
}

export type Order =
  | Move
  | Garrison<Unit>
  | Ship
  | Nomination<'sponsor'>
  | Nomination<'award'>
  | { readonly verb: 'buy'; readonly units: Force; readonly place?: string }
  | { readonly verb: 'place'; readonly units: Force; readonly place: string }
  // The carrier is whose transports they are, where the order says.
  | (Pickup & { readonly verb: 'load'; readonly zone: string; readonly carrier?: Power })
  | (Pickup & { readonly verb: 'unload'; readonly to: string })
  | { readonly verb: 'attack'; readonly place: string; readonly tactics: SeaTactics }
  | { readonly verb: 'abort'; readonly place: string; readonly below?: number }
  | { readonly verb: 'lose'; readonly units: readonly Unit[]; readonly place?: string }
  | { readonly verb: 'share'; readonly choice: Share; readonly place?: string }
  | { readonly verb: 'submerge'; readonly choice: Submerging; readonly place?: string }
  | { readonly verb: 'armistice'; readonly choice: 'accept' | 'decline'; readonly place?: undefined }
  | { readonly verb: 'pass' }
  | { readonly verb: 'declare' };
