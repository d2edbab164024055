/** National objectives (I3, G33). */

import { countOf } from '../../../../kit/index.ts';
import type { Situation } from '../../position/situation.ts';
import { LAND, leaningTo, otherSide, type Power, SURFACE_WARSHIPS, type Unit, WARSHIPS } from '../../world/pieces.ts';
import type { Objective } from '../../world/scenario.ts';
import type { World } from '../../world/world.ts';

/** Those that pay into one treasury. */
export function objectivesOf(world: World, treasury: string): Objective[] {
  return world.objectives.filter(({ power, economy = power }) => economy === treasury);
}

/** Whether it has been paid once and for all, or forfeited. */
export function isClosed({ position: { achieved, forfeited = [] } }: Situation, { id }: Objective): boolean {
  return achieved.includes(id) || forfeited.includes(id);
}

/** What an objective would pay now. */
export function objectivePay(now: Situation, objective: Objective): number {
  const { power, ipc, each, side_each, muster } = objective;
  if (muster || isClosed(now, objective)) return 0;
  if (!fitsPolitics(now, objective) || !fitsMap(now, objective) || !fitsForces(now, objective)) return 0;
  if (side_each) return ipc * heldBySide(now, power, side_each).length;
  return each ? ipc * each.filter((place) => now.at(place).owner === power).length : ipc;
}

/** An exile doesn't count as one of the side (G33). */
function heldBySide(now: Situation, power: Power, places: readonly string[]): string[] {
  const friends = now.world.powersOf(now.world.home(power).side);
  return places.filter((id) => friends.some((friend) => now.at(id).owner === friend));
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
  const held = heldBySide(now, power, side_holds);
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
