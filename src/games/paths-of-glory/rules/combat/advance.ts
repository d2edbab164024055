/** Advance after combat (V1 to V5, Q7). */

import { type Named, type Phrase, phrase, placeName, refusal } from '../../../../kit/index.ts';
import { type Combat, countersOf, type Fighter } from '../../position/action.ts';
import type { Situation } from '../../position/situation.ts';
import { isReduced, unitId, without } from '../../world/pieces.ts';
import { combatRulesOf } from '../cards/combat/index.ts';
import type { Draft } from '../draft.ts';
import { type Choice, FARTHEST, type Ordered } from '../order.ts';
import { fightersNamed } from '../stock.ts';
import type { Misfit, Question } from './question.ts';
import { forceOrByPlace } from './question.ts';
import { inMarchOrder } from './retreat-paths.ts';

/** V2. */
function isFortInTheWay(situation: Situation, combat: Combat): boolean {
  return combat.empty_fort && situation.fortOf(situation.enemy, combat.space) > 0;
}

function isWayOpen(situation: Situation, combat: Combat): boolean {
  return combat.defend.fighters.length === 0 && !isFortInTheWay(situation, combat);
}

/** V1, in Q6's order. */
export function eligible(situation: Situation, combat: Combat): Fighter[] {
  if (!isWayOpen(situation, combat)) return [];
  const full = combat.attack.fighters.filter(({ counter }) => !isReduced(counter) && unitId(counter) !== 'mnc');
  const isInReach = ({ counter, space }: Fighter): boolean =>
    space !== combat.space && situation.mayStep(counter, space, combat.space);
  return inMarchOrder(situation.world, full.filter(isInReach));
}

/** Those of a group that there is room for in a space; none, if it is an enemy fort that they can't besiege (V5). */
function admitted(situation: Situation, group: readonly Fighter[], space: string): Fighter[] {
  const fitting = group.slice(0, situation.roomIn(space));
  const besieges = situation.world.areBesiegers(space, [...situation.unitsIn(space), ...countersOf(fitting)]);
  return besieges || !situation.isUnbesiegedEnemyFort(situation.active, space) ? fitting : [];
}

/** V4 and V5: those of a group for which a second space is lawful. */
function ableToReach(situation: Situation, combat: Combat, group: readonly Fighter[], goal: string): Fighter[] {
  const { world, active: side } = situation;
  const isHalted = world.groundOf(combat.space).stop || situation.isUnbesiegedEnemyFort(side, combat.space);
  if (isHalted || !combat.trail.includes(goal) || situation.hasEnemy(side, goal)) return [];
  const able = group.filter(
    ({ counter }) => situation.mayStep(counter, combat.space, goal) && !situation.isCoastBarred(counter, goal),
  );
  return situation.isUnbesiegedEnemyFort(side, goal) && admitted(situation, able, goal).length === 0 ? [] : able;
}

export function secondSpaces(situation: Situation, combat: Combat, group: readonly Fighter[]): string[] {
  const isLawful = (goal: string): boolean =>
    admitted(situation, ableToReach(situation, combat, group, goal), goal).length > 0;
  return combat.trail.filter(isLawful).sort();
}

function go(draft: Draft, combat: Combat, fighters: readonly Fighter[], onward: readonly string[]): void {
  const during = combat.space;
  for (const { counter, space } of fighters) draft.march('advance', [counter], [space, during, ...onward], during);
  combat.attack.fighters = without(combat.attack.fighters, fighters);
}

/** Carries out one line, and says whether it was followed to the letter. */
function follow(draft: Draft, combat: Combat, order: Ordered<'advance'>): boolean {
  const able = eligible(draft, combat);
  const group = order.units.length > 0 ? fightersNamed(draft.world, order.units, able) : able;
  const goal = order.goal === FARTHEST ? secondSpaces(draft, combat, group)[0] : order.goal;
  const wantsSecond = goal !== undefined && goal !== combat.space;
  const reaching = wantsSecond ? ableToReach(draft, combat, group, goal) : [];
  const far = wantsSecond ? admitted(draft, reaching, goal) : [];
  const near = admitted(draft, without(group, reaching), combat.space);
  if (wantsSecond) go(draft, combat, far, [goal]);
  go(draft, combat, near, []);

  const wasCutShort = near.length > 0 && order.goal !== undefined && order.goal !== combat.space;
  if (wasCutShort) draft.explain(combat.trail.length > 0 ? 'advance-stopped' : 'advance-one', countersOf(near));
  const arrived = wantsSecond && order.goal !== FARTHEST ? far : [...far, ...near];
  return arrived.length >= Math.max(1, order.units.length);
}

function offer(situation: Situation, combat: Combat): { place: Named; units: string; onward: Phrase[] } {
  const able = eligible(situation, combat);
  const onward = secondSpaces(situation, combat, able).map((space) => phrase('paths-of-glory.offer-onward', { space }));
  return { place: placeName(combat.space), units: countersOf(able).join(', '), onward };
}

/** Z51. */
function chargeForStaying(draft: Draft, { attack }: Combat): void {
  const owing = attack.cards.filter((id) => combatRulesOf(draft.world.card(id)).effects?.includes('must advance'));
  for (const id of owing) draft.scoreFor(id, draft.active === 'cp' ? -1 : 1);
}

function decideAdvance(draft: Draft, combat: Combat, orders: readonly Choice[]): Misfit[] {
  const advances = orders.filter((order) => order.verb === 'advance').filter((order) => order.habit !== 'none');
  const unlawful = refusal('paths-of-glory.bad-advance', offer(draft, combat), 'V1');
  const outside = combat.attack.fighters.filter((fighter) => fighter.space !== combat.space);
  const worn = countersOf(outside).filter(isReduced);
  if (isFortInTheWay(draft, combat) && outside.length > 0) draft.explain('fort-stands');
  if (isWayOpen(draft, combat) && advances.length > 0 && worn.length > 0) draft.explain('advance-full-only', worn);
  const attackers = combat.attack.fighters.length;
  const misfits = advances.flatMap((order) => (follow(draft, combat, order) ? [] : [{ order, ...unlawful }]));
  const isLeftEmpty = isWayOpen(draft, combat) && draft.unitsIn(combat.space).length === 0;
  if (isLeftEmpty) draft.explain('no-advance');
  if (combat.attack.fighters.length === attackers) chargeForStaying(draft, combat);
  return misfits;
}

export const ADVANCE: Question = {
  isOpen(situation, combat) {
    const able = eligible(situation, combat);
    return admitted(situation, able, combat.space).length > 0 || secondSpaces(situation, combat, able).length > 0;
  },
  decide: decideAdvance,
  wording(situation, combat) {
    const force = forceOrByPlace(eligible(situation, combat));
    const isOwed = combat.attack.effects.includes('must advance');
    const question = phrase('paths-of-glory.ask-advance', { ...offer(situation, combat), force, isOwed });
    return phrase('paths-of-glory-combat.ask-advance-sooner', { question });
  },
};
