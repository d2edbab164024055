/** Section S: aircraft that rise from their bases to defend the sea. */

import type { Power } from '../../world/pieces.ts';
import type { Sortie } from '../order.ts';
import { forceOfPieces, ofType, type Piece } from '../piece.ts';
import type { Plan } from '../plan/plan.ts';
import type { Step } from './step.ts';

export const MOST_FROM_A_BASE = 3;

type Launch = [zone: string, count: number];

/** S1: the zones to which the other side could scramble. */
export function threatenedZones(plan: Plan, battles: readonly string[]): Set<string> {
  return new Set([...battles, ...invasionZones(plan)]);
}

function invasionZones({ landings, board }: Plan): string[] {
  return landings.filter(({ place }) => board.at(place).owner !== null).map(({ zone }) => zone);
}

/** S1: a power's aircraft that could scramble from a territory, fighters first. */
export function readyAircraft({ board, pieces, mover }: Plan, base: string, power: Power): Piece[] {
  if (!board.areEnemies(mover, power) || !board.baseWorks(base, 'air-base', power)) return [];
  const own = pieces.in(base).filter((piece) => piece.power === power);
  return [...ofType(own, 'fighter'), ...ofType(own, 'tactical-bomber')];
}

/** Sends the aircraft up, and gives the zones that they fly to. */
export function scramble(step: Step, battles: readonly string[]): string[] {
  const { plan, world } = step;
  const threatened = threatenedZones(plan, battles);
  const bases = world.territories.filter(({ id }) => plan.board.facilityIn(id, 'air-base'));
  return bases.flatMap(({ id: base }) => {
    const zones = world.zonesBy(base).filter((zone) => threatened.has(zone));
    const controller = plan.board.at(base).owner;
    return zones.length > 0 && controller ? scrambleFrom(step, base, controller, zones) : [];
  });
}

function scrambleFrom(step: Step, base: string, controller: Power, zones: readonly string[]): string[] {
  const { plan, world } = step;
  const contested: string[] = [];
  let room = MOST_FROM_A_BASE;
  for (const power of new Set([controller, ...world.powers])) {
    const ready = readyAircraft(plan, base, power);
    const orders = step.choices.sorties('scramble', power, base);
    const sorties =
      orders.length === 0 && power === controller ? defaultSortie(plan, zones) : orderedSorties(plan, orders, zones);
    for (const [zone, count] of sorties) {
      const flock = ready.splice(0, Math.min(count, room));
      if (flock.length === 0) continue;
      room -= flock.length;
      for (const piece of flock) piece.base = base;
      step.pieces.move(flock, [base, zone]);
      step.record({ kind: 'scrambled', power, base, zone, force: forceOfPieces(flock) });
      contested.push(zone);
    }
  }
  return contested;
}

/** The mover's units in a space that could hit aircraft, raiders aside. */
export function menaces(plan: Plan, id: string): number {
  return plan.attackersIn(id).filter(({ unit }) => unit !== 'submarine' && plan.world.figures(unit).attack > 0).length;
}

/** S3: one aircraft, against a landing that can't shoot it down. */
function defaultSortie(plan: Plan, zones: readonly string[]): Launch[] {
  const invasions = invasionZones(plan);
  const zone = zones.find((each) => invasions.includes(each) && menaces(plan, each) === 0);
  return zone ? [[zone, 1]] : [];
}

/** An order that names a zone beats one that doesn't. */
function orderedSorties(plan: Plan, orders: readonly Sortie[], zones: readonly string[]): Launch[] {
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
