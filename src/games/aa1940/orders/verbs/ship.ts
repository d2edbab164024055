import {
  distinct,
  endOf,
  enforce,
  groupBy,
  lineOf,
  type Offer,
  phrase,
  pickCounts,
  pickOne,
  placeName,
  type Route,
  refuse,
} from '../../../../kit/index.ts';
import {
  itemOf,
  type Out,
  type Party,
  pickTravel,
  placeChoice,
  readShipment,
  SHIP_WORDS,
  type Shipment,
  shipmentArrows,
  writeLink,
  writePlaceAfter,
  writeShipment,
} from '../../../axis-allies/index.ts';
import { TACTICS } from '../../rules/order.ts';
import { ofType, type Piece, troopsOf } from '../../rules/piece.ts';
import { allCrossings, barToCrossing, callingAt, emptyTransports, quayOn } from '../../rules/plan/crossings.ts';
import type { Plan } from '../../rules/plan/plan.ts';
import { draw } from '../../rules/plan/stock.ts';
import { checkBeach, checkQuay, disembark, drawPassengers, embark, stowage } from '../../rules/plan/transports.ts';
import { readUnits, restateTravel } from '../parts.ts';
import { shippersIn } from '../reach.ts';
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
    const parties = plan ? shippersIn(plan, place) : [];
    if (!plan || parties.every(({ ways }) => ways.length === 0)) return [];
    const own = {
      title: phrase('axis-allies.tap-ship'),
      parts: [out.verb, ...pickTravel(out, place, parties)],
      opens: plan.board.isCombatStep,
      opensVerbs: TACTICS,
    };
    return [own, offerSharing(plan, place, parties, out)];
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
  const routes = callingAt(plan, allCrossings(plan), sources)
    .filter(({ transports }) => transports >= needed)
    .map(({ route }) => route)
    .filter(delivers);
  const [best, ...others] = routes.filter((route) => !barToCrossing(plan, route));
  if (!best && routes[0]) enforce(barToCrossing(plan, routes[0]));
  if (!best) refuse('aa1940.no-crossing', { from: sources.map(placeName), to: placeName(to), needed }, 'M11');
  const isPeaceful = (route: Route): boolean => !board.isHostile(endOf(route));
  const rival = others.find((route) => route.length === best.length || (isPeaceful(route) && !isPeaceful(best)));
  if (rival) refuse('aa1940.two-crossings', { one: best.map(placeName), other: rival.map(placeName) }, 'M11');
  return best;
}

/** Troops from here share their transports with those of a second territory. */
function offerSharing(plan: Plan, place: string, parties: readonly Party[], out: Out): Offer {
  const zones = parties.flatMap(({ ways }) => ways.flatMap(({ via = [] }) => via));
  const quays = distinct(distinct(zones).flatMap((zone) => plan.world.territoriesBy(zone))).filter(
    (id) => id !== place,
  );
  const others = quays.map((id) => ({
    ...placeChoice(id, ''),
    next: pickTravel(out, id, shippersIn(plan, id, [place])),
  }));
  const units = pickCounts(
    phrase('kit.pick-units'),
    parties.map((party) => itemOf(out, party, party.count)),
  );
  const from = lineOf([writePlaceAfter(out, 'from', place), writeLink(out, 'and')]);
  return {
    title: phrase('aa1940.tap-share-ship'),
    parts: [out.verb, units, from, pickOne(phrase('aa1940.pick-source'), others)],
  };
}
