/** The `ship` and `load` orders (section T). */

import { phrase } from '../../../base/phrase.ts';
import { plus, sizeOf } from '../../axis-allies/force.ts';
import { enforce, refuse } from '../../axis-allies/refusal.ts';
import { placeName, powerName } from '../../axis-allies/report-parts.ts';
import type { Route } from '../../axis-allies/routes.ts';
import { type Force, isShip, type Piece, TROOPS } from '../board/pieces.ts';
import type { Load, Pickup, Ship } from '../orders/order.ts';
import { pieceName } from '../views/words.ts';
import { entryBar, isolationBar, withdrawalBar } from './borders.ts';
import type { Plan } from './plan.ts';
import { checkRoute, compareRoutes, lawfulRoutes, type Traveller } from './routes.ts';
import { drawUnits, refuseNothingThere } from './stock.ts';
import { sail, stepsTaken, type Transport, zoneOf } from './transport.ts';

/** One unit on the quay. */
interface Waiting {
  readonly unit: Piece;
  readonly from: string;
}

/** The units of these pickups one by one: infantry, then artillery, tanks, fighters. */
function muster(plan: Plan, pickups: readonly Pickup[]): Waiting[] {
  enforce(isolationBar(plan.start, plan.mover));
  const drawn = new Map<string, Force>();
  for (const { units, from } of pickups) {
    if (plan.start.world.isSea(from)) refuse(phrase('aa1914.boards-from-land', { place: placeName(from) }), 'T2');
    const ship = units === 'all' ? undefined : units.find(({ unit }) => isShip(unit));
    if (ship) refuse(phrase('aa1914.not-cargo', { unit: pieceName(ship.unit) }), 'T1');
    const force = drawUnits(plan, from, units, TROOPS, drawn.get(from));
    if (sizeOf(force) === 0) refuseNothingThere(from);
    drawn.set(from, plus(drawn.get(from), force));
  }
  return TROOPS.flatMap((unit) =>
    [...drawn].flatMap(([from, force]) => Array.from({ length: force[unit] ?? 0 }, () => ({ unit, from }))),
  );
}

function leaveQuays(plan: Plan, line: number, waiting: readonly Waiting[]): void {
  const quays = new Map<string, Force>();
  for (const { unit, from } of waiting) quays.set(from, plus(quays.get(from), { [unit]: 1 }));
  for (const [from, units] of quays) plan.depart(from, { line, units });
}

export function planLoad(plan: Plan, line: number, order: Load): void {
  const { start, mover } = plan;
  const { from, zone, carrier = mover } = order;
  const waiting = muster(plan, [order]);
  checkCoast(plan, zone, from);
  if (start.isHostileZone(zone, mover)) refuse(phrase('aa1914.loading-under-fire', { zone: placeName(zone) }), 'T3');
  if (!start.areFriends(mover, carrier)) {
    refuse(phrase('aa1914.not-an-ally', { power: powerName(carrier) }), carrier === 'usa' ? 'US2' : 'T4');
  }
  const capacity = start.world.transportCapacity;
  const transports = plan.transports
    .filter((each) => each.owner === carrier && zoneOf(each) === zone && each.landsIn === undefined)
    .sort((a, b) => b.cargo.length - a.cargo.length || stepsTaken(a) - stepsTaken(b));
  const berths = transports.flatMap((each) => Array.from({ length: capacity - each.cargo.length }, () => each));
  if (berths.length < waiting.length) {
    const values = { power: powerName(carrier), zone: placeName(zone), room: berths.length, wanted: waiting.length };
    refuse(phrase('aa1914.no-room', { ...values, capacity }), 'T1');
  }
  for (const [index, { unit }] of waiting.entries()) {
    const transport = berths[index] as Transport;
    transport.cargo.push({ power: mover, unit, boarding: { line, from, step: stepsTaken(transport) } });
  }
  leaveQuays(plan, line, waiting);
}

/** T2 */
export function checkCoast({ start: { world } }: Plan, zone: string, territory: string): void {
  if (!world.isSea(zone)) refuse(phrase('axis-allies.not-a-zone', { place: placeName(zone) }), 'T2');
  if (world.isSea(territory)) refuse(phrase('axis-allies.not-a-territory', { place: placeName(territory) }), 'T2');
  if (world.touches(zone, territory)) return;
  const zones = world.space(territory).neighbours.filter((id) => world.isSea(id));
  const values = { zone: placeName(zone), place: placeName(territory), zones: zones.map(placeName) };
  refuse(phrase(zones.length > 0 ? 'aa1914.other-coast' : 'aa1914.landlocked', values), 'T2');
}

export function planShipment(plan: Plan, line: number, order: Ship): void {
  const { start, mover } = plan;
  const { to } = order;
  const waiting = muster(plan, order.pickups);
  const goesAshore = !start.world.isSea(to);
  if (goesAshore) {
    enforce(entryBar(start, mover, to));
    for (const { unit, from } of waiting)
      enforce(unit === 'fighter' ? undefined : withdrawalBar(start, mover, from, to));
  }
  const needed = Math.ceil(waiting.length / start.world.transportCapacity);
  const route = order.route ? checkShipRoute(plan, order, order.route, needed) : findShipRoute(plan, order, needed);
  const transports = idleTransports(plan, route[0]).slice(0, needed);

  for (const [index, { unit, from }] of waiting.entries()) {
    const boarding = { line, from, step: pickupStep(plan, route, from) };
    transports[index % needed]?.cargo.push({
      power: mover,
      unit,
      boarding,
      landingLine: goesAshore ? line : undefined,
    });
  }
  for (const transport of transports) {
    sail(transport, route, line);
    if (goesAshore) transport.landsIn = to;
  }
  leaveQuays(plan, line, waiting);
}

/** The mover's empty and unmoved transports, in one zone or anywhere. */
function idleTransports({ transports, mover }: Plan, zone?: string): Transport[] {
  const idle = transports.filter((each) => each.owner === mover && each.cargo.length === 0 && stepsTaken(each) === 0);
  return zone === undefined ? idle : idle.filter((each) => zoneOf(each) === zone);
}

/** T3: the first zone of the route that touches the territory and isn't hostile, or -1. */
function pickupStep({ start, mover }: Plan, route: Route, from: string): number {
  return route.findIndex((zone) => start.world.touches(zone, from) && !start.isHostileZone(zone, mover));
}

function delivers({ start: { world } }: Plan, route: Route, to: string): boolean {
  const last = route.at(-1) as string;
  return world.isSea(to) ? last === to : world.touches(last, to);
}

function travellerOf({ start, mover }: Plan): Traveller {
  return { start, power: mover, piece: 'transport' };
}

function checkShipRoute(plan: Plan, { pickups, to }: Ship, route: Route, needed: number): Route {
  const { world } = plan.start;
  const first = route[0] as string;
  if (!world.isSea(first)) refuse(phrase('axis-allies.not-a-zone', { place: placeName(first) }), 'V6');
  checkRoute(travellerOf(plan), route);
  const free = idleTransports(plan, first).length;
  if (free < needed) refuse(phrase('aa1914.too-few-at-start', { zone: placeName(first), needed, free }), 'T1');
  for (const { from } of pickups.filter((pickup) => pickupStep(plan, route, pickup.from) < 0)) {
    const hostile = route.find((zone) => world.touches(zone, from));
    if (hostile) refuse(phrase('aa1914.loading-under-fire', { zone: placeName(hostile) }), 'T3');
    refuse(phrase('aa1914.route-misses', { place: placeName(from) }), 'T2');
  }
  if (!delivers(plan, route, to)) {
    refuse(phrase('aa1914.route-ends-short', { zone: placeName(route.at(-1) as string), place: placeName(to) }), 'T2');
  }
  return route;
}

function findShipRoute(plan: Plan, { pickups, to }: Ship, needed: number): Route {
  const { start, mover } = plan;
  const traveller = travellerOf(plan);
  const serves = (route: Route): boolean =>
    delivers(plan, route, to) && pickups.every(({ from }) => pickupStep(plan, route, from) >= 0);
  const harbours = [...new Set(idleTransports(plan).map(zoneOf))];
  const routes = harbours.flatMap((zone) => lawfulRoutes(traveller, zone, serves));
  const danger = (route: Route): number => Number(start.isHostileZone(route.at(-1) as string, mover));
  const [best] = routes
    .filter((route) => idleTransports(plan, route[0]).length >= needed)
    .sort((a, b) => danger(a) - danger(b) || compareRoutes(traveller, a, b));
  if (best) return best;

  const free = Math.max(0, ...routes.map((route) => idleTransports(plan, route[0]).length));
  if (free > 0) refuse(phrase('aa1914.too-few-transports', { needed, free }), 'T1');
  if (harbours.length === 0) refuse(phrase('aa1914.no-idle-transport'), 'T1');
  const values = {
    from: pickups.map(({ from }) => placeName(from)),
    to: placeName(to),
    zones: harbours.map(placeName),
  };
  return refuse(phrase('aa1914.no-sea-route', { ...values, range: start.world.figures('transport').move }), 'T2', 'T3');
}
