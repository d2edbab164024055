/** Holding and retreating (R2 to R6, Q5, Q6). */

import { distinct, groupBy, type Phrase, phrase, placeName, type Route, refusal } from '../../../../kit/index.ts';
import { type Combat, countersOf, type Fighter } from '../../position/position.ts';
import type { Situation } from '../../position/situation.ts';
import { forceName } from '../../world/phrases.ts';
import { type Counter, isReduced, without } from '../../world/pieces.ts';
import { Draft } from '../draft.ts';
import { firingOf, isDeclared } from '../fire/fire.ts';
import { inLossOrder, stepOf } from '../fire/payment.ts';
import type { Choice, Ordered } from '../order.ts';
import { fighterNamed, fightersNamed } from '../stock.ts';
import { takeStep } from './casualties.ts';
import type { Misfit, Question } from './question.ts';
import { inMarchOrder, nearestPath, retreatPaths } from './retreat-paths.ts';

/** How one unit's retreat went. */
interface Flight {
  readonly fighter: Fighter;
  readonly order?: Ordered<'retreat'>;
  readonly options: readonly Route[];
  readonly path: Route;
}

/** R2: the units whose extra step would let the defenders stay, in the default order. */
export function holders(situation: Situation, combat: Combat): Fighter[] {
  const { world } = situation;
  const { fighters, reserve } = firingOf(situation, combat, 'defend');
  const isEntrenched = situation.trenchOf(situation.enemy, combat.space) > 0 && !isDeclared(combat, 'no trench');
  const isGoodGround = isEntrenched || world.groundOf(combat.space).hold;
  if (!isGoodGround || combat.defend.effects.includes('withdraw')) return [];
  return inLossOrder(world, fighters).filter((each) => fighters.length > 1 || stepOf(world, each, reserve).after);
}

function hold(draft: Draft, combat: Combat, order?: Ordered<'hold'>): Misfit[] {
  const able = holders(draft, combat);
  const [wish] = order?.units ?? [];
  const named = wish && fighterNamed(draft.world, wish, able);
  const step = stepOf(draft.world, named ?? (able[0] as Fighter), firingOf(draft, combat, 'defend').reserve);
  takeStep(draft, combat, 'defend', step, 'hold');
  combat.retreat = 0;
  if (!order || !wish || named) return [];
  return [{ order, ...refusal('paths-of-glory.bad-holder', { force: forceName(countersOf(able)) }, 'R2') }];
}

/** Q6: the named units go first, each with its order; the rest follow the order that names none. */
function flee(draft: Draft, combat: Combat, orders: readonly Ordered<'retreat'>[]): Flight[] {
  let waiting = inMarchOrder(draft.world, combat.defend.fighters);
  const named = orders.flatMap((order) => {
    const fighters = fightersNamed(draft.world, order.units, waiting);
    waiting = without(waiting, fighters);
    return fighters.map((fighter) => ({ fighter, order }));
  });
  const general = orders.findLast((order) => order.units.length === 0);
  return [...named, ...waiting.map((fighter) => ({ fighter, order: general }))].map(({ fighter, order }) => {
    const options = retreatPaths(draft, combat, fighter.counter);
    const path = nearestPath(options, order?.path ?? []);
    if (combat.retreat === 2) combat.trail = distinct([...combat.trail, ...path.slice(0, 1)]);
    if (path.length === combat.retreat) fallBack(draft, combat, fighter, path);
    else perish(draft, combat, fighter);
    return { fighter, order, options, path };
  });
}

/** R5. */
function fallBack(draft: Draft, combat: Combat, fighter: Fighter, path: Route): void {
  const side = draft.enemy;
  const { counter } = fighter;
  const [first, end = first] = path as [string, string?];
  const during = combat.space;
  draft.tell({ kind: 'went', side, how: 'retreat', units: [counter], path: [during, ...path], during });
  if (first !== end && !draft.isFriendly(side, first)) draft.explain('crossed-only', [counter], first);
  draft.lift(counter, combat.space);
  draft.enter(counter, end);
  combat.defend.fighters = without(combat.defend.fighters, [fighter]);
  draft.mark('retreated', end, [counter]);
}

/** R6. */
function perish(draft: Draft, combat: Combat, fighter: Fighter): void {
  takeStep(draft, combat, 'defend', { before: fighter }, 'trapped');
  const army = fighter.replaces;
  if (!army || !draft.position[draft.enemy].eliminated.includes(army)) return;
  draft.exhume(army, 'eliminated');
  draft.bury(army, 'removed');
  draft.explain('army-follows-corps', [army]);
}

function defaultFlights(situation: Situation): Flight[] {
  const draft = new Draft(situation);
  return flee(draft, draft.combat, []);
}

/** Paths that begin alike are listed together. */
function routesOf(paths: readonly Route[]): Phrase[] {
  return [...groupBy(paths, ([first]) => first as string)].map(([first, alike]) => {
    const ends = alike.flatMap((path) => path.slice(1)).map(placeName);
    return phrase('paths-of-glory.offer-path', { first: placeName(first), ends });
  });
}

/** Units that have the same paths are listed together. */
function answers(situation: Situation, combat: Combat): Phrase[] {
  const pathsOf = (counter: Counter): Route[] =>
    retreatPaths(situation, combat, counter).filter((path) => path.length === combat.retreat);
  const counters = distinct(countersOf(inMarchOrder(situation.world, combat.defend.fighters)));
  return [...groupBy(counters, (counter) => String(pathsOf(counter))).values()].map((units) => {
    const paths = pathsOf(units[0]);
    const [example = []] = paths;
    return phrase('paths-of-glory.offer-routes', { force: forceName(units), routes: routesOf(paths), example });
  });
}

function decideRetreat(draft: Draft, combat: Combat, orders: readonly Choice[]): Misfit[] {
  if (combat.retreat === 0) return [];
  const mayHold = holders(draft, combat).length > 0;
  const last = orders.at(-1);
  if (mayHold && last?.verb === 'hold') return hold(draft, combat, last);
  if (mayHold && !last && defaultFlights(draft).some(({ path }) => path.length < combat.retreat))
    return hold(draft, combat);

  const retreats = orders.filter((order) => order.verb === 'retreat');
  const lawful = retreats.length > 0 ? answers(draft, combat) : [];
  const flights = flee(draft, combat, retreats);
  const unfollowed = retreats.filter((order) => !wasFollowed(order, flights));
  const barredHolds = mayHold ? [] : orders.filter((order) => order.verb === 'hold');
  return [
    ...barredHolds.map((order) => ({ order, ...refusal('paths-of-glory.cannot-hold', {}, 'R2') })),
    ...unfollowed.map((order) => ({ order, ...refusal('paths-of-glory.bad-retreat', { answers: lawful }, 'R4') })),
  ];
}

/** By all the units that it names, or by some unit if it names none. */
function wasFollowed(order: Ordered<'retreat'>, flights: readonly Flight[]): boolean {
  const own = flights.filter((flight) => flight.order === order);
  const followers = own.filter(({ path }) => {
    const isOnRoute = path.every((space, index) => space === (order.path[index] ?? space));
    return order.path.length === 0 || (path.length > 0 && isOnRoute);
  });
  if (order.units.length > 0) return followers.length === order.units.length;
  return own.length === 0 || followers.length > 0;
}

/** Q2: a unit has two ways to go, or unlike units compete for the same room. */
function hasChoiceOfRoutes(situation: Situation, combat: Combat): boolean {
  const flights = defaultFlights(situation);
  const isAlike = distinct(flights.map(({ fighter }) => `${fighter.counter} ${fighter.replaces}`)).length === 1;
  return flights.some(({ fighter, options }) => {
    const ifFirst = retreatPaths(situation, combat, fighter.counter);
    return options.length > 1 || (!isAlike && String(ifFirst) !== String(options));
  });
}

export const RETREAT: Question = {
  fits(situation, combat, _role, order) {
    if (order.verb === 'hold') return holders(situation, combat).length > 0;
    if (order.verb !== 'retreat') return false;
    return order.units.length === 0 || fightersNamed(situation.world, order.units, combat.defend.fighters).length > 0;
  },
  isOpen: (situation, combat) =>
    combat.retreat > 0 && (holders(situation, combat).length > 0 || hasChoiceOfRoutes(situation, combat)),
  decide: decideRetreat,
  wording: (situation, combat) =>
    phrase('paths-of-glory.ask-retreat', {
      place: placeName(combat.space),
      spaces: combat.retreat,
      answers: answers(situation, combat),
      holders: distinct(countersOf(holders(situation, combat))).join(', '),
    }),
};

/** R1 and R7: sets how far the defenders must go. `margin` is by how much the attacker won. */
export function orderRetreat(draft: Draft, combat: Combat, margin: number): void {
  const hasFullAttacker = combat.attack.fighters.some(({ counter }) => !isReduced(counter));
  const isWithdrawal = combat.defend.effects.includes('withdraw');
  if (combat.defend.fighters.length === 0 || (margin <= 0 && !isWithdrawal)) return;
  if (!isWithdrawal && !hasFullAttacker) draft.explain('no-full-attacker');
  else if (!isWithdrawal && isDeclared(combat, 'no retreat')) draft.explain('no-retreat');
  else {
    combat.retreat = isWithdrawal ? 1 : Math.min(2, margin);
    draft.report({ kind: 'must-retreat', spaces: combat.retreat, isWithdrawal });
  }
}
