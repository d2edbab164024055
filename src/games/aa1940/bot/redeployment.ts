/** A bot's noncombat moves. */

import { groupBy, idsOf, sumOf } from '../../../kit/index.ts';
import { forceOfPieces, ofType, type Piece } from '../rules/piece.ts';
import { isAircraft, isArmy, isWarship, type Unit } from '../world/pieces.ts';
import { type Distances, distancesTo, type Fronts, isRival, nearest } from './fronts.ts';
import { spareTroops } from './offensive.ts';
import { requestsOf, type Staff } from './staff.ts';

/** Troops are put ashore among friends no farther than this from an enemy city. */
const NEAR_THE_WAR = 3;

export function redeploy(staff: Staff, fronts: Fronts): void {
  const { world, board } = staff;
  const territories = staff.posts.filter((id) => !world.isSea(id));
  for (const { id } of world.territories.filter((space) => board.leansTo(space.id))) {
    world.territoriesBy(id).some((from) => staff.move(staff.free(from, isArmy).slice(0, 1), from, id));
  }
  if (board.isAtWar(board.mover)) sail(staff, fronts);
  for (const id of territories) march(staff, fronts, id);
  for (const id of territories) fly(staff, fronts, id);
}

function march(staff: Staff, fronts: Fronts, from: string): void {
  const { board, world, plan } = staff;
  const troops = spareTroops(staff, from);
  if (troops.length === 0) return;
  const capital = board.capitalOf(board.mover);
  const isHomeNear =
    capital !== null &&
    world.touches(from, capital) &&
    board.isFriendly(capital) &&
    spareTroops(staff, capital).length === 0;
  if (isHomeNear && (fronts.toRivals.get(capital) ?? 9) === 1 && staff.move(troops, from, capital)) return;
  const goals = fronts.isOverseas(from)
    ? toPort(staff)
    : [fronts.toCities, fronts.toRivals].find((each) => each.has(from));
  if (!goals) return;
  for (const [range, column] of groupBy(troops, (piece) => piece.range)) {
    const open = [...plan.terrain.reach('infantry', from, range).keys()].filter(
      (id) => id === from || isTenable(staff, id, troops),
    );
    staff.move(column, from, nearest(open, goals) ?? from);
  }
}

function toPort({ board, world }: Staff): Distances {
  const ports = board.factories().filter((id) => world.zonesBy(id).length > 0);
  return distancesTo(ports, (id) => world.territoriesBy(id).filter((next) => board.isFriendly(next)));
}

/** Whether troops could hold a territory, with those there, against the enemies next to it. */
function isTenable(staff: Staff, id: string, troops: readonly Piece[]): boolean {
  const { board, world, plan } = staff;
  const enemies = sumOf(
    world
      .territoriesBy(id)
      .filter((next) => board.at(next).owner)
      .map((next) => board.enemyForceIn(next)),
  );
  return staff.might(enemies, 'attack') <= staff.might(forceOfPieces([...plan.pieces.in(id), ...troops]), 'defence');
}

/** Aircraft follow the army, one territory behind the front. */
function fly(staff: Staff, fronts: Fronts, from: string): void {
  const { board, plan } = staff;
  if ((fronts.toCities.get(from) ?? 9) <= 2) return;
  const rested = staff.free(from, isAircraft).filter((piece) => !piece.flown);
  for (const [range, wing] of groupBy(rested, (piece) => piece.range)) {
    const isGuarded = (id: string): boolean => board.hasBeenFriendly(id) && isTenable(staff, id, []);
    const fields = [...plan.terrain.reach('fighter', from, range).keys()].filter(isGuarded);
    staff.move(wing, from, nearest(fields, fronts.toCities) ?? from);
  }
}

function sail(staff: Staff, fronts: Fronts): void {
  const { board, world } = staff;
  const fleets = staff.posts.filter((id) => world.isSea(id));
  if (fleets.length === 0) return;
  const byWater = (coasts: readonly string[]): Distances =>
    distancesTo(
      coasts.flatMap((id) => world.zonesBy(id)),
      (zone) => world.zonesBy(zone).filter((next) => !staff.plan.terrain.entryRefusal('submarine', zone, next)),
    );
  const isBeach = (id: string): boolean =>
    (fronts.toCities.get(id) ?? 9) <= NEAR_THE_WAR && (isRival(board, id) || board.isFriendly(id));
  const seaways = {
    out: byWater(idsOf(world.territories).filter(isBeach)),
    home: byWater(board.factories().filter((id) => fronts.isOverseas(id))),
  };
  for (const zone of fleets) {
    embark(staff, fronts, zone);
    const transports = staff.free(zone, (unit) => unit === 'transport').filter((piece) => !piece.hasMoved);
    const laden = transports.filter((piece) => piece.cargo.length > 0);
    const escorts = staff.free(zone, (unit) => isWarship(unit) && unit !== 'carrier');
    const end = steer(staff, [...laden, ...escorts], zone, seaways.out);
    const shore = nearest(
      world.territoriesBy(end).filter((id) => isBeach(id) && board.isFriendly(id)),
      fronts.toCities,
    );
    if (shore && laden.length > 0) staff.give({ verb: 'unload', units: 'all', from: end, to: shore });
    steer(
      staff,
      transports.filter((piece) => piece.cargo.length === 0),
      zone,
      seaways.home,
      true,
    );
  }
}

/** Sails as far towards a goal as it can, and says where that is. */
function steer(staff: Staff, ships: readonly Piece[], from: string, goals: Distances, areEmpty = false): string {
  const [first] = ships;
  const to = first && nearest(staff.plan.terrain.reach('transport', from, first.range).keys(), goals);
  if (!to || to === from) return from;
  const state = areEmpty ? 'empty' : undefined;
  return staff.give({ verb: 'move', units: requestsOf(ships).map((request) => ({ ...request, state })), from, to })
    ? to
    : from;
}

function embark(staff: Staff, fronts: Fronts, zone: string): void {
  for (const from of staff.world.territoriesBy(zone).filter((id) => fronts.isOverseas(id))) {
    const isTransport = (unit: Unit): boolean => unit === 'transport';
    const empty = staff.free(zone, isTransport).filter((piece) => piece.cargo.length === 0 && !piece.hasMoved).length;
    const troops = spareTroops(staff, from);
    const heavy = troops.filter((piece) => piece.unit !== 'infantry').slice(0, empty);
    const passengers = [...heavy, ...ofType(troops, 'infantry').slice(0, 2 * empty - heavy.length)];
    if (passengers.length > 0) staff.give({ verb: 'ship', units: requestsOf(passengers), from, to: zone, via: [zone] });
  }
}
