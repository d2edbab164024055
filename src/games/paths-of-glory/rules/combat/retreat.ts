/** Whether beaten defenders hold or retreat (R1, R2, R7, Q5). */

import { distinct, phrase, placeName, type Route, refusal } from '../../../../kit/index.ts';
import { type Combat, countersOf, type Fighter } from '../../position/action.ts';
import type { Situation } from '../../position/situation.ts';
import { forceName } from '../../world/phrases.ts';
import { isReduced } from '../../world/pieces.ts';
import type { Draft } from '../draft.ts';
import { firingOf, hasEffect, trenchThatCounts } from '../fire/fire.ts';
import { inLossOrder, stepOf } from '../fire/payment.ts';
import type { Choice, Ordered } from '../order.ts';
import { fighterNamed, fightersNamed } from '../stock.ts';
import { takeStep } from './casualties.ts';
import { defaultFlights, retreatBy, waysOut } from './flight.ts';
import type { Misfit, Question } from './question.ts';
import { retreatPaths } from './retreat-paths.ts';

/** R2: the units whose extra step would let the defenders stay, in the default order. */
export function holders(situation: Situation, combat: Combat): Fighter[] {
  const { world } = situation;
  const { fighters, reserve } = firingOf(situation, combat, 'defend');
  const isEntrenched = trenchThatCounts(combat, situation.trenchOf(situation.enemy, combat.space)) > 0;
  const isGoodGround = isEntrenched || world.groundOf(combat.space).hold;
  if (!isGoodGround || combat.defend.effects.includes('withdraw')) return [];
  return inLossOrder(world, fighters).filter((each) => fighters.length > 1 || stepOf(world, each, reserve).after);
}

/** Z61. */
export function holdsFree({ defend: { effects } }: Combat): boolean {
  return effects.includes('free hold') && !effects.includes('withdraw');
}

export function mayHold(situation: Situation, combat: Combat): boolean {
  return holdsFree(combat) || holders(situation, combat).length > 0;
}

function hold(draft: Draft, combat: Combat, order?: Ordered<'hold'>): Misfit[] {
  combat.retreat = 0;
  if (holdsFree(combat)) {
    draft.explain('free-hold');
    return [];
  }
  const able = holders(draft, combat);
  const [wish] = order?.units ?? [];
  const named = wish && fighterNamed(draft.world, wish, able);
  const step = stepOf(draft.world, named ?? (able[0] as Fighter), firingOf(draft, combat, 'defend').reserve);
  takeStep(draft, combat, 'defend', step, 'hold');
  if (!order || !wish || named) return [];
  return [{ order, ...refusal('paths-of-glory.bad-holder', { force: forceName(countersOf(able)) }, 'R2') }];
}

/** Q5. */
function holdsByDefault(situation: Situation, combat: Combat): boolean {
  return holdsFree(combat) || defaultFlights(situation).some(({ path }) => path.length < combat.retreat);
}

function decideRetreat(draft: Draft, combat: Combat, orders: readonly Choice[]): Misfit[] {
  if (combat.retreat === 0) return [];
  const canHold = mayHold(draft, combat);
  const last = orders.at(-1);
  if (canHold && last?.verb === 'hold') return hold(draft, combat, last);
  if (canHold && !last && holdsByDefault(draft, combat)) return hold(draft, combat);

  const barredHolds = canHold ? [] : orders.filter((order) => order.verb === 'hold');
  return [
    ...barredHolds.map((order) => ({ order, ...refusal('paths-of-glory.cannot-hold', {}, 'R2') })),
    ...retreatBy(draft, combat, combat.defend.fighters, orders),
  ];
}

/** Q2: a unit has two ways to go, or unlike units compete for the same room. Where to be destroyed is no choice. */
function hasChoiceOfRoutes(situation: Situation, combat: Combat): boolean {
  const whole = (paths: readonly Route[]): Route[] => paths.filter((path) => path.length === combat.retreat);
  const flights = defaultFlights(situation);
  const isAlike = distinct(flights.map(({ fighter }) => `${fighter.counter} ${fighter.replaces}`)).length === 1;
  return flights.some(({ fighter, options }) => {
    const ifFirst = retreatPaths(situation, combat, fighter.counter);
    return whole(options).length > 1 || (!isAlike && String(whole(ifFirst)) !== String(whole(options)));
  });
}

export const RETREAT: Question = {
  fits(situation, combat, _role, order) {
    if (order.verb === 'hold') return mayHold(situation, combat);
    if (order.verb !== 'retreat') return false;
    return order.units.length === 0 || fightersNamed(situation.world, order.units, combat.defend.fighters).length > 0;
  },
  isOpen: (situation, combat) =>
    combat.retreat > 0 && (mayHold(situation, combat) || hasChoiceOfRoutes(situation, combat)),
  decide: decideRetreat,
  wording(situation, combat) {
    const answers = waysOut(situation, combat, combat.defend.fighters);
    const values = { place: placeName(combat.space), spaces: combat.retreat, answers };
    if (holdsFree(combat)) return phrase('paths-of-glory-combat.ask-free-hold', values);
    const able = distinct(countersOf(holders(situation, combat)));
    return phrase('paths-of-glory.ask-retreat', { ...values, holders: able.join(', ') });
  },
  fallback: (combat) => (holdsFree(combat) ? phrase('paths-of-glory-combat.default-free-hold') : undefined),
};

/** R1 and R7: sets how far the defenders must go. `margin` is by how much the attacker won. */
export function orderRetreat(draft: Draft, combat: Combat, margin: number): void {
  const hasFullAttacker = combat.attack.fighters.some(({ counter }) => !isReduced(counter));
  const isWithdrawal = combat.defend.effects.includes('withdraw');
  if (combat.defend.fighters.length === 0 || (margin <= 0 && !isWithdrawal)) return;
  if (!isWithdrawal && !hasFullAttacker) draft.explain('no-full-attacker');
  else if (!isWithdrawal && hasEffect(combat, 'no retreat')) draft.explain('no-retreat');
  else {
    combat.retreat = isWithdrawal ? 1 : Math.min(2, margin);
    draft.report({ kind: 'must-retreat', spaces: combat.retreat, isWithdrawal });
  }
}
