/** Where the units that a draft leaves free could go, for the verbs' offers. */

import { endOf, groupBy, only, type Route } from '../../../kit/index.ts';
import { type Party, transportKinds, type Way } from '../../axis-allies/index.ts';
import type { Plan } from '../rules/plan/plan.ts';
import { freeTransports } from '../rules/plan/stock.ts';
import { type Piece, TROOPS, WARSHIPS } from '../world/pieces.ts';
import { requestsFor } from './parts.ts';

/** The unmoved troops in a territory, with the ways that `waysOf` gives each kind. */
export function troopsIn(plan: Plan, place: string, waysOf: (piece: Piece) => readonly Way[]): Party[] {
  if (plan.world.isSea(place) || plan.start.isolationRefusal(plan.mover)) return [];
  const free = plan.free(place);
  return TROOPS.filter((unit) => free[unit]).map((unit) => ({ unit, count: free[unit] ?? 0, ways: waysOf(unit) }));
}

/** V3 */
export function mayEnter({ start, mover }: Plan, piece: Piece, from: string, to: string): boolean {
  return !start.entryRefusal(mover, to) && (piece === 'fighter' || !start.withdrawalRefusal(mover, from, to));
}

export function moversIn(plan: Plan, place: string): Party[] {
  if (plan.world.isSea(place)) return [...warshipsIn(plan, place), ...transportsIn(plan, place)];
  return troopsIn(plan, place, (piece) => {
    const near =
      piece === 'fighter' ? waysFrom(plan, piece, place).map(({ to }) => to) : plan.world.territoriesBy(place);
    return near.filter((to) => !plan.world.isSea(to) && mayEnter(plan, piece, place, to)).map((to) => ({ to }));
  });
}

export function warshipsIn(plan: Plan, zone: string): Party[] {
  const fleet = only(plan.free(zone), WARSHIPS);
  return requestsFor(fleet).map(({ count, ...kind }) => ({
    ...kind,
    count: Number(count),
    ways: waysFrom(plan, kind.unit, zone),
  }));
}

function transportsIn(plan: Plan, zone: string): Party[] {
  const free = freeTransports(plan, zone);
  if (free.length === 0) return [];
  const loaded = free.filter(({ cargo }) => cargo.length > 0).length;
  const ways = waysFrom(plan, 'transport', zone, Math.min(...free.map(({ stepsTaken }) => stepsTaken)));
  return transportKinds(loaded, free.length - loaded).map((kind) => ({ ...kind, ways }));
}

/** They name no route, so V9 chooses it. */
function waysFrom(plan: Plan, piece: Piece, from: string, stepsTaken = 0): Way[] {
  const traveller = plan.traveller(piece);
  const suits = (route: Route): boolean => endOf(route) !== from && stepsTaken + route.length - 1 <= traveller.range;
  return [...groupBy(traveller.lawfulRoutes(from, suits), endOf).keys()].map((to) => ({ to }));
}
