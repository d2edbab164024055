/** The battles that a combat move brings about, and the attacker's choices in them. */

import { idsOf, placeName, refuse, sum } from '../../../../kit/index.ts';
import { refuseAt } from '../../../axis-allies/index.ts';
import { isAircraft, isLand, repaired, SHIPS, type Unit } from '../../world/pieces.ts';
import type { Tactics } from '../combat/battle.ts';
import type { Bombard, Tactic } from '../order.ts';
import { ofType, type Piece, troopsOf, without } from '../piece.ts';
import type { Plan } from './plan.ts';
import { draw } from './stock.ts';

/** C1: the mover's pieces in a space that would fight there. */
export function attackersIn(plan: Plan, id: string): Piece[] {
  return plan.pieces.own(id).filter((piece) => !piece.trapped && !piece.raids && !piece.fought);
}

export function troopsLandingIn(plan: Plan, place: string, zone?: string): Piece[] {
  const landings = plan.landings.filter((each) => each.place === place && each.zone === (zone ?? each.zone));
  return landings.flatMap((landing) => landing.troops);
}

/** With the troops that are still to come ashore. */
export function attackingForce(plan: Plan, id: string): Piece[] {
  return [...attackersIn(plan, id), ...troopsLandingIn(plan, id)];
}

export function isLandingZone(plan: Plan, zone: string): boolean {
  return [...plan.ferries].some((transport) => transport.landsIn && transport.place === zone);
}

/** M3: the territories that tanks take on their way. */
export function blitzed({ trips, board }: Plan): string[] {
  const overland = trips.filter((trip) => trip.pieces.some((piece) => isLand(piece.unit)));
  return [...new Set(overland.flatMap((trip) => trip.route.slice(1, -1)))].filter((id) => board.isHostile(id));
}

/** The hostile territories that units enter to fight, by id. */
export function landBattles(plan: Plan): string[] {
  const beaches = new Set(plan.landings.map((landing) => landing.place));
  const entered = plan.world.territories.filter(({ id }) => beaches.has(id) || attackersIn(plan, id).length > 0);
  return idsOf(entered).filter((id) => plan.board.isHostile(id));
}

/** The zones in which the mover chooses or has to fight, by number (M6, C2). */
export function seaBattles(plan: Plan): string[] {
  return idsOf(plan.world.zones).filter((id) => fightsIn(plan, id));
}

export function fightsIn(plan: Plan, zone: string): boolean {
  const attackers = attackersIn(plan, zone);
  if (attackers.length === 0 || !plan.board.enemyHas(zone, SHIPS)) return false;
  if (plan.board.isHostile(zone)) return true;
  const stance = plan.tactics.findLast(({ verb, place }) => place === zone && (verb === 'attack' || verb === 'ignore'));
  if (stance) return stance.verb === 'attack';
  return attackers.some((piece) => piece.hasMoved && piece.unit !== 'transport') && !isLandingZone(plan, zone);
}

/** C8, C9: the spaces to which the attackers may retreat, that of the first move line first. */
export function waysBack(plan: Plan, id: string): string[] {
  const { board, world } = plan;
  const entrants = attackersIn(plan, id).filter((piece) => piece.hasMoved && !isAircraft(piece.unit));
  const entrances = entrants.sort((a, b) => (a.line ?? 0) - (b.line ?? 0)).map((piece) => piece.route.at(-2) as string);
  const taken = blitzed(plan);
  const isOpen = (from: string): boolean =>
    world.isSea(from) ? !board.isHostile(from) : board.isFriendly(from) || taken.includes(from);
  return [...new Set(entrances)].filter(isOpen);
}

export function tacticsIn(plan: Plan, id: string): Tactics {
  const given = plan.tactics.filter((tactic) => tactic.place === id);
  const retreats = given.filter((tactic) => tactic.verb === 'retreat');
  return {
    retreats,
    wayBack: retreats.find((retreat) => retreat.to)?.to ?? waysBack(plan, id)[0],
    diveAfter: given.findLast((tactic) => tactic.verb === 'submerge')?.rounds,
    keepsLand: given.some((tactic) => tactic.verb === 'keep'),
  };
}

/** C1: a tactic needs a battle. Gives the attackers. */
export function checkBattle(plan: Plan, { verb, place }: Tactic): Piece[] {
  const { board, world } = plan;
  const attackers = attackingForce(plan, place);
  // A scramble may force a battle on a landing whose zone holds no enemy (S2).
  const mayBeFought = world.isSea(place)
    ? board.enemyHas(place, SHIPS) || (verb !== 'attack' && isLandingZone(plan, place))
    : board.isHostile(place);
  if (attackers.length === 0 || !mayBeFought) refuseAt('aa1940.no-battle-there', place, 'C1');
  return attackers;
}

/** A3: battleships first. A ship that retreats into the zone has had its battle. */
function gunsIn(plan: Plan, zone: string): Piece[] {
  const ships = attackersIn(plan, zone);
  return [...ships.filter((piece) => repaired(piece.unit) === 'battleship'), ...ofType(ships, 'cruiser')];
}

/** A3: the ships that each `bombard` line for a zone names, by territory. `extra` is a line being judged. */
export function orderedGuns(plan: Plan, zone: string, extra: readonly Bombard[] = []): Map<string, Piece[]> {
  const orders = [...plan.tactics.filter((tactic) => tactic.verb === 'bombard'), ...extra];
  const batteries = new Map<string, Piece[]>();
  let idle = gunsIn(plan, zone);
  for (const order of orders.filter((each) => each.zone === zone)) {
    const { place, ships } = order;
    const firing = batteries.get(place) ?? [];
    const room = troopsLandingIn(plan, place, zone).length - firing.length;
    checkGuns(order, idle, room);
    const named = (ships === 'all' ? idle : draw(plan, zone, idle, ships, () => undefined)).slice(0, room);
    batteries.set(place, [...firing, ...named]);
    idle = without(idle, named);
  }
  return batteries;
}

function checkGuns({ ships, place, zone }: Bombard, idle: readonly Piece[], room: number): void {
  if (ships === 'all') return;
  const asked = ships.map(({ unit, count }) => ({ unit, count: count === 'all' ? 0 : count }));
  const likes = (unit: Unit): Piece[] => idle.filter((ship) => ship.unit === unit || repaired(ship.unit) === unit);
  if (sum(asked.map(({ count }) => count)) > room)
    refuse('aa1940.too-many-guns', { place: placeName(place), room }, 'A3');
  if (asked.some(({ unit, count }) => likes(unit).length < count)) {
    refuse('aa1940.too-few-guns', { zone: placeName(zone), force: troopsOf(idle) }, 'A3');
  }
}

/** A3: the ships of a zone with no battle that cover each landing from it. `isDefended` says where there is anything to hit. */
export function batteriesIn(plan: Plan, zone: string, isDefended: (place: string) => boolean): Map<string, Piece[]> {
  const batteries = orderedGuns(plan, zone);
  const idle = without(gunsIn(plan, zone), [...batteries.values()].flat());
  for (const place of plan.world.territoriesBy(zone)) {
    if (!isDefended(place)) batteries.delete(place);
    else if (!batteries.has(place)) batteries.set(place, idle.splice(0, troopsLandingIn(plan, place, zone).length));
  }
  return batteries;
}
