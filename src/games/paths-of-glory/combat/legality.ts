/** Who may attack what (C1 to C3, C8, F3). */

import { distinct } from '../../../base/collections.ts';
import { byId, type Counter, without } from '../counters.ts';
import { areBesiegers, fortOf, hasEnemy, isBesieged, ownUnits, trenchOf, unitsIn, wasPlayed } from '../ground.ts';
import { CARDS } from '../landmarks.ts';
import { countersIn } from '../orders/picking.ts';
import { stepObjection } from '../passage.ts';
import type { Fighter, Scene } from '../position.ts';
import { forceName, nationName, type Objection, object, placeName } from '../speech.ts';
import type { Supply } from '../supply.ts';
import { actionOf, sideIn } from './engagement.ts';

/** The defenders that would fight: not those that retreated in this action. */
export function freshDefenders(scene: Scene, space: string): Counter[] {
  return without(ownUnits(scene, sideIn(scene, 'defend'), space), actionOf(scene).retreated[space] ?? []);
}

/** C1. */
export function targetObjection(scene: Scene, target: string): Objection | undefined {
  const defender = sideIn(scene, 'defend');
  const place = placeName(target);
  if (actionOf(scene).attacked.includes(target)) return object('C1', 'attacked-twice', { place });
  if (freshDefenders(scene, target).length > 0 || fortOf(scene, defender, target) > 0) return undefined;
  return object('C1', hasEnemy(scene, scene.position.active, target) ? 'only-retreated' : 'no-target', { place });
}

/** Why one unit can't take part. */
export function attackerObjection(
  scene: Scene,
  supply: Supply,
  fighter: Fighter,
  target: string,
): Objection | undefined {
  const { game, position } = scene;
  const { counter, space } = fighter;
  const place = placeName(target);
  if (!supply.reaches(counter, space)) {
    return object('S4', 'unsupplied', { force: forceName([counter]), place: placeName(space) });
  }
  const barred = space === target ? undefined : stepObjection(scene, counter, space, target);
  if (barred) return barred;
  const hasFort = fortOf(scene, sideIn(scene, 'defend'), target) > 0;
  if (hasFort && isBesieged(scene, target) && space !== target) return object('F3', 'besiegers-only', { place });

  const isEastOpen = wasPlayed(scene, CARDS.oberOst) || position.cp.war_status >= 4;
  const isRussianFort = hasFort && game.space(target).nation === 'ru';
  if (isRussianFort && game.unit(counter).nation === 'ge' && !isEastOpen)
    return object('C3', 'russian-fort', { place });
  const desert = [target, space].find((id) => game.space(id).terrain === 'desert');
  if (desert && game.season(position.turn) === 'summer')
    return object('C3', 'summer-desert', { place: placeName(desert) });
  return undefined;
}

/** F3: the enemy forts whose siege this attack would leave too weak. */
export function abandonedSieges(scene: Scene, force: readonly Fighter[], target: string): string[] {
  const { sallied } = actionOf(scene);
  return distinct(force.map((fighter) => fighter.space)).filter((space) => {
    if (space === target || !fortOf(scene, sideIn(scene, 'defend'), space)) return false;
    const staying = without(unitsIn(scene, space), [...(sallied[space] ?? []), ...countersIn(force, space)]);
    return !areBesiegers(scene.game, space, staying);
  });
}

/** C2 and F3: why these units can't attack together. */
export function forceObjection(scene: Scene, force: readonly Fighter[], target: string): Objection | undefined {
  const { game } = scene;
  const [siege] = abandonedSieges(scene, force, target);
  if (siege) return object('F3', 'siege-abandoned', { place: placeName(siege) });

  const spaces = distinct(force.map((fighter) => fighter.space));
  const nationalities = (counters: readonly Counter[]): string[] =>
    distinct(counters.map((counter) => game.nationOf(counter).counts_as));
  const all = nationalities(force.map((fighter) => fighter.counter));
  if (!spaces.some((space) => nationalities(countersIn(force, space)).length === all.length)) {
    return object('C2', 'no-shared-space', { nations: all.map(nationName) });
  }
  const isAshore = spaces.some((space) => ['fr', 'be'].includes(game.space(space).nation ?? ''));
  return spaces.includes('london') && !isAshore ? object('C2', 'london-alone') : undefined;
}

/** C8. */
export function flankObjection(
  scene: Scene,
  force: readonly Fighter[],
  target: string,
  ignoresTrench: boolean,
): Objection | undefined {
  const { game } = scene;
  const values = { place: placeName(target) };
  if (!force.some(({ counter }) => game.isArmy(counter))) return object('C8', 'flank-needs-army');
  if (distinct(force.map((fighter) => fighter.space)).length < 2) return object('C8', 'flank-needs-spaces');
  if (!game.tables.terrain[game.space(target).terrain].flank) return object('C8', 'flank-terrain', values);
  if (freshDefenders(scene, target).length === 0) return object('C8', 'flank-empty-fort', values);
  const isEntrenched = trenchOf(scene, sideIn(scene, 'defend'), target) > 0;
  return isEntrenched && !ignoresTrench ? object('C8', 'flank-trench', values) : undefined;
}

/** C8: the best pinning space is one that would add nothing anyway. */
export function flankSetup(scene: Scene, force: readonly Fighter[], target: string): { pin: string; bonus: number } {
  const side = scene.position.active;
  const spaces = distinct(force.map((fighter) => fighter.space)).sort(byId);
  const isFree = (space: string): boolean =>
    !scene.game.space(space).links.some((next) => next !== target && hasEnemy(scene, side, next));
  const pin = spaces.find((space) => !isFree(space)) ?? (spaces[0] as string);
  return { pin, bonus: spaces.filter((space) => space !== pin && isFree(space)).length };
}
