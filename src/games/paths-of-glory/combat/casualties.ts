/** Losses on the map (L1 to L7, F4). */

import type { Phrase, Value } from '../../../base/phrase.ts';
import { unitId, without } from '../counters.ts';
import type { Draft } from '../draft.ts';
import type { Doom, Grave } from '../events.ts';
import type { Game } from '../game.ts';
import { fortOf } from '../ground.ts';
import { type Choice, ordersOf, type UnitRef } from '../orders/order.ts';
import { countersOf, written } from '../orders/picking.ts';
import type { Combat, Fighter, Role, Scene, Step } from '../position.ts';
import { forceName, object, placeName, say } from '../speech.ts';
import { type Decision, explain, type Misfit, report } from './decision.ts';
import { forceOf, inLine, opposite, sideIn } from './engagement.ts';
import { afterStep, firstToPay, isArmyLostOutright, isFatal, type Payment, Reckoning, refundOf } from './payment.ts';

type Cause = 'fire' | 'hold' | 'retreated' | 'trapped';

const MOST_ANSWERS_SHOWN = 12;

/** L6, L7 and R6: why a destroyed unit can never be rebuilt, if it can't. */
function doomOf(game: Game, { before, after }: Step, cause: Cause): Doom | undefined {
  if (game.unit(before.counter).irreplaceable) return 'irreplaceable';
  if (!game.isArmy(before.counter)) return undefined;
  if (cause === 'trapped') return 'trapped';
  if (before.unsupplied) return 'unsupplied';
  return after || cause === 'retreated' ? undefined : 'no-corps';
}

function graveOf(doom: Doom | undefined): Grave {
  return doom ? 'removed' : 'eliminated';
}

export function takeStep(draft: Draft, combat: Combat, role: Role, step: Step, cause: Cause): void {
  const { before, after } = step;
  const doom = isFatal(step) ? doomOf(draft.game, step, cause) : undefined;
  combat[role].fighters = [...afterStep(forceOf(draft, combat, role), step).fighters];
  draft.lift(before.counter, before.space);
  if (after) draft.put(after.counter, after.space);
  if (after && isFatal(step)) draft.lift(after.counter, 'reserve');
  if (isFatal(step)) draft.bury(before.counter, graveOf(doom));
  report(draft, combat, { kind: 'step', side: sideIn(draft, role), step, cause, ...(doom && { doom }) });
}

/** R7. */
export function giveStepBack(draft: Draft, combat: Combat, step: Step): void {
  const { before, after } = step;
  const { fighters } = combat.defend;
  const current = fighters.find((each) => each.counter === after?.counter && each.replaces === after.replaces);
  combat.defend.fighters = [...without(fighters, current ? [current] : []), before];
  if (after) draft.lift(after.counter, after.space);
  if (after && isFatal(step)) draft.put(after.counter, 'reserve');
  if (isFatal(step)) draft.exhume(before.counter, graveOf(doomOf(draft.game, step, 'fire')));
  draft.put(before.counter, before.space);
  report(draft, combat, { kind: 'refunded', step });
}

function lossNumberOn(combat: Combat, role: Role): number {
  return combat[opposite(role)].shot?.loss ?? 0;
}

function isWithdrawing(combat: Combat, role: Role): boolean {
  return role === 'defend' && combat.defend.effects.includes('withdraw');
}

function reckon(scene: Scene, combat: Combat, role: Role): Reckoning {
  const { fighters, reserve } = forceOf(scene, combat, role);
  const terms = {
    lossNumber: lossNumberOn(combat, role),
    isAttacker: role === 'attack',
    isWithdrawing: isWithdrawing(combat, role),
  };
  return new Reckoning(scene.game, { fighters: inLine(fighters), reserve }, terms);
}

/** Whether a name means a unit in the combat, or a corps that may replace one. */
function isAtStake(game: Game, fighters: readonly Fighter[], { unit }: UnitRef): boolean {
  return fighters.some(({ counter }) => unitId(counter) === unit || game.unit(counter).corps === unit);
}

function explainPayment(draft: Draft, combat: Combat, role: Role, { steps, unpaid }: Payment): void {
  const { game } = draft;
  const first = firstToPay(game, combat[role].fighters, lossNumberOn(combat, role));
  const paidFirst = steps[0]?.before;
  if (paidFirst && first.length > 0 && role === 'attack') explain(draft, combat, 'first-loss', [paidFirst.counter]);
  if (paidFirst && first.length > 0 && role === 'defend')
    explain(draft, combat, 'no-defender-priority', countersOf(first));
  const outright = steps.find((step) => isArmyLostOutright(game, step));
  if (outright && unpaid > 0 && combat[role].fighters.length > 1) {
    explain(draft, combat, 'no-corps-first', [outright.before.counter]);
  }
}

function payLosses(draft: Draft, combat: Combat, role: Role, orders: readonly Choice[]): Misfit[] {
  const { game } = draft;
  const lossNumber = lossNumberOn(combat, role);
  const retreated = lossNumber > 0 ? combat[role].fighters.filter((fighter) => fighter.retreated) : [];
  for (const before of retreated) takeStep(draft, combat, role, { before }, 'retreated');

  const lists = ordersOf(orders, 'losses');
  const wishes = lists.flatMap((order) => order.units);
  const payment = reckon(draft, combat, role).pay(wishes);
  const absent = wishes.filter((wish) => !isAtStake(game, combat[role].fighters, wish));
  const misfits = lists.flatMap((order) => {
    const wish = order.units.find((each) => absent.includes(each) || payment.passedOver.includes(each));
    const values = wish && { unit: forceName([written(wish)]), lossNumber, answers: answers(draft, combat, role) };
    return values ? [{ order, objection: object('L1', 'bad-losses', values) }] : [];
  });

  explainPayment(draft, combat, role, payment);
  for (const step of payment.steps) takeStep(draft, combat, role, step, 'fire');
  if (isWithdrawing(combat, role)) combat.refund = refundOf(game, payment);
  settleUnpaid(draft, combat, role, payment.unpaid);
  return misfits;
}

/** F4: what the units can't pay falls on their fort. */
function settleUnpaid(draft: Draft, combat: Combat, role: Role, unpaid: number): void {
  const side = sideIn(draft, role);
  const fort = role === 'defend' ? fortOf(draft, side, combat.space) : 0;
  const isAnyoneLeft = combat[role].fighters.length > 0;
  if (fort > 0 && !isAnyoneLeft && unpaid >= fort) draft.destroyFort(combat.space, combat.space);
  else if (unpaid > 0 && (isAnyoneLeft || fort > 0))
    report(draft, combat, { kind: 'unpaid', side, points: unpaid, isFort: !isAnyoneLeft });
}

/** Each lawful payment, as the order that asks for it. */
function answers(scene: Scene, combat: Combat, role: Role): Phrase[] {
  const { fighters } = combat[role];
  const entry = ({ before: { counter, space } }: Step): Value => {
    if (scene.game.isArmy(counter)) return unitId(counter);
    const isSpread = fighters.some((other) => other.space !== space);
    return isSpread ? say('offer-from', { units: counter, space }) : counter;
  };
  const payments = reckon(scene, combat, role).outcomes(MOST_ANSWERS_SHOWN);
  return payments.map((steps) => say('offer-losses', { steps: steps.map(entry) }));
}

export const LOSSES: Decision = {
  fits: ({ game }, combat, role, order) =>
    order.verb === 'losses' && order.units.some((wish) => isAtStake(game, combat[role].fighters, wish)),
  isOpen: (scene, combat, role) => reckon(scene, combat, role).outcomes(2).length > 1,
  decide: payLosses,
  question: (scene, combat, role) =>
    say('ask-losses', {
      place: placeName(combat.space),
      lossNumber: lossNumberOn(combat, role),
      force: forceName(countersOf(inLine(combat[role].fighters))),
      answers: answers(scene, combat, role),
      hasMore: reckon(scene, combat, role).outcomes(MOST_ANSWERS_SHOWN + 1).length > MOST_ANSWERS_SHOWN,
    }),
};
