/** The routes that a `ship` order could take (M11). */

import { allRoutes, endOf, groupBy, type Refusal, type Route } from '../../../../kit/index.ts';
import { ofType, type Piece } from '../piece.ts';
import { mooringRefusal } from '../politics/waters.ts';
import type { Plan } from './plan.ts';
import { isBlockaded } from './transports.ts';

export interface Crossing {
  readonly route: Route;
  /** How many empty transports could sail it. */
  readonly transports: number;
}

export function emptyTransports(plan: Plan, zone: string): Piece[] {
  return ofType(plan.freeIn(zone), 'transport').filter((each) => each.cargo.length === 0);
}

/** The first zone of a route in which troops can board from a territory. */
export function quayOn(plan: Plan, route: Route, place: string): string | undefined {
  return route.find((zone) => plan.world.touches(zone, place) && !isBlockaded(plan, zone));
}

/** The shortest route between each two zones that calls at all these territories, shortest first. */
export function crossingsFrom(plan: Plan, places: readonly string[], leastTransports = 1): Crossing[] {
  const crossings = plan.world.zones.flatMap(({ id: harbour }) => {
    const transports = emptyTransports(plan, harbour);
    const routes = transports.length > 0 ? routesOf(plan, harbour, transports) : [];
    const calling = routes.filter((route) => places.every((place) => quayOn(plan, route, place)));
    return [...groupBy(calling, endOf).values()].map(([route]) => ({
      route,
      transports: transports.filter(({ range }) => range >= route.length - 1).length,
    }));
  });
  return crossings
    .filter(({ transports }) => transports >= leastTransports)
    .sort((a, b) => a.route.length - b.route.length);
}

/** P6, G8, G15. A transport that stays where it is ends no move. */
export function barToCrossing({ board }: Plan, route: Route): Refusal | undefined {
  return route.length > 1 ? mooringRefusal(board, 'transport', endOf(route)) : undefined;
}

function routesOf({ world, terrain }: Plan, from: string, transports: readonly Piece[]): Route[] {
  const haveMoved = transports.every(({ hasMoved }) => hasMoved);
  const isStopped = (zone: string, route: Route): boolean =>
    (route.length > 1 || haveMoved) && terrain.passageRefusal('transport', zone) !== undefined;
  return allRoutes({
    from,
    range: Math.max(...transports.map(({ range }) => range)),
    exits: (zone, route) => (isStopped(zone, route) ? [] : world.zonesBy(zone)),
    mayEnter: (last, next) => !terrain.entryRefusal('transport', last, next),
  });
}
