/** The pact, whose only force is in Mongolia (G9, G11 to G13). `targets` are the territories that the mover attacks. */

import { idsOf } from '../../../../kit/index.ts';
import type { Situation } from '../../position/situation.ts';
import { leaningTo, type Power } from '../../world/pieces.ts';
import type { World } from '../../world/world.ts';

/** The power that Mongolia would join. */
export function protectorOf(world: World): Power | undefined {
  return world.powers.find((power) => world.home(power).pact);
}

/** G11: what comes over to whom, if these attacks bring Mongolia in. */
export function mongolianRising(
  now: Situation,
  targets: readonly string[],
): { readonly power: Power; readonly places: readonly string[] } | undefined {
  const { world, mover } = now;
  const power = protectorOf(world);
  if (now.position.mongolia !== 'waiting' || !power || world.home(power).pact?.with !== mover) return undefined;
  if (!targets.some((id) => isBorderland(now, id, power))) return undefined;
  const isFree = (id: string): boolean => !now.at(id).owner && now.at(id).neutral !== leaningTo(now.side);
  const mongolia = idsOf(world.territories.filter((space) => space.mongolia));
  return { power, places: mongolia.filter((id) => isFree(id) && !targets.includes(id)) };
}

/** G12 */
export function estrangesMongolia(now: Situation, targets: readonly string[]): boolean {
  const { pact } = now.world.home(now.mover);
  if (now.position.mongolia !== 'waiting' || !pact) return false;
  return targets.some((id) => pact.also_broken_in.includes(id) || isBorderland(now, id, pact.with));
}

/** G13: whether Mongolia stays as it is when the mover attacks this strict neutral. */
export function sparesMongolia({ world, mover, side }: Situation, target: string): boolean {
  const protector = protectorOf(world);
  if (!protector || world.sideOf(protector) !== side) return false;
  return mover !== protector || !world.space(target).mongolia;
}

function isBorderland(now: Situation, id: string, owner: Power): boolean {
  const { world } = now;
  return now.at(id).owner === owner && world.territoriesBy(id).some((next) => world.space(next).mongolia);
}
