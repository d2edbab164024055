/** From `attack` and `flank` lines to the attacks that an action will make (C1, Q8). */

import { enforce, type OrderLine, placeName, type Refusal, refusal } from '../../../../kit/index.ts';
import { type Attack, type Combat, countersIn } from '../../position/action.ts';
import type { Situation } from '../../position/situation.ts';
import { unsupplied } from '../../position/supply.ts';
import { cardName, forceName } from '../../world/phrases.ts';
import { without } from '../../world/pieces.ts';
import { inForce } from '../cards/index.ts';
import { cardRefusal } from '../combat/card-fit.ts';
import { isAtStake } from '../combat/casualties.ts';
import { instructions } from '../combat/combat.ts';
import { foreseenEffects } from '../combat/flank.ts';
import { attackerRefusal, flankRefusal, forceRefusal, targetRefusal } from '../combat/legality.ts';
import { commit, muster } from '../combat/offensive.ts';
import { requireFitChoice } from '../combat/question.ts';
import { Draft } from '../draft.ts';
import { attacksAbove, type Choice, cardsNamedBy, hasVerb, type Lines } from '../order.ts';
import type { Plan } from '../plan.ts';

/** Judges the plan's attacks as if no combat changed anything, and queues them with the choices under them. */
export function queueAttacks(plan: Plan, lines: Lines): void {
  if (plan.attacks.length === 0) return;
  const trial = new Draft(plan);
  const above = attacksAbove(lines.map((line) => line.order));
  plan.tryEach(plan.attacks, ({ order, force, number }) => {
    const under = lines.filter((_, index) => above[index] === order) as OrderLine<Choice>[];
    // `from` takes those that are supplied, and the moves may have changed that.
    const supplied = force.filter(({ counter, space }) => trial.isSupplied(counter, space));
    const able = order.from.length > 0 && supplied.length > 0 ? supplied : force;
    const choices = under.map((line) => line.text);
    const attack = { space: order.target, flank: order.verb === 'flank', force: able, choices };
    checkAttack(trial, attack);
    for (const card of inForce(trial, 'onAttack')) plan.warn(number, card.onAttack?.(trial, able, attack.space));
    const combat = muster(trial, attack);
    if (attack.flank) enforce(flankRefusal(trial, able, attack.space, foreseenEffects(plan, combat)));
    plan.tryEach(under, (line) => checkChoice(plan, combat, line));
    plan.warn(number, owedAdvance(plan, combat));
    commit(trial, attack);
    for (const { space, counter } of able) {
      if (space !== attack.space) trial.mark('sallied', space, [counter]);
    }
    plan.action.attacks.push(attack);
  });
}

function checkAttack(situation: Situation, { space: target, force }: Attack): void {
  enforce(targetRefusal(situation, target));
  for (const fighter of force) enforce(attackerRefusal(situation, fighter, target));
  for (const { space, counter } of force) {
    const cutOff = without(countersIn(force, space), situation.action.ready[space] ?? []);
    if (cutOff.includes(counter)) enforce(unsupplied([counter], space));
  }
  enforce(forceRefusal(situation, force, target));
}

/** Z51, Q7: with no question to come, an advance that isn't ordered is not made. */
function owedAdvance(plan: Plan, combat: Combat): Refusal | undefined {
  if (!foreseenEffects(plan, combat).includes('must advance')) return undefined;
  const { orders, isSpecific } = instructions(plan, combat, 'advance', 'attack');
  const willAdvance = orders.some((order) => order.verb === 'advance' && order.habit !== 'none');
  const willBeAsked = plan.world.options.ask && !isSpecific;
  return willAdvance || willBeAsked ? undefined : refusal('paths-of-glory-combat.advance-owed', {}, 'Z51');
}

/** C10, P45: a card serves once, in the first attack that it fits. */
function repeatOf(plan: Plan, card: string): Refusal | undefined {
  const names = ({ choices }: Attack): boolean =>
    plan.readChoices(plan.active, choices).flatMap(cardsNamedBy).includes(card);
  const earlier = plan.action.attacks.find(
    (each) => names(each) && !cardRefusal(plan, muster(plan, each), 'attack', card),
  );
  const values = earlier && { card: cardName(card), place: placeName(earlier.space) };
  return values && refusal('paths-of-glory-combat.card-named-twice', values, 'C10');
}

/** An order that could fit no combat is refused. One that doesn't fit this one is ignored, with a warning. */
function checkChoice(plan: Plan, combat: Combat, { order, number }: OrderLine<Choice>): void {
  const { world } = plan;
  requireFitChoice(world, plan.active, order);
  if (hasVerb(order, 'evade', 'hold', 'retreat') || (order.place ?? combat.space) !== combat.space) {
    plan.warn(number, refusal('paths-of-glory.ignored-under-attack', { place: placeName(combat.space) }, 'Q1'));
    return;
  }
  for (const card of cardsNamedBy(order))
    plan.warn(number, cardRefusal(plan, combat, 'attack', card) ?? repeatOf(plan, card));
  const absent = 'units' in order && order.units.find((ref) => !isAtStake(world, combat.attack.fighters, ref));
  if (absent) plan.warn(number, refusal('paths-of-glory.not-in-attack', { unit: forceName([absent.unit]) }, 'Q1'));
}
