/** Carrying out a retreat (R5, R6, Q6), whether the units were beaten or evade. */

import { distinct, groupBy, type Phrase, phrase, placeName, type Route, refusal } from '../../../../kit/index.ts';
import { type Combat, countersOf, type Fighter } from '../../position/action.ts';
import type { Situation } from '../../position/situation.ts';
import { forceName } from '../../world/phrases.ts';
import { type Counter, without } from '../../world/pieces.ts';
import { Draft } from '../draft.ts';
import type { Choice, Ordered } from '../order.ts';
import { quotaOfMarch, useQuota } from '../quotas.ts';
import { fightersNamed } from '../stock.ts';
import { takeStep } from './casualties.ts';
import type { Misfit } from './question.ts';
import { inMarchOrder, nearestPath, retreatPaths } from './retreat-paths.ts';

/** How one unit's retreat went. */
export interface Flight {
  readonly fighter: Fighter;
  readonly order?: Ordered<'retreat'>;
  readonly options: readonly Route[];
  readonly path: Route;
}

/** Q6: the named units go first, each with its order; the rest follow the order that names none. */
function flee(
  draft: Draft,
  combat: Combat,
  fleeing: readonly Fighter[],
  orders: readonly Ordered<'retreat'>[],
): Flight[] {
  let waiting = inMarchOrder(draft.world, fleeing);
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
  useQuota(draft, quotaOfMarch([during, ...path]));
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

/** How all the defenders would go, with no orders. */
export function defaultFlights(situation: Situation): Flight[] {
  const draft = new Draft(situation);
  return flee(draft, draft.combat, draft.combat.defend.fighters, []);
}

/** Paths that begin alike are listed together. */
function routesOf(paths: readonly Route[]): Phrase[] {
  return [...groupBy(paths, ([first]) => first as string)].map(([first, alike]) => {
    const ends = alike.flatMap((path) => path.slice(1)).map(placeName);
    return phrase('paths-of-glory.offer-path', { first: placeName(first), ends });
  });
}

/** The lawful ways, in words. Units that have the same paths are listed together. */
export function waysOut(situation: Situation, combat: Combat, fleeing: readonly Fighter[]): Phrase[] {
  const pathsOf = (counter: Counter): Route[] =>
    retreatPaths(situation, combat, counter).filter((path) => path.length === combat.retreat);
  const counters = distinct(countersOf(inMarchOrder(situation.world, fleeing)));
  return [...groupBy(counters, (counter) => String(pathsOf(counter))).values()].map((units) => {
    const paths = pathsOf(units[0]);
    const [example = []] = paths;
    return phrase('paths-of-glory.offer-routes', { force: forceName(units), routes: routesOf(paths), example });
  });
}

/** Takes these units back, and gives the `retreat` orders that could not be followed. */
export function retreatBy(
  draft: Draft,
  combat: Combat,
  fleeing: readonly Fighter[],
  orders: readonly Choice[],
): Misfit[] {
  const retreats = orders.filter((order) => order.verb === 'retreat');
  const answers = retreats.length > 0 ? waysOut(draft, combat, fleeing) : [];
  const flights = flee(draft, combat, fleeing, retreats);
  const unfollowed = retreats.filter((order) => !wasFollowed(order, flights));
  return unfollowed.map((order) => ({ order, ...refusal('paths-of-glory.bad-retreat', { answers }, 'R4') }));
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
