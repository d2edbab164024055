import { endOf, groupBy, phrase, placeName, type Route, refuse } from '../../../../kit/index.ts';
import {
  pickTravel,
  readShipment,
  SHIP_WORDS,
  type Shipment,
  shipmentArrows,
  type Way,
  writeShipment,
} from '../../../axis-allies/index.ts';
import { ofType, type Piece, troopsOf } from '../../rules/piece.ts';
import { crossingsFrom, emptyTransports, quayOn } from '../../rules/plan/crossings.ts';
import type { Plan } from '../../rules/plan/plan.ts';
import { draw } from '../../rules/plan/stock.ts';
import {
  checkBeach,
  checkQuay,
  disembark,
  drawPassengers,
  embark,
  isBeach,
  stowage,
} from '../../rules/plan/transports.ts';
import { readUnits, restateTravel } from '../parts.ts';
import { passengersIn } from '../reach.ts';
import type { Verb } from '../vocabulary.ts';

/** Loading, sailing and unloading in one line (M11). */
export const ship: Verb<'ship'> = {
  words: SHIP_WORDS,
  help: phrase('aa1940.help-ship'),
  read: (line) => readShipment(line, () => readUnits(line)),
  write: writeShipment,
  restate: ({ pickups, to, route: via }) =>
    phrase('aa1940.order-ship', { way: pickups.map((pickup) => restateTravel({ ...pickup, to, via })) }),
  check(plan, order, line) {
    const { pickups, to } = order;
    const passengers: Piece[] = [];
    for (const { units, from } of pickups) passengers.push(...drawPassengers(plan, from, units, passengers));
    const route = order.route ?? onlyRoute(plan, order, transportsFor(passengers));
    const [first, last] = [route[0] as string, endOf(route)];
    if (plan.world.isSea(to) && to !== last) refuse('aa1940.ship-needs-route', {}, 'M11');
    const quayOf = (from: string): string => quayOn(plan, route, from) ?? first;
    for (const { from } of pickups) checkQuay(plan, from, quayOf(from));
    const transports = drawTransports(plan, route, passengers);
    const berths = stowage(passengers, transports, first);
    if (to !== last) checkBeach(plan, last, to, passengers);

    for (const [from, party] of groupBy([...berths], ([passenger]) => passenger.place)) {
      embark(plan, line, new Map(party), [from, quayOf(from)]);
    }
    if (route.length > 1) plan.send(line, route, transports);
    if (to !== last) disembark(plan, line, berths, [last, to]);
  },
  offerAt(place, { plan }, out) {
    const parties = plan ? passengersIn(plan, place, () => waysFrom(plan, place)) : [];
    return [
      { title: phrase('axis-allies.tap-ship'), parts: [out.verb, ...pickTravel(out, place, parties)], opens: true },
    ];
  },
  arrows: shipmentArrows,
};

function transportsFor(passengers: readonly Piece[]): number {
  const heavy = passengers.length - ofType(passengers, 'infantry').length;
  return Math.max(Math.ceil(passengers.length / 2), heavy);
}

function drawTransports(plan: Plan, route: Route, passengers: readonly Piece[]): Piece[] {
  const first = route[0] as string;
  const needed = transportsFor(passengers);
  const empty = emptyTransports(plan, first);
  if (empty.length < needed) {
    const values = { zone: placeName(first), force: troopsOf(passengers), needed, left: empty.length };
    refuse('aa1940.too-few-transports', values, 'M11');
  }
  return draw(plan, first, empty, [{ unit: 'transport', count: needed }], (transport) => {
    const way = plan.terrain.checked('transport', transport.range, route);
    if (!way.ok) return way.error;
    return transport.hasMoved && route.length > 1 ? plan.terrain.passageRefusal('transport', first) : undefined;
  });
}

/** The shortest, unless another is as short, or would spare it a sea battle. */
function onlyRoute(plan: Plan, { pickups, to }: Shipment, needed: number): Route {
  const { world, board } = plan;
  const sources = pickups.map(({ from }) => from);
  const delivers = (route: Route): boolean => (world.isSea(to) ? endOf(route) === to : world.touches(endOf(route), to));
  const [best, ...others] = crossingsFrom(plan, sources, needed)
    .map(({ route }) => route)
    .filter(delivers);
  if (!best) refuse('aa1940.no-crossing', { from: sources.map(placeName), to: placeName(to), needed }, 'M11');
  const isPeaceful = (route: Route): boolean => !board.isHostile(endOf(route));
  const rival = others.find((route) => route.length === best.length || (isPeaceful(route) && !isPeaceful(best)));
  if (rival) refuse('aa1940.two-crossings', { one: best.map(placeName), other: rival.map(placeName) }, 'M11');
  return best;
}

/** In a combat move, cargo can't stay aboard (M12). */
function waysFrom(plan: Plan, from: string): Way[] {
  return crossingsFrom(plan, [from]).flatMap(({ route, transports }) => {
    const last = endOf(route);
    const beaches = plan.world.territoriesBy(last).filter((id) => id !== from && isBeach(plan, last, id));
    const goals = plan.board.isCombatStep ? beaches : [...beaches, last];
    return goals.map((to) => ({ to, via: route, most: 2 * transports }));
  });
}
