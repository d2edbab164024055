/** The orders of docs/games/aa1914/orders.md, as they are understood. */

import type {
  Pickup as AnyPickup,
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
import type { Force, Power, Unit } from '../world/pieces.ts';
import type { SeaTactics } from '../world/written-combat.ts';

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
  | Ask
  | Continue
  | RetreatNow
  | SubmergeNow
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

/** Q18, Q19: the answer, and not the standing order. */
export function isSubmergeNow(order: Order): order is SubmergeNow {
  return order.verb === 'submerge' && !('choice' in order);
}
