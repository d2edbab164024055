/** Losses on the map (L1 to L7, F4). */

import { once, type Phrase, phrase, placeName, refusal, type Value } from '../../../../kit/index.ts';
import { type Combat, countersOf, type Fighter, type Role, type Step } from '../../position/action.ts';
import type { Situation } from '../../position/situation.ts';
import { forceName } from '../../world/phrases.ts';
import { unitId, without } from '../../world/pieces.ts';
import type { World } from '../../world/world.ts';
import type { Draft } from '../draft.ts';
import type { Doom, StepCause } from '../events.ts';
import { firingOf, inLine, opposite } from '../fire/fire.ts';
import {
  afterStep,
  corpsFor,
  firstToPay,
  isArmyLostOutright,
  isFatal,
  Reckoning,
  type Settlement,
} from '../fire/payment.ts';
import { type Choice, counterOf, hasVerb, type UnitRef } from '../order.ts';
import type { Misfit, Question } from './question.ts';
import { forceOrByPlace } from './question.ts';

const MOST_ANSWERS_SHOWN = 12;

/** L6, L7 and R6: why a destroyed unit can never be rebuilt, if it can't. */
function doomOf(world: World, { before, after }: Step, cause: StepCause): Doom | undefined {
  if (world.unit(before.counter).irreplaceable) return 'irreplaceable';
  if (!world.isArmy(before.counter)) return undefined;
  if (cause === 'trapped') return 'trapped';
  if (before.unsupplied) return 'unsupplied';
  return after || cause === 'retreated' ? undefined : 'no-corps';
}

export function takeStep(draft: Draft, combat: Combat, role: Role, step: Step, cause: StepCause): void {
  const { before, after } = step;
  const doom = isFatal(step) ? doomOf(draft.world, step, cause) : undefined;
  combat[role].fighters = [...afterStep(firingOf(draft, combat, role), step).fighters];
  draft.lift(before.counter, before.space);
  if (after) draft.put(after.counter, after.space);
  if (after && isFatal(step)) draft.lift(after.counter, 'reserve');
  if (isFatal(step)) draft.bury(before.counter, doom ? 'removed' : 'eliminated');
  draft.report({ kind: 'step', side: draft.sideIn(role), step, cause, ...(doom && { doom }) });
}

/** R7. */
export function giveStepBack(draft: Draft, combat: Combat, step: Step): void {
  const { before, after } = step;
  const { fighters } = combat.defend;
  const current = fighters.find((each) => each.counter === after?.counter && each.replaces === after.replaces);
  combat.defend.fighters = [...without(fighters, current ? [current] : []), before];
  if (after) draft.lift(after.counter, after.space);
  if (after && isFatal(step)) draft.put(after.counter, 'reserve');
  if (isFatal(step)) draft.exhume(before.counter, doomOf(draft.world, step, 'fire') ? 'removed' : 'eliminated');
  draft.put(before.counter, before.space);
  draft.followArabs();
  draft.report({ kind: 'refunded', step });
}

function lossNumberOn(combat: Combat, role: Role): number {
  return combat[opposite(role)].shot?.loss ?? 0;
}

function reckon(situation: Situation, combat: Combat, role: Role): Reckoning {
  return new Reckoning(situation.world, firingOf(situation, combat, role), role, lossNumberOn(combat, role));
}

/** Whether a name means a unit in the combat, or a corps that may replace one. */
export function isAtStake(world: World, fighters: readonly Fighter[], { unit }: UnitRef): boolean {
  return fighters.some(({ counter }) => unitId(counter) === unit || corpsFor(world, counter).includes(unit));
}

function explainPayment(draft: Draft, combat: Combat, role: Role, { steps, unpaid }: Settlement): void {
  const { fighters } = combat[role];
  const first = firstToPay(draft.world, fighters, lossNumberOn(combat, role));
  if (steps[0] && first.length > 0) {
    if (role === 'attack') draft.explain('first-loss', [steps[0].before.counter]);
    else draft.explain('no-defender-priority', countersOf(first));
  }
  const outright = steps.find((step) => isArmyLostOutright(draft.world, step));
  if (outright && unpaid > 0 && fighters.length > 1) draft.explain('no-corps-first', [outright.before.counter]);
}

function payLosses(draft: Draft, combat: Combat, orders: readonly Choice[], role: Role): Misfit[] {
  const { world } = draft;
  const lossNumber = lossNumberOn(combat, role);
  const retreated = lossNumber > 0 ? combat[role].fighters.filter((fighter) => fighter.retreated) : [];
  for (const before of retreated) takeStep(draft, combat, role, { before }, 'retreated');

  const lists = orders.filter((order) => hasVerb(order, 'losses'));
  const wishes = lists.flatMap((order) => order.units);
  const payment = reckon(draft, combat, role).pay(wishes);
  const absent = wishes.filter((wish) => !isAtStake(world, combat[role].fighters, wish));
  const lawful = once(() => answers(draft, combat, role));
  const misfits = lists.flatMap((order) => {
    const wish = order.units.find((each) => absent.includes(each) || payment.passedOver.includes(each));
    if (!wish) return [];
    const values = { unit: forceName([counterOf(wish)]), lossNumber, answers: lawful() };
    return [{ order, ...refusal('paths-of-glory.bad-losses', values, 'L1') }];
  });

  explainPayment(draft, combat, role, payment);
  for (const step of payment.steps) takeStep(draft, combat, role, step, 'fire');
  if (payment.refund) combat.refund = payment.refund;
  settleUnpaid(draft, combat, role, payment.unpaid);
  return misfits;
}

/** F4: what the units can't pay falls on their fort. */
function settleUnpaid(draft: Draft, combat: Combat, role: Role, unpaid: number): void {
  const side = draft.sideIn(role);
  const fort = role === 'defend' ? draft.fortOf(side, combat.space) : 0;
  const isFort = combat[role].fighters.length === 0;
  if (fort > 0 && isFort && unpaid >= fort) draft.destroyFort(combat.space, combat.space);
  else if (unpaid > 0 && (!isFort || fort > 0)) draft.report({ kind: 'unpaid', side, points: unpaid, isFort });
}

/** The units that take a step, in each lawful payment. */
export function lawfulLosses(situation: Situation, combat: Combat, role: Role): Fighter[][] {
  const payments = reckon(situation, combat, role).outcomes(MOST_ANSWERS_SHOWN);
  return payments.map(({ steps }) => steps.map(({ before }) => before));
}

/** Each lawful payment, as the order that asks for it. */
function answers(situation: Situation, combat: Combat, role: Role): Phrase[] {
  const { fighters } = combat[role];
  const entry = ({ counter, space }: Fighter): Value => {
    if (situation.world.isArmy(counter)) return unitId(counter);
    const isSpread = fighters.some((other) => other.space !== space);
    return isSpread ? phrase('paths-of-glory.offer-from', { units: counter, space }) : counter;
  };
  return lawfulLosses(situation, combat, role).map((steps) =>
    phrase('paths-of-glory.offer-losses', { steps: steps.map(entry) }),
  );
}

export const LOSSES: Question = {
  fits: ({ world }, combat, role, order) =>
    order.verb === 'losses' && order.units.some((wish) => isAtStake(world, combat[role].fighters, wish)),
  isOpen: (situation, combat, role) => reckon(situation, combat, role).outcomes(2).length > 1,
  decide: payLosses,
  wording: (situation, combat, role) =>
    phrase('paths-of-glory.ask-losses', {
      place: placeName(combat.space),
      lossNumber: lossNumberOn(combat, role),
      force: forceOrByPlace(inLine(combat[role].fighters)),
      answers: answers(situation, combat, role),
      hasMore: reckon(situation, combat, role).outcomes(MOST_ANSWERS_SHOWN + 1).length > MOST_ANSWERS_SHOWN,
    }),
};
