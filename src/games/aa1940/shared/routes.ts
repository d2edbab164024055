/** A route lists every space, first to last. */

import { phrase } from '../../../base/phrase.ts';
import type { Bar } from './refusal.ts';
import { placeName } from './report-parts.ts';

export type Route = readonly string[];

/** A player who lists the two ends after `via` as well still means the same way. */
export function betweenEnds(from: string, via: Route, to: string): Route {
  return via.slice(via[0] === from ? 1 : 0, via.at(-1) === to ? -1 : undefined);
}

/** The first step of a route between spaces that don't touch. */
export function brokenLink(
  chart: { touches(one: string, other: string): boolean },
  route: Route,
  rule: string,
): Bar | undefined {
  const gap = route.findIndex((id, index) => index > 0 && !chart.touches(route[index - 1] as string, id));
  if (gap < 0) return undefined;
  const [from, to] = route.slice(gap - 1, gap + 1).map(placeName);
  return { reason: phrase('axis-allies.broken-route', { from, to }), rule };
}

/** The shortest route to each space within range, nearest first; ties follow the order of `exits`. It may stop at `goal`. */
export function shortestRoutes(
  from: string,
  range: number,
  exits: (id: string) => readonly string[],
  mayEnter: (last: string, next: string) => boolean,
  goal?: string,
): Map<string, Route> {
  const routes = new Map<string, Route>([[from, [from]]]);
  for (const [last, route] of routes) {
    if (route.length > range) break;
    for (const next of exits(last)) {
      if (routes.has(next) || !mayEnter(last, next)) continue;
      routes.set(next, [...route, next]);
      if (next === goal) return routes;
    }
  }
  return routes;
}
