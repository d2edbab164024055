/** Section S: aircraft that rise from their bases to defend the sea. */

import type { Situation } from '../../position/situation.ts';
import { AIRCRAFT, type Power } from '../../world/pieces.ts';
import type { Flight } from '../../world/written-combat.ts';
import type { Sortie } from '../order.ts';
import { ofType, type Piece, piecesOf } from '../piece.ts';
import type { Plan } from '../plan/plan.ts';
import { isLandlocked } from '../politics/frontiers.ts';
import type { Step } from './step.ts';

export const MOST_FROM_A_BASE = 3;

export type Launch = [zone: string, count: number];

/** S1: the zones to which the other side could scramble. */
export function threatenedZones(plan: Plan, battles: readonly string[]): Set<string> {
  return new Set([...battles, ...invasionZones(plan)]);
}

function invasionZones({ landings, board }: Plan): string[] {
  return landings.filter(({ place }) => board.at(place).owner !== null).map(({ zone }) => zone);
}

/** S1: whether a power's aircraft could scramble from a territory, against an enemy. */
export function scramblesFrom(now: Situation, base: string, power: Power): boolean {
  return now.baseWorks(base, 'air-base', power) && !isLandlocked(now.world, power);
}

/** S1: a power's aircraft that could scramble from a territory, fighters first. */
export function readyAircraft({ board, pieces, mover }: Plan, base: string, power: Power): Piece[] {
  if (!board.areEnemies(mover, power) || !scramblesFrom(board, base, power)) return [];
  const own = pieces.in(base).filter((piece) => piece.power === power);
  return [...ofType(own, 'fighter'), ...ofType(own, 'tactical-bomber')];
}

/** The mover's units in a space that could hit aircraft, raiders aside. */
export function menaces(plan: Plan, id: string): number {
  return plan.attackersIn(id).filter(({ unit }) => unit !== 'submarine' && plan.world.figures(unit).attack > 0).length;
}

/** S3: an order that names a zone beats one that doesn't. */
export function orderedSorties(plan: Plan, orders: readonly Sortie[], zones: readonly string[]): Launch[] {
  const dares = (order: Sortie, zone: string): boolean => menaces(plan, zone) <= (order.atMost ?? Infinity);
  const orderFor = (zone: string): Sortie | undefined => orders.find((order) => order.to === zone);
  const named = zones.flatMap((zone): Launch[] => {
    const order = orderFor(zone);
    return order && dares(order, zone) ? [[zone, order.count]] : [];
  });
  const general = orders.find((order) => !order.to);
  const zone = general && zones.find((each) => !orderFor(each) && dares(general, each));
  return general && zone ? [...named, [zone, general.count]] : named;
}

/** Stand-ins for the aircraft of some flights. */
export function piecesIn(flights: readonly Flight[]): Piece[] {
  return flights.flatMap(({ power, base, force }) => piecesOf(power, force, base));
}

/** S2: the aircraft fly to their zone. */
export function scramble(step: Step, { power, base, force }: Flight, zone: string): void {
  const ready = readyAircraft(step.plan, base, power);
  const flock = AIRCRAFT.flatMap((unit) => ofType(ready, unit).slice(0, force[unit] ?? 0));
  for (const piece of flock) piece.base = base;
  step.pieces.move(flock, [base, zone]);
  step.record({ kind: 'scrambled', power, base, zone, force });
}
