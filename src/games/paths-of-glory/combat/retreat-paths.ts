/** Where a beaten unit may go (R3, R4, Q6). */

import { sum } from '../../../base/collections.ts';
import { byId, type Counter, isReduced, unitId } from '../counters.ts';
import type { Game } from '../game.ts';
import { hasEnemy, isFriendly, isUnbesiegedEnemyFort, ownUnits, roomIn } from '../ground.ts';
import { mayStep } from '../passage.ts';
import type { Combat, Fighter, Scene } from '../position.ts';
import { enemyOf } from '../sides.ts';
import { Supply } from '../supply.ts';

export type Path = readonly string[];

/** The lawful paths, the default first. If the unit can't finish, they are the first steps that it could make (V4). */
export function retreatPaths(scene: Scene, combat: Combat, counter: Counter): Path[] {
  const { game } = scene;
  if (unitId(counter) === 'mnc') return [];
  const side = game.sideOf(counter);
  const supply = new Supply(scene);

  const stepsFrom = (from: string): string[] =>
    game.neighbours(from).filter((to) => {
      const isBlocked = to === combat.space || hasEnemy(scene, side, to) || isUnbesiegedEnemyFort(scene, side, to);
      return !isBlocked && mayStep(scene, counter, from, to);
    });
  const best = (spaces: readonly string[]): string[] => {
    const kind = (id: string): number =>
      2 * Number(!isFriendly(scene, side, id)) + Number(!supply.reaches(counter, id));
    return spaces.filter((id) => kind(id) === Math.min(...spaces.map(kind))).sort(byId);
  };
  const endsFrom = (from: string): string[] => best(stepsFrom(from).filter((id) => roomIn(scene, id) > 0));
  const enemiesNear = (path: Path): number =>
    sum(game.neighbours(path.at(-1) as string).map((id) => ownUnits(scene, enemyOf(side), id).length));
  const safestFirst = (paths: readonly Path[]): Path[] => paths.toSorted((a, b) => enemiesNear(a) - enemiesNear(b));

  if (combat.retreat === 1) return safestFirst(endsFrom(combat.space).map((id) => [id]));
  const firsts = stepsFrom(combat.space);
  const finishing = firsts.filter((id) => endsFrom(id).length > 0);
  if (finishing.length === 0) return safestFirst(best(firsts).map((id) => [id]));
  return safestFirst(best(finishing).flatMap((first) => endsFrom(first).map((second) => [first, second])));
}

/** An ordered path is followed as far as it is lawful. */
export function nearestPath(paths: readonly Path[], [first, second]: Path): Path {
  const begun = paths.filter((path) => path[0] === first);
  return begun.find((path) => path[1] === second) ?? begun[0] ?? paths[0] ?? [];
}

/** Armies, replacement corps, other corps; each full before reduced. */
export function inMarchOrder(game: Game, fighters: readonly Fighter[]): Fighter[] {
  const kind = ({ counter, replaces }: Fighter): number => (game.isArmy(counter) ? 0 : 1 + Number(!replaces));
  return fighters.toSorted(
    (a, b) =>
      kind(a) - kind(b) ||
      Number(isReduced(a.counter)) - Number(isReduced(b.counter)) ||
      game.rank(a.counter) - game.rank(b.counter) ||
      byId(a.space, b.space),
  );
}
