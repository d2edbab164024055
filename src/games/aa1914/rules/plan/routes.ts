/** The ways that ships and fighters may take (V5, V6, V8, V9). */

import {
  allRoutes,
  enforce,
  placeName,
  type Refusal,
  type Route,
  refusal,
  refuse,
  stepsOf,
  unitName,
} from '../../../../kit/index.ts';
import { betweenEnds, brokenLink, refusalAt } from '../../../axis-allies/index.ts';
import type { Situation } from '../../position/situation.ts';
import type { Piece, Power } from '../../world/pieces.ts';
import { overflightRefusal } from './borders.ts';

/** One kind of unit of one power, about to move. */
export interface Traveller {
  readonly start: Situation;
  readonly power: Power;
  readonly piece: Piece;
}

function rangeOf({ start, piece }: Traveller): number {
  return start.world.figures(piece).move;
}

/** What stops the traveller going on from `from`, which it has just entered unless it starts there, to `to`. */
function stepRefusal(traveller: Traveller, from: string, to: string, isFirst: boolean): Refusal | undefined {
  const { start, power, piece } = traveller;
  if (piece === 'fighter') return isFirst ? undefined : overflightRefusal(start, from);
  if (!start.world.isSea(to)) return refusalAt('axis-allies.not-a-zone', to, 'V6');
  if (!isFirst && piece !== 'submarine' && start.isHostileZone(from, power)) {
    return refusal('aa1914.stopped', { zone: placeName(from) }, 'V6');
  }
  const canal = start.shutCanal(from, to, power);
  return canal ? refusalAt('aa1914.canal-shut', canal, 'V8') : undefined;
}

/** For a route that the map has. */
function routeRefusal(traveller: Traveller, route: Route): Refusal | undefined {
  for (let step = 1; step < route.length; step += 1) {
    const found = stepRefusal(traveller, route[step - 1] as string, route[step] as string, step === 1);
    if (found) return found;
  }
  return undefined;
}

export function checkRoute(traveller: Traveller, route: Route): Route {
  const { start, piece } = traveller;
  const rule = piece === 'fighter' ? 'V5' : 'V6';
  const [range, steps] = [rangeOf(traveller), route.length - 1];
  if (steps > range) refuse('aa1914.route-too-long', { unit: unitName(piece), range, steps }, rule);
  for (const [index, [from, to]] of stepsOf(route).entries()) {
    enforce(brokenLink(start.world, [from, to], rule) ?? stepRefusal(traveller, from, to, index === 0));
  }
  return route;
}

/** Every route within range that the map has, lawful or not, with staying put the first. */
function chartedRoutes(traveller: Traveller, from: string): Route[] {
  const { world } = traveller.start;
  const exits = (id: string): readonly string[] =>
    traveller.piece === 'fighter' ? world.space(id).neighbours : world.zonesBy(id);
  return allRoutes({ from, range: rangeOf(traveller), exits });
}

/** The lawful routes from a space that suit, best first (V9). */
export function lawfulRoutes(traveller: Traveller, from: string, suits: (route: Route) => boolean): Route[] {
  const routes = chartedRoutes(traveller, from).filter((route) => suits(route) && !routeRefusal(traveller, route));
  return routes.sort((a, b) => compareRoutes(traveller, a, b));
}

/** V9: the fewest minefields, then the shortest, then the lowest zone numbers. */
export function compareRoutes(traveller: Traveller, a: Route, b: Route): number {
  const preference = minefieldsOn(traveller, a).length - minefieldsOn(traveller, b).length || a.length - b.length;
  const fork = a.findIndex((zone, index) => zone !== b[index]);
  return preference || (fork < 0 ? 0 : zoneNumber(a[fork]) - zoneNumber(b[fork]));
}

function zoneNumber(id = ''): number {
  return Number(/\d+$/.exec(id)?.[0] ?? 0);
}

/** M1: each mined zone that a ship enters on a route. */
export function minefieldsOn({ start, power, piece }: Traveller, route: Route): string[] {
  return piece === 'fighter' ? [] : route.slice(1).filter((zone) => start.minelayer(zone, power));
}

/** The route that a `move` order means: the one it gives, or else the best. */
export function routeOf(traveller: Traveller, from: string, to: string, via?: Route): Route {
  if (via) return checkRoute(traveller, [from, ...betweenEnds(from, via, to), to]);
  const arrives = (route: Route): boolean => route.at(-1) === to;
  const [best] = lawfulRoutes(traveller, from, arrives);
  if (best) return best;
  const barredRoute = chartedRoutes(traveller, from).find(arrives);
  if (barredRoute) checkRoute(traveller, barredRoute);
  const { piece } = traveller;
  const values = { unit: unitName(piece), range: rangeOf(traveller), from: placeName(from), to: placeName(to) };
  return refuse('aa1914.out-of-range', values, piece === 'fighter' ? 'V5' : 'V6');
}
