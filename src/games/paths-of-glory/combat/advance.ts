/** Advance after combat (V1 to V5, Q7). */

import type { Values } from '../../../base/phrase.ts';
import { byId, isReduced, unitId, without } from '../counters.ts';
import type { Draft } from '../draft.ts';
import { areBesiegers, fortOf, hasEnemy, isUnbesiegedEnemyFort, roomIn, unitsIn } from '../ground.ts';
import { type Choice, FARTHEST, type OrderOf, ordersOf } from '../orders/order.ts';
import { countersOf, fightersNamed } from '../orders/picking.ts';
import { isCoastBarred, mayStep } from '../passage.ts';
import type { Combat, Fighter, Scene } from '../position.ts';
import { forceName, object, placeName, say } from '../speech.ts';
import { type Decision, explain, type Misfit } from './decision.ts';
import { sideIn } from './engagement.ts';
import { inMarchOrder } from './retreat-paths.ts';

/** V2. */
function isFortInTheWay(scene: Scene, combat: Combat): boolean {
  return combat.empty_fort && fortOf(scene, sideIn(scene, 'defend'), combat.space) > 0;
}

function isWayOpen(scene: Scene, combat: Combat): boolean {
  return combat.defend.fighters.length === 0 && !isFortInTheWay(scene, combat);
}

/** V1, in Q6's order. */
function eligible(scene: Scene, combat: Combat): Fighter[] {
  if (!isWayOpen(scene, combat)) return [];
  const isAble = ({ counter, space }: Fighter): boolean =>
    !isReduced(counter) &&
    unitId(counter) !== 'mnc' &&
    space !== combat.space &&
    mayStep(scene, counter, space, combat.space);
  return inMarchOrder(scene.game, combat.attack.fighters.filter(isAble));
}

/** Those of a group that there is room for in a space; none, if it is an enemy fort that they can't besiege (V5). */
function admitted(scene: Scene, group: readonly Fighter[], space: string): Fighter[] {
  const fitting = group.slice(0, roomIn(scene, space));
  const besieges = areBesiegers(scene.game, space, [...unitsIn(scene, space), ...countersOf(fitting)]);
  return besieges || !isUnbesiegedEnemyFort(scene, scene.position.active, space) ? fitting : [];
}

function isStoppedByTerrain({ game }: Scene, combat: Combat): boolean {
  return game.tables.terrain[game.space(combat.space).terrain].stop;
}

/** V4 and V5: those of a group for which a second space is lawful. */
function ableToReach(scene: Scene, combat: Combat, group: readonly Fighter[], goal: string): Fighter[] {
  const side = scene.position.active;
  const isHalted = isStoppedByTerrain(scene, combat) || isUnbesiegedEnemyFort(scene, side, combat.space);
  if (isHalted || !combat.trail.includes(goal) || hasEnemy(scene, side, goal)) return [];
  const able = group.filter(
    ({ counter }) => mayStep(scene, counter, combat.space, goal) && !isCoastBarred(scene, counter, goal),
  );
  return isUnbesiegedEnemyFort(scene, side, goal) && admitted(scene, able, goal).length === 0 ? [] : able;
}

function secondSpaces(scene: Scene, combat: Combat, group: readonly Fighter[]): string[] {
  const isLawful = (goal: string): boolean => admitted(scene, ableToReach(scene, combat, group, goal), goal).length > 0;
  return combat.trail.filter(isLawful).sort(byId);
}

function go(draft: Draft, combat: Combat, fighters: readonly Fighter[], onward: readonly string[]): void {
  const side = draft.position.active;
  for (const { counter, space } of fighters) {
    const path = [space, combat.space, ...onward];
    draft.tell({ kind: 'went', side, how: 'advance', units: [counter], path, during: combat.space });
    draft.march([counter], path);
  }
  combat.attack.fighters = without(combat.attack.fighters, fighters);
}

/** Carries out one line, and says whether it was followed to the letter. */
function follow(draft: Draft, combat: Combat, order: OrderOf<'advance'>): boolean {
  const able = eligible(draft, combat);
  const group = order.units.length > 0 ? fightersNamed(draft.game, order.units, able) : able;
  const goal = order.goal === FARTHEST ? secondSpaces(draft, combat, group)[0] : order.goal;
  const wantsSecond = goal !== undefined && goal !== combat.space;
  const reaching = wantsSecond ? ableToReach(draft, combat, group, goal) : [];
  const far = wantsSecond ? admitted(draft, reaching, goal) : [];
  const near = admitted(draft, without(group, reaching), combat.space);
  if (wantsSecond) go(draft, combat, far, [goal]);
  go(draft, combat, near, []);

  const wasCutShort = near.length > 0 && order.goal !== undefined && order.goal !== combat.space;
  if (wasCutShort)
    explain(draft, combat, combat.trail.length > 0 ? 'advance-stopped' : 'advance-one', countersOf(near));
  const arrived = wantsSecond && order.goal !== FARTHEST ? far : [...far, ...near];
  return arrived.length >= Math.max(1, order.units.length);
}

function offer(scene: Scene, combat: Combat): Values {
  const able = eligible(scene, combat);
  const onward = secondSpaces(scene, combat, able).map((space) => say('offer-onward', { space }));
  return { place: placeName(combat.space), units: countersOf(able).join(', '), onward };
}

function decideAdvance(draft: Draft, combat: Combat, orders: readonly Choice[]): Misfit[] {
  const advances = ordersOf(orders, 'advance').filter((order) => order.habit !== 'none');
  const objection = object('V1', 'bad-advance', offer(draft, combat));
  const outside = combat.attack.fighters.filter((fighter) => fighter.space !== combat.space);
  const worn = countersOf(outside).filter(isReduced);
  if (isFortInTheWay(draft, combat) && outside.length > 0) explain(draft, combat, 'fort-stands');
  if (isWayOpen(draft, combat) && advances.length > 0 && worn.length > 0)
    explain(draft, combat, 'advance-full-only', worn);
  const misfits = advances.flatMap((order) => (follow(draft, combat, order) ? [] : [{ order, objection }]));
  const isLeftEmpty = isWayOpen(draft, combat) && unitsIn(draft, combat.space).length === 0;
  if (isLeftEmpty) explain(draft, combat, 'no-advance');
  return misfits;
}

export const ADVANCE: Decision = {
  fits: (_scene, _combat, _role, order) => order.verb === 'advance',
  isOpen(scene, combat) {
    const able = eligible(scene, combat);
    return admitted(scene, able, combat.space).length > 0 || secondSpaces(scene, combat, able).length > 0;
  },
  decide: (draft, combat, _role, orders) => decideAdvance(draft, combat, orders),
  question: (scene, combat) =>
    say('ask-advance', { ...offer(scene, combat), force: forceName(countersOf(eligible(scene, combat))) }),
};
