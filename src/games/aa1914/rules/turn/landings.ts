/** Putting cargo ashore, and mending V2 where the dice upset it (M4, X1, X2, X8). */

import { countOf, forceOf, sizeOf, sumOf } from '../../../../kit/index.ts';
import { BATTLESHIPS, ESCORTS, type Force, type Piece } from '../../world/pieces.ts';
import type { Setback } from '../events.ts';
import { type Landing, unitsLanding, unitsOf } from '../plan/plan.ts';
import type { Turn } from './turn.ts';

/** M4: calls off the landings that the orders say to. `struck` are the zones that mined ships were bound for. */
export function callOff(turn: Turn, planned: readonly Landing[], struck: ReadonlySet<string>): void {
  const afloat = turn.plan.landings();
  for (const [place, { line, below = Infinity }] of turn.plan.aborts) {
    const wasStruck = planned.some((landing) => landing.to === place && struck.has(landing.zone));
    if (wasStruck && turn.plan.isOpposed(place) && sizeOf(unitsLanding(afloat, place)) < below) turn.aborted.add(place);
    else turn.setBack(line, 'not-needed');
  }
}

/** Lands all that can land, and gives those landings. */
export function goAshore(turn: Turn): Landing[] {
  const { plan, now, mover, aborted } = turn;
  const clear = plan.landings().filter((landing) => {
    const obstacle = aborted.has(landing.to) ? 'called-off' : obstacleAtSea(turn, landing);
    if (obstacle) keepAboard(turn, landing, obstacle);
    return !obstacle;
  });
  const made = clear.filter((landing) => {
    const { to } = landing;
    const hasInfantry = sumOf([now.forceOf(mover, to), unitsLanding(clear, to), plan.recruitsFor(to)]).infantry;
    if (!hasInfantry) keepAboard(turn, landing, 'no-infantry');
    return hasInfantry;
  });

  const ashore = new Set(made.flatMap((landing) => landing.passengers));
  for (const transport of plan.transports) transport.cargo = transport.cargo.filter((each) => !ashore.has(each));
  for (const { zone, to, passengers } of made) {
    now.add(mover, to, unitsOf(passengers));
    turn.record({ kind: 'landed', zone, place: to, units: unitsOf(passengers) });
  }
  return made;
}

/** X1, X2 */
function obstacleAtSea({ start, now, mover }: Turn, { zone, to }: Landing): Setback | undefined {
  if (now.isHostileZone(zone, mover)) return 'blockaded';
  const isStalked = start.isHostileTerritory(to, mover) && now.hasEnemies(zone, mover, ['submarine']);
  return isStalked && countOf(now.forceOf(mover, zone), ESCORTS) === 0 ? 'stalked' : undefined;
}

function keepAboard(turn: Turn, { to, line, passengers }: Landing, why: Setback): void {
  for (const { unit, landingLine = line } of passengers) turn.setBack(landingLine, why, forceOf(unit));
  turn.record({ kind: 'landing-failed', place: to, why });
}

/** X4: how many battleships bombard each territory. They serve the assaults in the order written. */
export function bombardments(
  assaults: readonly Landing[],
  fleetIn: (zone: string) => Force,
  seaBattles: ReadonlySet<string>,
): Map<string, number> {
  const busy = new Map<string, number>();
  const guns = new Map<string, number>();
  for (const { zone, to, passengers } of assaults.filter((assault) => !seaBattles.has(assault.zone))) {
    const firing = Math.min(countOf(fleetIn(zone), BATTLESHIPS) - (busy.get(zone) ?? 0), passengers.length);
    busy.set(zone, (busy.get(zone) ?? 0) + firing);
    guns.set(to, (guns.get(to) ?? 0) + firing);
  }
  return guns;
}

/** X8: the fighters that flew to a territory go back if their power has no infantry there. */
export function recallFighters(turn: Turn, place: string): void {
  const { plan, now, mover } = turn;
  if (now.forceOf(mover, place).infantry || plan.recruitsFor(place).infantry) return;
  for (const flight of plan.marches.filter(({ units, path }) => units.fighter && path.at(-1) === place)) {
    const { line, units, path } = flight;
    plan.marches.splice(plan.marches.indexOf(flight), 1);
    now.remove(mover, place, units);
    now.add(mover, path[0] as string, units);
    turn.setBack(line, 'turned-back', units);
  }
}

/** X8, P6: if the mover's units stand without infantry, the first of `among` in its order of loss becomes one. */
export function regroup(turn: Turn, place: string, among?: Force): void {
  const { now, mover } = turn;
  const force = now.forceOf(mover, place);
  if (force.infantry) return;
  const first = turn.choices.troopLosses(mover, place).find((unit) => (among ?? force)[unit]);
  if (!first) return;
  const [lost, raised] = [forceOf(first), forceOf<Piece>('infantry')];
  now.remove(mover, place, lost);
  now.add(mover, place, raised);
  turn.record({ kind: 'regrouped', place, lost: { [mover]: lost }, raised: { [mover]: raised } });
}
