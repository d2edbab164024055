/** Where a beaten unit may go (R3, R4, Q6). */

import { allBest, endOf, type Route, rankedBy, sum } from '../../../../kit/index.ts';
import type { Combat, Fighter } from '../../position/action.ts';
import type { Situation } from '../../position/situation.ts';
import { alphabetically, type Counter, enemyOf, isReduced, unitId } from '../../world/pieces.ts';
import type { World } from '../../world/world.ts';
import { marchRefusal } from '../quotas.ts';

/** The lawful paths, the default first. If the unit can't finish, they are the first steps that it could make (V4). */
export function retreatPaths(
  situation: Situation,
  combat: Pick<Combat, 'space' | 'retreat'>,
  counter: Counter,
): Route[] {
  const { world } = situation;
  if (unitId(counter) === 'mnc') return [];
  const side = world.sideOf(counter);

  const isBlocked = (id: string): boolean =>
    id === combat.space || situation.hasEnemy(side, id) || situation.isUnbesiegedEnemyFort(side, id);
  const mayGo = (from: string, to: string): boolean =>
    situation.mayStep(counter, from, to) && !marchRefusal(situation, [counter], [from, to]);
  const stepsFrom = (from: string): string[] =>
    world.neighbours(from).filter((to) => !isBlocked(to) && mayGo(from, to));
  const drawback = (id: string): number =>
    2 * Number(!situation.isFriendly(side, id)) + Number(!situation.isSupplied(counter, id));
  const best = (spaces: readonly string[]): string[] => allBest(spaces, (id) => -drawback(id)).sort();
  const endsFrom = (from: string): string[] => best(stepsFrom(from).filter((id) => situation.roomIn(id) > 0));
  const enemiesNear = (path: Route): number =>
    sum(world.neighbours(endOf(path)).map((id) => situation.ownUnits(enemyOf(side), id).length));
  const safestFirst = (paths: readonly Route[]): Route[] => rankedBy(paths, (path) => -enemiesNear(path));

  if (combat.retreat === 1) return safestFirst(endsFrom(combat.space).map((id) => [id]));
  const firsts = stepsFrom(combat.space);
  const finishing = firsts.filter((id) => endsFrom(id).length > 0);
  if (finishing.length === 0) return safestFirst(best(firsts).map((id) => [id]));
  return safestFirst(best(finishing).flatMap((first) => endsFrom(first).map((second) => [first, second])));
}

/** An ordered path is followed as far as it is lawful. */
export function nearestPath(paths: readonly Route[], [first, second]: Route): Route {
  const begun = paths.filter((path) => path[0] === first);
  return begun.find((path) => path[1] === second) ?? begun[0] ?? paths[0] ?? [];
}

/** Armies, replacement corps, other corps; each full before reduced. */
export function inMarchOrder(world: World, fighters: readonly Fighter[]): Fighter[] {
  const kind = ({ counter, replaces }: Fighter): number => (world.isArmy(counter) ? 0 : 1 + Number(!replaces));
  return fighters.toSorted(
    (a, b) =>
      kind(a) - kind(b) ||
      Number(isReduced(a.counter)) - Number(isReduced(b.counter)) ||
      world.rank(a.counter) - world.rank(b.counter) ||
      alphabetically(a.space, b.space),
  );
}
