/** What the powers fight for: their objectives (I3), and the victory cities (V1). */

import { countOf, idsOf } from '../../../../kit/index.ts';
import type { Situation } from '../../position/situation.ts';
import { LAND, leaningTo, otherSide, type Side, SURFACE_WARSHIPS, type Unit, WARSHIPS } from '../../world/pieces.ts';
import type { Objective } from '../../world/scenario.ts';

/** What an objective would pay now. */
export function objectivePay(now: Situation, objective: Objective): number {
  const { id, power, ipc, each, muster } = objective;
  if (muster || now.position.achieved.includes(id)) return 0;
  if (!fitsPolitics(now, objective) || !fitsMap(now, objective) || !fitsForces(now, objective)) return 0;
  return each ? ipc * each.filter((place) => now.at(place).owner === power).length : ipc;
}

function fitsPolitics(now: Situation, { power, at_war, not_at_war }: Objective): boolean {
  if (not_at_war && now.areEnemies(power, not_at_war)) return false;
  if (at_war === undefined) return true;
  return at_war === true ? now.isAtWar(power) : [at_war].flat().some((enemy) => now.areEnemies(power, enemy));
}

function fitsMap(now: Situation, { power, holds, side_holds, at_least, not_allied }: Objective): boolean {
  const { side } = now.world.home(power);
  const foe = otherSide(side);
  const hasTurned = (id: string): boolean => now.sideHolding(id) === foe || now.at(id).neutral === leaningTo(foe);
  if (not_allied && hasTurned(not_allied)) return false;
  const held = side_holds.filter((id) => now.sideHolding(id) === side);
  return holds.every((id) => now.at(id).owner === power) && held.length >= (at_least ?? side_holds.length);
}

function fitsForces(now: Situation, objective: Objective): boolean {
  const { world } = now;
  const { power, land_unit_in, no_warships, no_surface_warships, no_guests } = objective;
  const { side } = world.home(power);
  const isClear = (zones: readonly string[], ships: readonly Unit[]): boolean =>
    world.powersOf(otherSide(side)).every((foe) => zones.every((zone) => countOf(now.forceOf(foe, zone), ships) === 0));
  const hasGuest = (id: string): boolean =>
    Object.keys(now.at(id).units).some((other) => other !== power && world.sideOf(other) === side);
  if (land_unit_in && countOf(now.forceOf(power, land_unit_in), LAND) === 0) return false;
  if (no_guests && world.territories.some(({ id, original }) => original === power && hasGuest(id))) return false;
  return isClear(no_warships, WARSHIPS) && isClear(no_surface_warships, SURFACE_WARSHIPS);
}

export function citiesOf(now: Situation, side: Side): string[] {
  return idsOf(now.world.cities).filter((id) => now.sideHolding(id) === side);
}

/** V1 */
export function meetsVictory(now: Situation, side: Side): boolean {
  const { world } = now;
  const capitalsOf = (whose: Side): string[] =>
    world.powersOf(whose).flatMap((power) => world.home(power).capital ?? []);
  const isHeld = (id: string): boolean => now.sideHolding(id) === side;
  if (!capitalsOf(side).some(isHeld)) return false;
  if (side === 'allies') return capitalsOf('axis').every(isHeld);
  return citiesOf(now, side).length >= world.options.victory_cities;
}
