import {
  distinct,
  endOf,
  enforce,
  groupBy,
  once,
  phrase,
  placeName,
  type Route,
  refuse,
} from '../../../../kit/index.ts';
import {
  pickTravel,
  readShipment,
  refuseAt,
  SHIP_WORDS,
  shipmentArrows,
  type Way,
  writeShipment,
} from '../../../axis-allies/index.ts';
import type { Ship } from '../../rules/order.ts';
import { leaveQuays, muster } from '../../rules/plan/boarding.ts';
import type { Plan } from '../../rules/plan/plan.ts';
import type { Transport } from '../../rules/plan/transport.ts';
import { readUnits, restatePickup } from '../parts.ts';
import { mayEnter, troopsIn } from '../reach.ts';
import type { Verb } from '../vocabulary.ts';

/** Loading, sailing and unloading in one line (section T). */
export const ship: Verb<'ship'> = {
  words: SHIP_WORDS,
  help: phrase('aa1914.help-ship'),
  read: (line) => readShipment(line, () => readUnits(line)),
  write: writeShipment,
  restate: ({ pickups, to, route = [] }) =>
    phrase('aa1914.order-ship', { loads: pickups.map(restatePickup), to: placeName(to), via: route.map(placeName) }),
  check(plan, order, line) {
    const { start, mover } = plan;
    const { to } = order;
    const waiting = muster(plan, order.pickups);
    const goesAshore = !start.world.isSea(to);
    if (goesAshore) {
      enforce(start.entryRefusal(mover, to));
      const onFoot = waiting.filter(({ unit }) => unit !== 'fighter');
      for (const { from } of onFoot) enforce(start.withdrawalRefusal(mover, from, to));
    }
    const needed = Math.ceil(waiting.length / start.world.transportCapacity);
    const route = order.route ? checkShipRoute(plan, order, order.route, needed) : findShipRoute(plan, order, needed);
    const transports = idleTransports(plan, route[0]).slice(0, needed);

    for (const [index, { unit, from }] of waiting.entries()) {
      const boarding = { line, from, step: pickupStep(plan, route, from) };
      const landingLine = goesAshore ? line : undefined;
      transports[index % needed]?.cargo.push({ power: mover, unit, boarding, landingLine });
    }
    for (const transport of transports) {
      transport.sail(route, line);
      if (goesAshore) transport.landsIn = to;
    }
    if (goesAshore) plan.orderLanding(endOf(route), to);
    leaveQuays(plan, line, waiting);
  },
  offerAt(place, { plan }, out) {
    if (!plan || plan.world.zonesBy(place).length === 0) return [];
    const crossings = once(() => crossingsFrom(plan, place));
    const parties = troopsIn(plan, place, (piece) =>
      crossings().filter(({ to }) => plan.world.isSea(to) || mayEnter(plan, piece, place, to)),
    );
    return [
      { title: phrase('axis-allies.tap-ship'), parts: [out.verb, ...pickTravel(out, place, parties)], opens: true },
    ];
  },
  arrows: shipmentArrows,
};

/** The best route between each two zones that picks troops up in a territory, to wherever it could deliver them. */
function crossingsFrom(plan: Plan, from: string): Way[] {
  const { world } = plan;
  const traveller = plan.traveller('transport');
  return distinct(idleTransports(plan).map(({ zone }) => zone)).flatMap((harbour) => {
    const most = idleTransports(plan, harbour).length * world.transportCapacity;
    const routes = traveller.lawfulRoutes(harbour, (route) => pickupStep(plan, route, from) >= 0);
    return [...groupBy(routes, endOf)].flatMap(([last, [via]]) =>
      [...world.territoriesBy(last), last].filter((to) => to !== from).map((to) => ({ to, via, most })),
    );
  });
}

/** The mover's empty and unmoved transports, in one zone or anywhere. */
function idleTransports({ transports, mover }: Plan, zone?: string): Transport[] {
  const idle = transports.filter(
    (each) => each.owner === mover && each.cargo.length === 0 && each.stepsTaken === 0 && each.maySail,
  );
  return zone === undefined ? idle : idle.filter((each) => each.zone === zone);
}

/** T3: the first zone of the route that touches the territory and isn't hostile, or -1. */
function pickupStep({ start, mover }: Plan, route: Route, from: string): number {
  return route.findIndex((zone) => start.world.touches(zone, from) && !start.isHostileZone(zone, mover));
}

function delivers({ world }: Plan, route: Route, to: string): boolean {
  const last = endOf(route);
  return world.isSea(to) ? last === to : world.touches(last, to);
}

function checkShipRoute(plan: Plan, { pickups, to }: Ship, route: Route, needed: number): Route {
  const { world } = plan;
  const first = route[0] as string;
  world.checkZone(first, 'V6');
  plan.traveller('transport').checkRoute(route);
  const free = idleTransports(plan, first).length;
  if (free < needed) refuse('aa1914.too-few-at-start', { zone: placeName(first), needed, free }, 'T1');
  for (const { from } of pickups.filter((pickup) => pickupStep(plan, route, pickup.from) < 0)) {
    const hostile = route.find((zone) => world.touches(zone, from));
    if (hostile) refuse('aa1914.loading-under-fire', { zone: placeName(hostile) }, 'T3');
    refuseAt('aa1914.route-misses', from, 'T2');
  }
  if (!delivers(plan, route, to)) {
    refuse('aa1914.route-ends-short', { zone: placeName(endOf(route)), place: placeName(to) }, 'T2');
  }
  return route;
}

function findShipRoute(plan: Plan, { pickups, to }: Ship, needed: number): Route {
  const { start, mover } = plan;
  const traveller = plan.traveller('transport');
  const serves = (route: Route): boolean =>
    delivers(plan, route, to) && pickups.every(({ from }) => pickupStep(plan, route, from) >= 0);
  const harbours = [...new Set(idleTransports(plan).map(({ zone }) => zone))];
  const routes = harbours.flatMap((zone) => traveller.lawfulRoutes(zone, serves));
  const danger = (route: Route): number => Number(start.isHostileZone(endOf(route), mover));
  const [best] = routes
    .filter((route) => idleTransports(plan, route[0]).length >= needed)
    .sort((a, b) => danger(a) - danger(b) || traveller.compareRoutes(a, b));
  if (best) return best;

  const free = Math.max(0, ...routes.map((route) => idleTransports(plan, route[0]).length));
  if (free > 0) refuse('aa1914.too-few-transports', { needed, free }, 'T1');
  if (harbours.length === 0) refuse('aa1914.no-idle-transport', {}, 'T1');
  const from = pickups.map((pickup) => placeName(pickup.from));
  const values = { from, to: placeName(to), zones: harbours.map(placeName), range: traveller.range };
  return refuse('aa1914.no-sea-route', values, 'T2', 'T3');
}
