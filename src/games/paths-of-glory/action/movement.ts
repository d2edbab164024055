/** Moving and entrenching (M1 to M6, F2). */

import type { Dice } from '../../../dice/dice.ts';
import { type Counter, unitId } from '../counters.ts';
import type { Draft } from '../draft.ts';
import { hasEnemy, isUnbesiegedEnemyFort, stateOf, trenchOf, wasPlayed } from '../ground.ts';
import { ENTRENCH_CARDS } from '../landmarks.ts';
import { haltObjection, stepObjection } from '../passage.ts';
import type { Fighter, Scene } from '../position.ts';
import { forceName, type Objection, object, placeName, unitName } from '../speech.ts';

const DEEPEST_TRENCH = 2;
const QUICK_LEARNERS: readonly string[] = ['ge', 'br', 'fr', 'it'];

/** Why units may not take a path, which begins with their own space. */
export function pathObjection(
  scene: Scene,
  counters: readonly Counter[],
  path: readonly string[],
): Objection | undefined {
  const { game, position } = scene;
  const spaces = path.length - 1;
  const slow = counters.find((counter) => game.factors(counter).movement < spaces);
  if (slow) return object('M1', 'too-far', { unit: unitName(slow), spaces, movement: game.factors(slow).movement });

  for (const [index, space] of path.slice(1).entries()) {
    const place = placeName(space);
    const barred = counters.map((counter) => stepObjection(scene, counter, path[index] as string, space)).find(Boolean);
    if (barred) return barred;
    if (hasEnemy(scene, position.active, space)) return object('M1', 'enemy-there', { place });
    const goesOn = index < spaces - 1;
    if (goesOn && isUnbesiegedEnemyFort(scene, position.active, space)) return object('F2', 'stop-at-fort', { place });
  }
  return counters.map((counter) => haltObjection(scene, counter, path.at(-1) as string)).find(Boolean);
}

/** M5. `others` are the armies already told to dig. */
export function diggingObjection(
  scene: Scene,
  { counter, space }: Fighter,
  others: readonly Fighter[],
): Objection | undefined {
  const place = placeName(space);
  if (!ENTRENCH_CARDS.some((card) => wasPlayed(scene, card))) return object('M5', 'no-trenches-yet');
  if (!scene.game.isArmy(counter)) return object('M5', 'corps-cannot-dig', { force: forceName([counter]) });
  if (others.some((other) => other.space === space)) return object('M5', 'one-digger', { place });
  const isDeepest = trenchOf(scene, scene.position.active, space) >= DEEPEST_TRENCH;
  return isDeepest ? object('M5', 'trench-deepest', { place }) : undefined;
}

/** The highest die that digs a trench (M5). */
export function diggingNeeds(scene: Scene, { counter, space }: Fighter): number {
  const { id, nation } = scene.game.unit(counter);
  const isSecondTry = stateOf(scene, space).dig === id && QUICK_LEARNERS.includes(nation);
  return scene.game.factors(counter).loss + Number(isSecondTry);
}

/** Rolls for each digging army. It runs in every action, since a failure counts only in the side's next one. */
export function digIn(draft: Draft, diggers: readonly Fighter[], dice: Dice): void {
  const { game, position } = draft;
  const side = position.active;
  const attempts = diggers.map((digger) => ({ ...digger, needed: diggingNeeds(draft, digger) }));
  for (const { id } of game.spaces) {
    const { dig } = stateOf(draft, id);
    if (dig && game.sideOf(dig) === side) draft.change(id, { dig: undefined });
  }
  for (const { counter, space, needed } of attempts) {
    const die = dice.rollOne({ kind: 'entrench', place: space, by: side, sides: 6, target: { atMost: needed } });
    const level = die <= needed ? trenchOf(draft, side, space) + 1 : undefined;
    draft.change(space, level ? { trench: { [side]: level } } : { dig: unitId(counter) });
    draft.tell({ kind: 'dug', side, space, army: counter, die, needed, level });
  }
}
