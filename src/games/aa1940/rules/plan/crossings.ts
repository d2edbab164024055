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
  const coast = plan.world.zonesBy(place);
  return route.find((zone) => coast.includes(zone) && !isBlockaded(plan, zone));
}

/** Every route that an empty transport could sail, shortest first. */
export function allCrossings(plan: Plan): Crossing[] {
  const crossings = plan.world.zones.flatMap(({ id: harbour }) => {
    const transports = emptyTransports(plan, harbour);
    return (transports.length > 0 ? routesOf(plan, harbour, transports) : []).map((route) => ({
      route,
      transports: transports.filter(({ range }) => range >= route.length - 1).length,
    }));
  });
  return crossings.sort((a, b) => a.route.length - b.route.length);
}

/** Of those, the shortest between each two zones that calls at all these territories. */
export function callingAt(plan: Plan, crossings: readonly Crossing[], places: readonly string[]): Crossing[] {
  const calling = crossings.filter(({ route }) => places.every((place) => quayOn(plan, route, place)));
  return [...groupBy(calling, ({ route }) => `${route[0]} ${endOf(route)}`).values()].map(([shortest]) => shortest);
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
