/** Holding and retreating (R2 to R6, Q5, Q6). */

import { distinct } from '../../../base/collections.ts';
import type { Phrase } from '../../../base/phrase.ts';
import { without } from '../counters.ts';
import { Draft } from '../draft.ts';
import { isFriendly, trenchOf } from '../ground.ts';
import { type Choice, type OrderOf, ordersOf } from '../orders/order.ts';
import { countersOf, fighterNamed, fightersNamed } from '../orders/picking.ts';
import type { Combat, Fighter, Scene } from '../position.ts';
import { forceName, object, placeName, say } from '../speech.ts';
import { takeStep } from './casualties.ts';
import { type Decision, explain, type Misfit, report } from './decision.ts';
import { actionOf, forceOf, isDeclared, sideIn } from './engagement.ts';
import { inLossOrder, stepOf } from './payment.ts';
import { inMarchOrder, nearestPath, type Path, retreatPaths } from './retreat-paths.ts';

/** How one unit's retreat went. */
interface Flight {
  readonly fighter: Fighter;
  readonly order?: OrderOf<'retreat'>;
  readonly options: readonly Path[];
  readonly path: Path;
}

/** R2: the units whose extra step would let the defenders stay, in the default order. */
export function holders(scene: Scene, combat: Combat): Fighter[] {
  const { game } = scene;
  const { fighters, reserve } = forceOf(scene, combat, 'defend');
  const isEntrenched = trenchOf(scene, sideIn(scene, 'defend'), combat.space) > 0 && !isDeclared(combat, 'no trench');
  const isGoodGround = isEntrenched || game.tables.terrain[game.space(combat.space).terrain].hold;
  if (!isGoodGround || combat.defend.effects.includes('withdraw')) return [];
  return inLossOrder(game, fighters).filter((each) => fighters.length > 1 || stepOf(game, each, reserve).after);
}

function hold(draft: Draft, combat: Combat, order?: OrderOf<'hold'>): Misfit[] {
  const able = holders(draft, combat);
  const [wish] = order?.units ?? [];
  const named = wish && fighterNamed(draft.game, wish, able);
  const step = stepOf(draft.game, named ?? (able[0] as Fighter), forceOf(draft, combat, 'defend').reserve);
  takeStep(draft, combat, 'defend', step, 'hold');
  combat.retreat = 0;
  const objection = object('R2', 'bad-holder', { force: forceName(countersOf(able)) });
  return order && wish && !named ? [{ order, objection }] : [];
}

/** Q6: the named units first, each with its order; the rest follow the order that names none. */
function marchingOrders(
  scene: Scene,
  combat: Combat,
  orders: readonly OrderOf<'retreat'>[],
): Omit<Flight, 'options' | 'path'>[] {
  let waiting = inMarchOrder(scene.game, combat.defend.fighters);
  const named = orders.flatMap((order) => {
    const fighters = fightersNamed(scene.game, order.units, waiting);
    waiting = without(waiting, fighters);
    return fighters.map((fighter) => ({ fighter, order }));
  });
  const general = orders.findLast((order) => order.units.length === 0);
  return [...named, ...waiting.map((fighter) => ({ fighter, order: general }))];
}

function flee(draft: Draft, combat: Combat, orders: readonly OrderOf<'retreat'>[]): Flight[] {
  return marchingOrders(draft, combat, orders).map(({ fighter, order }) => {
    const options = retreatPaths(draft, combat, fighter.counter);
    const path = nearestPath(options, order?.path ?? []);
    if (combat.retreat === 2) combat.trail = distinct([...combat.trail, ...path.slice(0, 1)]);
    if (path.length === combat.retreat) fallBack(draft, combat, fighter, path);
    else perish(draft, combat, fighter);
    return { fighter, order, options, path };
  });
}

/** R5. */
function fallBack(draft: Draft, combat: Combat, fighter: Fighter, path: Path): void {
  const side = sideIn(draft, 'defend');
  const { counter } = fighter;
  const [first, end = first] = path as [string, string?];
  const { retreated } = actionOf(draft);
  draft.tell({
    kind: 'went',
    side,
    how: 'retreat',
    units: [counter],
    path: [combat.space, ...path],
    during: combat.space,
  });
  if (first !== end && !isFriendly(draft, side, first)) explain(draft, combat, 'crossed-only', [counter], first);
  draft.lift(counter, combat.space);
  draft.enter(counter, end);
  combat.defend.fighters = without(combat.defend.fighters, [fighter]);
  retreated[end] = [...(retreated[end] ?? []), counter];
}

/** R6. */
function perish(draft: Draft, combat: Combat, fighter: Fighter): void {
  takeStep(draft, combat, 'defend', { before: fighter }, 'trapped');
  const army = fighter.replaces;
  if (!army || !draft.position[sideIn(draft, 'defend')].eliminated.includes(army)) return;
  draft.exhume(army, 'eliminated');
  draft.bury(army, 'removed');
  explain(draft, combat, 'army-follows-corps', [army]);
}

/** How the default retreat would go. */
function rehearse(scene: Scene, combat: Combat): Flight[] {
  return flee(new Draft(scene), structuredClone(combat), []);
}

export function wouldLoseUnit(scene: Scene, combat: Combat): boolean {
  return rehearse(scene, combat).some(({ path }) => path.length < combat.retreat);
}

/** Paths that begin alike are listed together. */
function routesOf(paths: readonly Path[]): Phrase[] {
  return distinct(paths.map(([first]) => first as string)).map((first) => {
    const ends = paths.filter((path) => path[0] === first).flatMap((path) => path.slice(1));
    return say('offer-path', { first: placeName(first), ends: ends.map(placeName) });
  });
}

function answers(scene: Scene, combat: Combat): Phrase[] {
  const counters = distinct(countersOf(inMarchOrder(scene.game, combat.defend.fighters)));
  const byRoutes = new Map<string, { paths: Path[]; units: string[] }>();
  for (const counter of counters) {
    const paths = retreatPaths(scene, combat, counter).filter((path) => path.length === combat.retreat);
    const key = String(paths);
    byRoutes.set(key, { paths, units: [...(byRoutes.get(key)?.units ?? []), counter] });
  }
  return [...byRoutes.values()].map(({ paths, units }) =>
    say('offer-routes', { force: forceName(units), routes: routesOf(paths), example: paths[0] ?? [] }),
  );
}

function decideRetreat(draft: Draft, combat: Combat, orders: readonly Choice[]): Misfit[] {
  if (combat.retreat === 0) return [];
  const mayHold = holders(draft, combat).length > 0;
  const last = orders.at(-1);
  if (mayHold && last?.verb === 'hold') return hold(draft, combat, last);
  if (mayHold && !last && wouldLoseUnit(draft, combat)) return hold(draft, combat);

  const retreats = ordersOf(orders, 'retreat');
  const lawful = retreats.length > 0 ? answers(draft, combat) : [];
  const flights = flee(draft, combat, retreats);
  const unfollowed = retreats.filter((order) => !wasFollowed(order, flights));
  return [
    ...ordersOf(mayHold ? [] : orders, 'hold').map((order) => ({ order, objection: object('R2', 'cannot-hold') })),
    ...unfollowed.map((order) => ({ order, objection: object('R4', 'bad-retreat', { answers: lawful }) })),
  ];
}

/** By all the units that it names, or by some unit if it names none. */
function wasFollowed(order: OrderOf<'retreat'>, flights: readonly Flight[]): boolean {
  const own = flights.filter((flight) => flight.order === order);
  const followers = own.filter(({ path }) => {
    const isOnRoute = path.every((space, index) => space === (order.path[index] ?? space));
    return order.path.length === 0 || (path.length > 0 && isOnRoute);
  });
  if (order.units.length > 0) return followers.length === order.units.length;
  return own.length === 0 || followers.length > 0;
}

/** Q2: a unit has two ways to go, or unlike units compete for the same room. */
function hasChoiceOfRoutes(scene: Scene, combat: Combat): boolean {
  const flights = rehearse(scene, combat);
  const isAlike = distinct(flights.map(({ fighter }) => `${fighter.counter} ${fighter.replaces}`)).length === 1;
  return flights.some(({ fighter, options }) => {
    const ifFirst = retreatPaths(scene, combat, fighter.counter);
    return options.length > 1 || (!isAlike && String(ifFirst) !== String(options));
  });
}

export const RETREAT: Decision = {
  fits(scene, combat, _role, order) {
    if (order.verb === 'hold') return holders(scene, combat).length > 0;
    if (order.verb !== 'retreat') return false;
    return order.units.length === 0 || fightersNamed(scene.game, order.units, combat.defend.fighters).length > 0;
  },
  isOpen: (scene, combat) =>
    combat.retreat > 0 && (holders(scene, combat).length > 0 || hasChoiceOfRoutes(scene, combat)),
  decide: (draft, combat, _role, orders) => decideRetreat(draft, combat, orders),
  question: (scene, combat) =>
    say('ask-retreat', {
      place: placeName(combat.space),
      spaces: combat.retreat,
      answers: answers(scene, combat),
      holders: distinct(countersOf(holders(scene, combat))).join(', '),
    }),
};

/** R1 and R7: sets how far the defenders must go. `margin` is by how much the attacker won. */
export function orderRetreat(draft: Draft, combat: Combat, margin: number, hasFullAttacker: boolean): void {
  const isWithdrawal = combat.defend.effects.includes('withdraw');
  if (combat.defend.fighters.length === 0 || (margin <= 0 && !isWithdrawal)) return;
  if (!isWithdrawal && !hasFullAttacker) explain(draft, combat, 'no-full-attacker');
  else if (!isWithdrawal && isDeclared(combat, 'no retreat')) explain(draft, combat, 'no-retreat');
  else {
    combat.retreat = isWithdrawal ? 1 : Math.min(2, margin);
    report(draft, combat, { kind: 'must-retreat', spaces: combat.retreat, isWithdrawal });
  }
}
