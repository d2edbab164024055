/** The two standing orders live in the position: where an army retreats (C5), and what to annex first (D7). */

import { mapValues } from '../../../kit/index.ts';
import type { Army, Nation, Position } from './position.ts';

export function unordered({ retreatTo, retreatOrder, ...army }: Army): Army {
  return army;
}

export function unclaiming({ claimOrder, ...nation }: Nation): Nation {
  return { ...nation, claims: [] };
}

export function withoutStandingOrders(position: Position): Position {
  return {
    ...position,
    nations: mapValues(position.nations, unclaiming),
    armies: mapValues(position.armies, unordered),
  };
}
