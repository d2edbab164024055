/** A bot's noncombat moves. */

import { groupBy, idsOf } from '../../../kit/index.ts';
import { forceOfPieces, ofType, type Piece } from '../rules/piece.ts';
import { isAircraft, isArmy } from '../world/pieces.ts';
import { type Distances, distancesTo, type Fronts, isRival, nearest } from './fronts.ts';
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
  const troops = staff.spareTroops(from);
  if (troops.length === 0) return;
  const capital = board.capitalOf(board.mover);
  const isInDanger = capital !== null && board.isFriendly(capital) && fronts.toRivals.get(capital) === 1;
  const isWantedHome = isInDanger && world.touches(from, capital) && staff.spareTroops(capital).length === 0;
  if (isWantedHome && staff.move(troops, from, capital)) return;
  const goals = fronts.isOverseas(from)
    ? toPort(staff)
    : [fronts.toCities, fronts.toRivals].find((each) => each.has(from));
  if (!goals) return;
  for (const [range, column] of groupBy(troops, (piece) => piece.range)) {
    const reach = [...plan.terrain.reach('infantry', from, range).keys()];
    const open = reach.filter((id) => id === from || isTenable(staff, id, troops));
    staff.move(column, from, nearest(open, goals) ?? from);
  }
}

function toPort({ board, world }: Staff): Distances {
  const ports = board.factories().filter((id) => world.zonesBy(id).length > 0);
  return distancesTo(ports, (id) => world.territoriesBy(id).filter((next) => board.isFriendly(next)));
}

/** Whether troops could hold a territory, with those there, against the enemies next to it. */
function isTenable(staff: Staff, id: string, troops: readonly Piece[]): boolean {
  const garrison = forceOfPieces([...staff.plan.pieces.in(id), ...troops]);
  return staff.might(staff.threatTo(id), 'attack') <= staff.might(garrison, 'defence');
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
  const outward = byWater(idsOf(world.territories).filter(isBeach));
  const homeward = byWater(board.factories().filter((id) => fronts.isOverseas(id)));
  for (const zone of fleets) {
    embark(staff, fronts, zone);
    const [laden, empty] = [staff.idleTransports(zone, true), staff.idleTransports(zone, false)];
    const end = steer(staff, [...laden, ...staff.escorts(zone)], zone, outward);
    const shores = world.territoriesBy(end).filter((id) => isBeach(id) && board.isFriendly(id));
    const shore = nearest(shores, fronts.toCities);
    if (shore && laden.length > 0) staff.give({ verb: 'unload', units: 'all', from: end, to: shore });
    steer(staff, empty, zone, homeward, 'empty');
  }
}

/** Sails as far towards a goal as it can, and says where that is. */
function steer(staff: Staff, ships: readonly Piece[], from: string, goals: Distances, state?: 'empty'): string {
  const [first] = ships;
  const to = first && nearest(staff.plan.terrain.reach('transport', from, first.range).keys(), goals);
  if (!to || to === from) return from;
  const units = requestsOf(ships).map((request) => ({ ...request, state }));
  return staff.give({ verb: 'move', units, from, to }) ? to : from;
}

function embark(staff: Staff, fronts: Fronts, zone: string): void {
  for (const from of staff.world.territoriesBy(zone).filter((id) => fronts.isOverseas(id))) {
    const empty = staff.idleTransports(zone, false).length;
    const troops = staff.spareTroops(from);
    const heavy = troops.filter((piece) => piece.unit !== 'infantry').slice(0, empty);
    const passengers = [...heavy, ...ofType(troops, 'infantry').slice(0, 2 * empty - heavy.length)];
    const pickups = [{ units: requestsOf(passengers), from }];
    if (passengers.length > 0) staff.give({ verb: 'ship', pickups, to: zone, route: [zone] });
  }
}
