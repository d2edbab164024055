/** Where the peace lets a ship end its move (P6, G8, G15). It may pass through any zone. */

import { placeName, type Refusal, refusal, seatName, unitName } from '../../../../kit/index.ts';
import type { Situation } from '../../position/situation.ts';
import { isShip, isWarship, type Unit } from '../../world/pieces.ts';

export function mooringRefusal(now: Situation, unit: Unit, zone: string): Refusal | undefined {
  if (!isShip(unit)) return undefined;
  return keepOutRefusal(now, zone) ?? coastRefusal(now, zone) ?? homeWatersRefusal(now, unit, zone);
}

/** G8 */
function keepOutRefusal(now: Situation, zone: string): Refusal | undefined {
  const { keep_out } = now.world.home(now.mover);
  if (!keep_out?.zones.includes(zone) || now.areEnemies(now.mover, keep_out.until_war_with)) return undefined;
  const values = { power: seatName(keep_out.until_war_with), zones: keep_out.zones.map(placeName) };
  return refusal('aa1940-global.keep-out', values, 'G8');
}

/** G15 */
function coastRefusal(now: Situation, zone: string): Refusal | undefined {
  const { keep_off } = now.world.home(now.mover);
  if (!keep_off || now.areEnemies(now.mover, keep_off)) return undefined;
  const coast = now.world.territoriesBy(zone).find((id) => now.at(id).owner === keep_off);
  if (!coast) return undefined;
  const values = { zone: placeName(zone), place: placeName(coast), power: seatName(keep_off) };
  return refusal('aa1940-global.keep-off', values, 'G15');
}

/** P6 binds a power on its own board, until it is at war there (G15). */
function homeWatersRefusal(now: Situation, unit: Unit, zone: string): Refusal | undefined {
  const { world, mover } = now;
  const { peace_zones, patrol_zones } = world.home(mover);
  const { board } = world.space(zone);
  if (!peace_zones || board !== world.boardOf(mover) || now.isAtWarOn(board, mover)) return undefined;
  const zones = isWarship(unit) ? [...peace_zones, ...patrol_zones] : peace_zones;
  if (zones.includes(zone)) return undefined;
  const values = { unit: unitName(unit), zones: zones.map(placeName) };
  return world.isGlobal
    ? refusal('aa1940-global.home-waters', values, 'P6', 'G15')
    : refusal('aa1940.home-waters', values, 'P6');
}
