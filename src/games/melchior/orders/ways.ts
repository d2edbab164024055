/** Where armies and ships can still go this turn. */

import { endOf, type Route, refusalOf, shortestRoutes, stepsOf } from '../../../kit/index.ts';
import { stepsFor } from '../rules/capacity.ts';
import { checkTransport } from '../rules/turn/movement.ts';
import { isTakeable } from '../rules/turn/occupation.ts';
import type { Turn } from '../rules/turn/turn.ts';

/** M1 to M5, S1, S2. The best come first: over land with no battle on the way, then over land, then by sea. */
export function marchesFrom(turn: Turn, nation: string, keys: readonly string[], from: string): Route[] {
  const { world } = turn;
  if (keys.some((key) => turn.march(key).stopped)) return [];
  const steps = Math.min(...keys.map((key) => stepsFor(world, turn.army(key).units) - turn.march(key).steps));
  const crossings = turn.nation(nation).seaRange - Math.max(...keys.map((key) => turn.march(key).crossings));
  const mayEmbark = !refusalOf(() => checkTransport(turn, nation, turn.unitsIn(keys)));

  const mayEnter = (last: string, next: string, route: Route): boolean => {
    const legs = stepsOf([...route, next]);
    const crossed = legs.filter((leg) => leg.every((space) => world.isSea(space))).length;
    if (crossed > crossings || legs.length - crossed > steps) return false;
    if (world.isSea(next)) return world.isSea(last) || mayEmbark;
    return turn.mayEnter(nation, next) && !turn.isStraitClosed(nation, last, next);
  };
  const overland = (last: string): string[] => world.neighbours(last).filter((next) => !world.isSea(next));
  const unopposed = (last: string): string[] => (last !== from && isTakeable(turn, nation, last) ? [] : overland(last));
  const anyhow = (last: string): readonly string[] => world.neighbours(last);
  const hasLanded = (route: Route): boolean => !world.isSea(endOf(route)) && route.some((space) => world.isSea(space));

  return [unopposed, overland, anyhow].flatMap((exitsOf) => {
    const exits = (last: string, route: Route): readonly string[] => (hasLanded(route) ? [] : exitsOf(last));
    return [...shortestRoutes({ from, exits, mayEnter }).values()];
  });
}

/** F3. */
export function voyagesFrom(turn: Turn, nation: string, from: string): Route[] {
  const { world } = turn;
  const isOpen = (space: string): boolean => world.isSea(space) || (world.isCity(space) && turn.isHome(nation, space));
  const exits = (last: string): string[] => world.neighbours(last).filter(isOpen);
  return [...shortestRoutes({ from, range: world.figures.sailSteps, exits }).values()];
}
