/** The bot's war at sea: ferrying troops that have no road to the front, and hunting weaker fleets. */

import { countOf, endOf, idsOf, only, plus, pooled, type Route, sizeOf, spreadCosts } from '../../../kit/index.ts';
import { casualties } from '../../axis-allies/index.ts';
import { requestsFor } from '../orders/parts.ts';
import { fleetFire } from '../rules/combat/sea.ts';
import { unitsOf } from '../rules/plan/plan.ts';
import type { Transport } from '../rules/plan/transport.ts';
import { type Force, type Piece, WARSHIPS } from '../world/pieces.ts';
import { freeColumn, meanHits } from './army.ts';
import type { Staff } from './staff.ts';

/** A fleet attacks with so many times the enemy's strength. */
const SUPERIORITY = 1.8;
/** A beach farther than this from any fight is no place to land. */
const USEFUL_PULL = 7;

function isSafe({ now, power }: Staff, zone: string): boolean {
  return !now.isHostileZone(zone, power) && !now.minelayer(zone, power);
}

function seaCosts(staff: Staff, seeds: ReadonlyMap<string, number>): Map<string, number> {
  const { world, now, power } = staff;
  const isNavigable = (from: string, to: string): boolean => isSafe(staff, to) && !now.shutCanal(from, to, power);
  return spreadCosts(seeds, (zone) => world.zonesBy(zone).filter((next) => isNavigable(zone, next)));
}

/** The coast of a zone that is nearest to a fight, among those that can be landed on unopposed. */
function beachOf({ world, now, power, fronts }: Staff, zone: string): string | undefined {
  const isOpen = (id: string): boolean => fronts.pull(id) <= USEFUL_PULL && !now.isHostileTerritory(id, power);
  const beaches = world.territoriesBy(zone).filter(isOpen);
  return beaches.sort((a, b) => fronts.pull(a) - fronts.pull(b))[0];
}

/** The coast of a zone where the most stranded troops wait. */
function quayOf(staff: Staff, zone: string): string | undefined {
  const waiting = (id: string): number => (staff.isStranded(id) ? sizeOf(freeColumn(staff, id)) : 0);
  const quays = staff.world.territoriesBy(zone).filter((id) => waiting(id) > 0);
  return quays.sort((a, b) => waiting(b) - waiting(a))[0];
}

/** The safe route for transports that ends where `costs` is least. */
function courseFrom(staff: Staff, zone: string, costs: ReadonlyMap<string, number>): Route {
  const traveller = staff.plan.traveller('transport');
  const routes = traveller.lawfulRoutes(zone, (route) => route.slice(1).every((each) => isSafe(staff, each)));
  const cost = (route: Route): number => costs.get(endOf(route)) ?? Number.MAX_SAFE_INTEGER;
  return routes.sort((a, b) => cost(a) - cost(b))[0] ?? [zone];
}

export function ferryTroops(staff: Staff): void {
  const { world, plan, power, fronts } = staff;
  const fleet = plan.transports.filter((transport) => transport.owner === power);
  if (fleet.length === 0) return;
  const safe = idsOf(world.zones).filter((zone) => isSafe(staff, zone));
  const beaches = safe.flatMap((zone) => {
    const beach = beachOf(staff, zone);
    return beach ? [[zone, fronts.pull(beach) / 2] as const] : [];
  });
  const toBeach = seaCosts(staff, new Map(beaches));
  const idle = (zone: string, isLoaded: boolean): Transport[] =>
    fleet.filter(
      (each) => each.zone === zone && !each.stepsTaken && !each.landsIn && each.cargo.length > 0 === isLoaded,
    );

  const harbours = [...new Set(fleet.map(({ zone }) => zone))];
  for (const zone of harbours) deliver(staff, zone, idle(zone, true), toBeach);
  for (const zone of harbours) embark(staff, zone, () => idle(zone, false).length, toBeach);
  const depot = world.space(world.capitalOf(power)).neighbours.filter((id) => safe.includes(id));
  const ports = safe.filter((zone) => quayOf(staff, zone) || depot.includes(zone));
  const toQuay = seaCosts(staff, new Map(ports.map((zone) => [zone, 0])));
  for (const zone of harbours) sailOn(staff, idle(zone, false).length, 'empty', courseFrom(staff, zone, toQuay));
}

function sailOn(staff: Staff, count: number, state: 'empty' | 'loaded', route: Route): void {
  if (count === 0 || route.length === 1) return;
  const [from, to] = [route[0] as string, endOf(route)];
  const via = route.length > 2 ? route.slice(1, -1) : undefined;
  staff.give({ verb: 'move', units: [{ unit: 'transport', count, state }], from, to, via });
}

function deliver(staff: Staff, zone: string, loaded: readonly Transport[], toBeach: ReadonlyMap<string, number>): void {
  if (loaded.length === 0) return;
  const route = courseFrom(staff, zone, toBeach);
  const from = endOf(route);
  sailOn(staff, loaded.length, 'loaded', route);
  const to = beachOf(staff, from);
  const cargo = unitsOf(loaded.flatMap((transport) => transport.cargo).filter(({ power }) => power === staff.power));
  if (to && isSafe(staff, from) && plus(cargo, staff.plan.gathered(to)).infantry) {
    staff.give({ verb: 'unload', units: requestsFor(cargo), from, to });
  }
}

function embark(staff: Staff, zone: string, empties: () => number, toBeach: ReadonlyMap<string, number>): void {
  if (!isSafe(staff, zone) || !toBeach.has(zone)) return;
  const route = courseFrom(staff, zone, toBeach);
  const last = endOf(route);
  const to = beachOf(staff, last) ?? last;
  for (let from = quayOf(staff, zone); from && empties() > 0; from = quayOf(staff, zone)) {
    const party = boardingParty(freeColumn(staff, from), empties() * staff.world.transportCapacity);
    const pickups = [{ units: requestsFor(party), from }];
    if (!party.infantry || !staff.give({ verb: 'ship', pickups, to, route })) return;
  }
}

/** As many as there is room for: one infantry, then the dearest, leaving an infantry with whatever stays (V2). */
function boardingParty(column: Force, room: number): Force {
  if (sizeOf(column) <= room) return column;
  const spare = (column.infantry ?? 0) - 1;
  if (spare === 0) return {};
  const others = { ...column, infantry: spare - 1 };
  const dearest = casualties<Piece>(others, room - 1, ['fighter', 'tank', 'artillery', 'infantry']);
  return plus<Piece>({ infantry: 1 }, dearest);
}

/** Lanchester's measure: firepower times the hits that it can take. */
function strengthOf({ world, power }: Staff, fleet: Force): number {
  const firepower = meanHits(fleetFire(world, { [power]: fleet }, 'attack', []));
  return firepower * (countOf(fleet, WARSHIPS) + (fleet.battleship ?? 0));
}

export function huntFleets(staff: Staff): void {
  const { world, now, plan, power } = staff;
  const prey = idsOf(world.zones).filter((zone) => now.hasEnemies(zone, power));
  for (const { id: from } of world.zones) {
    const fleet = only(plan.unmoved(from), WARSHIPS);
    if (sizeOf(fleet) === 0) continue;
    const isWeaker = (zone: string): boolean =>
      prey.includes(zone) &&
      strengthOf(staff, fleet) >= SUPERIORITY * strengthOf(staff, pooled(now.enemyForces(zone, power)));
    const traveller = plan.traveller('battleship');
    const [route] = traveller.lawfulRoutes(from, (each) => isWeaker(endOf(each)));
    if (!route || traveller.minefieldsOn(route).length > 1) continue;
    const to = endOf(route);
    if ((to === from || staff.move(fleet, from, to)) && !plan.attacks.has(to)) {
      staff.give({ verb: 'attack', place: to, tactics: {} });
    }
  }
}
