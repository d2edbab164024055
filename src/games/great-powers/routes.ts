/** Routes: which are lawful (M4, M6, M8), and where one really ends (M2). A route starts with the army's own province. */

import { type Objection, objection } from './checks/objection.ts';
import { placeName } from './mentions.ts';
import { type Position, provinceOf, seaOf } from './position.ts';
import { hasImprovement, holdsAlly, isVacant } from './realm.ts';
import { isProvince, isSea, spaceOf, type World } from './world.ts';

export type Route = readonly string[];

export function endOf(route: Route): string {
  return route.at(-1) as string;
}

function rangeOf(world: World, position: Position, route: Route): number {
  const hasRoad = route.some(
    (place) => isProvince(world, place) && hasImprovement(provinceOf(position, place), 'road'),
  );
  return world.tables.move.spaces + (hasRoad ? world.tables.move.roadBonus : 0);
}

/** Why a route, lawful so far, can't go on to a neighbouring space. */
function barrier(world: World, position: Position, power: string, route: Route, next: string): Objection | undefined {
  const here = endOf(route);
  const place = placeName(next);
  if (spaceOf(world, next).type === 'wild') return objection('great-powers.wild-land', ['G2'], { place });
  if (route.includes(next)) return objection('great-powers.route-repeats', ['M8'], { place });
  if (!isSea(world, next)) return undefined;
  if (seaOf(position, next).control !== power) return objection('great-powers.sea-not-ours', ['M6', 'M8'], { place });
  if (isSea(world, here)) return undefined;
  if (route.some((earlier) => isSea(world, earlier))) return objection('great-powers.embarks-twice', ['M6'], { place });
  if (hasImprovement(provinceOf(position, here), 'port')) return undefined;
  return objection('great-powers.no-port', ['M6', 'M8'], { place: placeName(here) });
}

export function routeObjection(world: World, position: Position, power: string, route: Route): Objection | undefined {
  for (let step = 1; step < route.length; step += 1) {
    const covered = route.slice(0, step);
    const next = route[step] as string;
    const isGap = next !== endOf(covered) && !spaceOf(world, endOf(covered)).adjacent.includes(next);
    const fault = isGap ? gap(world, position, power, route, step) : barrier(world, position, power, covered, next);
    if (fault) return fault;
  }
  const end = endOf(route);
  if (isSea(world, end)) return objection('great-powers.ends-at-sea', ['M6'], { place: placeName(end) });
  const steps = route.length - 1;
  if (steps <= rangeOf(world, position, route)) return undefined;
  const { spaces, roadBonus } = world.tables.move;
  return objection('great-powers.too-far', ['M4'], { steps, plain: spaces, byRoad: spaces + roadBonus });
}

function gap(world: World, position: Position, power: string, route: Route, step: number): Objection {
  const [from, to] = route.slice(step - 1) as [string, string];
  const lawful = lawfulRoutes(world, position, power, route[0] as string).find((each) => endOf(each) === endOf(route));
  return objection('great-powers.not-adjacent', ['M8'], {
    from: placeName(from),
    to: placeName(to),
    borders: spaceOf(world, from).adjacent.map(placeName),
    route: lawful?.map(placeName),
  });
}

/** Every lawful route from a province, shortest first. */
export function lawfulRoutes(world: World, position: Position, power: string, start: string): Route[] {
  const longest = world.tables.move.spaces + world.tables.move.roadBonus;
  const routes: Route[] = [[start]];
  for (const route of routes) {
    if (route.length > longest) break;
    for (const next of spaceOf(world, endOf(route)).adjacent) {
      if (!barrier(world, position, power, route, next)) routes.push([...route, next]);
    }
  }
  return routes
    .slice(1)
    .filter((route) => !isSea(world, endOf(route)) && route.length - 1 <= rangeOf(world, position, route));
}

/** M2, M9: the route up to its last province with no ally in it, or the start alone. */
export function shortOfAllies(world: World, position: Position, power: string, route: Route): Route {
  const last = route.findLastIndex(
    (place, step) => step === 0 || (!isSea(world, place) && !holdsAlly(position, place, power)),
  );
  return route.slice(0, last + 1);
}

/** B6, B9: where an attacker beaten at the end of `path` falls back to. It must already have left its start. */
export function wayBack(world: World, position: Position, path: Route): string | undefined {
  const found = path.slice(0, -1).findLast((place) => isSea(world, place) || isVacant(position, place));
  return found === undefined || isSea(world, found) ? undefined : found;
}
