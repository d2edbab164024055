/** Routes: which are lawful (M4, M6, M8), and where one really ends (M2). A route starts with the army's own province. */

import type { Refusal, Route } from '../../../kit/index.ts';
import { allRoutes, endOf, enforce, placeName, refusal, refuse, stepsOf } from '../../../kit/index.ts';
import { hasImprovement, type Situation } from '../position/situation.ts';

function isWithinRange(now: Situation, route: Route): boolean {
  const { spaces, roadBonus } = now.tables.move;
  const hasRoad = route.some((place) => now.world.isProvince(place) && hasImprovement(now.province(place), 'road'));
  return route.length - 1 <= spaces + (hasRoad ? roadBonus : 0);
}

/** Why a route, lawful so far, can't go on to a neighbouring space. */
function barrier(now: Situation, power: string, route: Route, next: string): Refusal | undefined {
  const { world } = now;
  const here = endOf(route);
  const place = placeName(next);
  if (world.space(next).type === 'wild') return refusal('great-powers.wild-land', { place }, 'G2');
  if (route.includes(next)) return refusal('great-powers.route-repeats', { place }, 'M8');
  if (!world.isSea(next)) return undefined;
  if (now.sea(next).control !== power) return refusal('great-powers.sea-not-ours', { place }, 'M6', 'M8');
  if (world.isSea(here)) return undefined;
  if (route.some((earlier) => world.isSea(earlier))) return refusal('great-powers.embarks-twice', { place }, 'M6');
  if (hasImprovement(now.province(here), 'port')) return undefined;
  return refusal('great-powers.no-port', { place: placeName(here) }, 'M6', 'M8');
}

export function checkRoute(now: Situation, power: string, route: Route): void {
  const end = endOf(route);
  for (const [index, [from, to]] of stepsOf(route).entries()) {
    const { adjacent } = now.world.space(from);
    if (to !== from && !adjacent.includes(to)) {
      const lawful = lawfulRoutes(now, power, route[0] as string).find((each) => endOf(each) === end);
      const gap = { from: placeName(from), to: placeName(to), borders: adjacent.map(placeName) };
      refuse('great-powers.not-adjacent', { ...gap, route: lawful?.map(placeName) }, 'M8');
    }
    enforce(barrier(now, power, route.slice(0, index + 1), to));
  }
  if (now.world.isSea(end)) refuse('great-powers.ends-at-sea', { place: placeName(end) }, 'M6');
  if (isWithinRange(now, route)) return;
  const { spaces, roadBonus } = now.tables.move;
  refuse('great-powers.too-far', { steps: route.length - 1, plain: spaces, byRoad: spaces + roadBonus }, 'M4');
}

/** Every lawful route from a province, shortest first. */
export function lawfulRoutes(now: Situation, power: string, from: string): Route[] {
  const routes = allRoutes({
    from,
    range: now.tables.move.spaces + now.tables.move.roadBonus,
    exits: (last) => now.world.space(last).adjacent,
    mayEnter: (_, next, route) => !barrier(now, power, route, next),
  });
  return routes.slice(1).filter((route) => !now.world.isSea(endOf(route)) && isWithinRange(now, route));
}

/** M2, M9: the route up to its last province with no ally in it, or the start alone. */
export function shortOfAllies(now: Situation, power: string, route: Route): Route {
  const last = route.findLastIndex((at, step) => step === 0 || !(now.world.isSea(at) || now.holdsAlly(at, power)));
  return route.slice(0, last + 1);
}
