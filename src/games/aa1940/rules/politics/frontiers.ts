/** The borders that politics close (P5, G7, G10, G18, G28). */

import { holderName, named, placeName, type Refusal, refusal, seatName } from '../../../../kit/index.ts';
import { refusalAt } from '../../../axis-allies/index.ts';
import type { Situation } from '../../position/situation.ts';
import type { Power } from '../../world/pieces.ts';
import type { World } from '../../world/world.ts';

/** G18: a power with `may_also_enter` keeps to those territories and its own original ones. */
export function isWithinBounds(world: World, power: Power, id: string): boolean {
  const { may_also_enter } = world.home(power);
  return !may_also_enter || world.space(id).original === power || may_also_enter.includes(id);
}

/** G18: such a power is never at sea, or over it. */
export function isLandlocked(world: World, power: Power): boolean {
  return world.home(power).may_also_enter !== undefined;
}

/** What keeps a power's units out of a space, be it friendly or not. */
export function barTo(now: Situation, id: string, power = now.mover): Refusal | undefined {
  const { world } = now;
  if (!isWithinBounds(world, power, id)) {
    const others = world.home(power).may_also_enter?.map(placeName);
    return refusal('aa1940-global.out-of-bounds', { place: placeName(id), power: seatName(power), others }, 'G18');
  }
  const host = now.at(id).owner;
  if (!host || host === power || world.exile(host)) return undefined;
  const { side, admits_enemies_of: foe } = world.home(host);
  if (!foe || side !== world.sideOf(power) || now.areEnemies(power, foe)) return undefined;
  return refusal(
    'aa1940-global.not-invited',
    { place: placeName(id), power: seatName(host), foe: seatName(foe) },
    'G7',
  );
}

/** P5: for a territory whose owner is neither the mover's friend nor its enemy. */
export function peaceRefusal(now: Situation, id: string): Refusal | undefined {
  if (now.isFriendly(id) || now.isHostile(id)) return undefined;
  const { world, mover } = now;
  const owner = now.at(id).owner ?? mover;
  const values = { place: placeName(id), power: holderName(owner) };
  if (world.sideOf(owner) === now.side) {
    if (now.areFriends(mover, owner)) return boardRefusal(now, id, now.isAtWar(mover, id) ? owner : mover);
    return refusal('aa1940.not-yet-friends', values, 'P5');
  }
  const [guardian] = world.exile(owner)?.guardians ?? [];
  if (guardian) return refusal('aa1940-global.exile-at-peace', { ...values, guardian: seatName(guardian) }, 'G28');
  return refusal('aa1940.not-at-war', values, 'P5');
}

/** P5: a power at peace keeps out of all neutrals. */
export function neutralityRefusal(now: Situation, id: string): Refusal | undefined {
  if (now.isAtWar(now.mover, id)) return undefined;
  return now.isAtWar(now.mover) ? boardRefusal(now, id, now.mover) : refusalAt('aa1940.neutral-in-peace', id, 'P5');
}

/** G10: `power` is at war only on the other board. */
function boardRefusal({ world }: Situation, id: string, power: Power): Refusal {
  const values = { place: placeName(id), power: seatName(power), board: named('board', world.space(id).board) };
  return refusal('aa1940-global.peace-on-this-board', values, 'G10', 'P5');
}
