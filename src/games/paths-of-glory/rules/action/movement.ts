/** Moving and entrenching (M1 to M6, F2). */

import { type Dice, endOf, placeName, type Refusal, type Route, refusal, stepsOf } from '../../../../kit/index.ts';
import type { Fighter } from '../../position/action.ts';
import type { Situation } from '../../position/situation.ts';
import { counterName, forceName } from '../../world/phrases.ts';
import { type Counter, isBox, STACKING_LIMIT, unitId } from '../../world/pieces.ts';
import type { Plan } from '../plan.ts';
import { marchRefusal } from '../quotas.ts';

const DEEPEST_TRENCH = 2;
const QUICK_LEARNERS: readonly string[] = ['ge', 'br', 'fr', 'it'];

/** Why units may not take a path, which begins with their own space. */
export function pathRefusal(situation: Situation, counters: readonly Counter[], path: Route): Refusal | undefined {
  const { world, active } = situation;
  const spaces = path.length - 1;
  for (const counter of counters) {
    const { movement } = world.factors(counter);
    if (movement < spaces)
      return refusal('paths-of-glory.too-far', { unit: counterName(counter), spaces, movement }, 'M1');
  }
  for (const [index, [from, to]] of stepsOf(path).entries()) {
    const place = placeName(to);
    const barred = counters.map((counter) => situation.stepRefusal(counter, from, to)).find(Boolean);
    if (barred) return barred;
    if (situation.hasEnemy(active, to)) return refusal('paths-of-glory.enemy-there', { place }, 'M1');
    const passesFort = index < spaces - 1 && situation.isUnbesiegedEnemyFort(active, to);
    if (passesFort) return refusal('paths-of-glory.stop-at-fort', { place }, 'F2');
  }
  const halted = counters.map((counter) => situation.haltRefusal(counter, endOf(path))).find(Boolean);
  return halted ?? marchRefusal(situation, counters, path);
}

/** M2, once all have gone: it refuses each line that brought units to a space that is now too full. */
export function checkStacking(plan: Plan): void {
  for (const { number, path } of plan.traffic) {
    const end = endOf(path);
    if (isBox(end) || plan.unitsIn(end).length <= STACKING_LIMIT) continue;
    const force = forceName(plan.unitsIn(end));
    plan.reject(number, refusal('paths-of-glory.overstacked', { place: placeName(end), force }, 'M2'));
  }
}

/** F2, once all have gone: it refuses each line that touched a fort whose siege is now too weak. */
export function checkSieges(plan: Plan): void {
  const { world, active } = plan;
  for (const { number, path } of plan.traffic) {
    for (const space of new Set(path)) {
      if (isBox(space) || !plan.isUnbesiegedEnemyFort(active, space) || plan.occupant(space) !== active) continue;
      const { fort = 0 } = world.space(space);
      plan.reject(number, refusal('paths-of-glory.weak-siege', { place: placeName(space), fort }, 'F2'));
    }
  }
}

/** M5. `isSecond` says that another army has been told to dig there. */
export function diggingRefusal(situation: Situation, unit: Fighter, isSecond = false): Refusal | undefined {
  const { counter, space } = unit;
  const { world, active } = situation;
  const place = placeName(space);
  if (!situation.hasCome('entrenching')) return refusal('paths-of-glory.no-trenches-yet', {}, 'M5');
  if (!world.isArmy(counter)) return refusal('paths-of-glory.corps-cannot-dig', { force: forceName([counter]) }, 'M5');
  if (isSecond) return refusal('paths-of-glory.one-digger', { place }, 'M5');
  const isDeepest = situation.trenchOf(active, space) >= DEEPEST_TRENCH;
  return isDeepest ? refusal('paths-of-glory.trench-deepest', { place }, 'M5') : undefined;
}

/** The highest die that digs a trench (M5). */
export function diggingNeeds(situation: Situation, { counter, space }: Fighter): number {
  const { id, nation } = situation.world.unit(counter);
  const isSecondTry = situation.at(space).dig === id && QUICK_LEARNERS.includes(nation);
  return situation.world.factors(counter).loss + Number(isSecondTry);
}

/** Rolls for each digging army. It runs in every action, since a failure counts only in the side's next one. */
export function digIn(plan: Plan, dice: Dice): void {
  const { world, active: side } = plan;
  const attempts = plan.diggers.map((digger) => ({ ...digger, needed: diggingNeeds(plan, digger) }));
  for (const { id } of world.spaces) {
    const { dig } = plan.at(id);
    if (dig && world.sideOf(dig) === side) plan.change(id, { dig: undefined });
  }
  for (const { counter, space, needed } of attempts) {
    const die = dice.rollOne({ kind: 'entrench', place: space, by: side, sides: 6, target: { atMost: needed } });
    const level = die <= needed ? plan.trenchOf(side, space) + 1 : undefined;
    plan.change(space, level ? { trench: { [side]: level } } : { dig: unitId(counter) });
    plan.tell({ kind: 'dug', side, space, army: counter, die, needed, level });
  }
}
