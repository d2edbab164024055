import { placeName, type Refusal, type Route, refusal, stepsOf } from '../../../kit/index.ts';
import type { Chart } from '../world/chart.ts';
import type { ChartedSpace } from '../world/scenario.ts';

/** A player who lists the two ends after `via` as well still means the same way. */
export function betweenEnds(from: string, via: Route, to: string): Route {
  return via.slice(via[0] === from ? 1 : 0, via.at(-1) === to ? -1 : undefined);
}

/** The first step of a route between spaces that don't touch. */
export function brokenLink(chart: Chart<ChartedSpace>, route: Route, rule: string): Refusal | undefined {
  const gap = stepsOf(route).find(([from, to]) => !chart.touches(from, to));
  return gap && refusal('axis-allies.broken-route', { from: placeName(gap[0]), to: placeName(gap[1]) }, rule);
}
