/** Walks over a map. Each takes the steps that are allowed as a function, and so knows no game's rules. */

/** Every space on a way, first to last. */
export type Route = readonly string[];

export function endOf(route: Route): string {
  return route.at(-1) as string;
}

/** The starts, and all that any number of steps from them leads to, nearest first. */
export function reachable<T>(starts: Iterable<T>, stepsFrom: (place: T) => readonly T[]): Set<T> {
  const reached = new Set(starts);
  for (const place of reached) {
    for (const next of stepsFrom(place)) reached.add(next);
  }
  return reached;
}

export interface Walk {
  readonly from: string;
  /** In steps. Default: any number. */
  readonly range?: number;
  /** Where a route that ends at `last` may go next. Ties between routes follow this order. */
  exits(last: string, route: Route): readonly string[];
  /** A costlier test of one step, which is asked only where it matters. */
  mayEnter?(last: string, next: string, route: Route): boolean;
}

/** The shortest route to each space within range, nearest first. It may stop at `goal`. */
export function shortestRoutes({ from, range = Infinity, exits, mayEnter }: Walk, goal?: string): Map<string, Route> {
  const routes = new Map<string, Route>([[from, [from]]]);
  for (const [last, route] of routes) {
    if (route.length > range) break;
    for (const next of exits(last, route)) {
      if (routes.has(next) || mayEnter?.(last, next, route) === false) continue;
      routes.set(next, [...route, next]);
      if (next === goal) return routes;
    }
  }
  return routes;
}

/** Every route within range, shortest first, and so with staying put the first. */
export function allRoutes({ from, range, exits, mayEnter }: Walk & { readonly range: number }): Route[] {
  const routes: Route[] = [[from]];
  for (const route of routes) {
    if (route.length > range) break;
    const last = endOf(route);
    for (const next of exits(last, route)) {
      if (mayEnter?.(last, next, route) !== false) routes.push([...route, next]);
    }
  }
  return routes;
}

/** Spreads costs outward, 1 a step, from the spaces that have one. With costs of 0 it gives distances. */
export function spreadCosts(
  seeds: Iterable<readonly [space: string, cost: number]>,
  stepsFrom: (space: string) => readonly string[],
): Map<string, number> {
  const costs = new Map(seeds);
  const queue = [...costs.keys()].sort((a, b) => (costs.get(a) ?? 0) - (costs.get(b) ?? 0));
  for (const space of queue) {
    const cost = (costs.get(space) ?? 0) + 1;
    for (const next of stepsFrom(space)) {
      if (cost >= (costs.get(next) ?? Infinity)) continue;
      costs.set(next, cost);
      queue.push(next);
    }
  }
  return costs;
}

/** Each step of a route, as the two spaces that it joins. */
export function stepsOf(route: Route): [from: string, to: string][] {
  return route.slice(1).map((to, index) => [route[index] as string, to]);
}
