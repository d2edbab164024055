/** What replacement points buy, and what may be discarded (E6, E7). */

import { type Refusal, refusal } from '../../../../kit/index.ts';
import type { Situation } from '../../position/situation.ts';
import { counterName, poolName } from '../../world/names.ts';
import type { Counter } from '../../world/pieces.ts';
import type { World } from '../../world/world.ts';
import type { Draft } from '../draft.ts';
import { isHeldForEvent } from './card-play.ts';
import { capitalRefusal } from './redeployment.ts';

export function stepCost(world: World, counter: Counter): number {
  return world.isArmy(counter) ? 1 : 0.5;
}

/** Why RP can't buy so many steps of a unit. */
export function spendingRefusal(situation: Situation, counter: Counter, steps: number): Refusal | undefined {
  const { world, position } = situation;
  const { side, rp: pool } = world.nationOf(counter);
  const unit = counterName(counter);
  if (world.unit(counter).irreplaceable || pool === null)
    return refusal('paths-of-glory.irreplaceable', { unit }, 'E6');
  const held = position[side].rp[pool] ?? 0;
  const cost = steps * stepCost(world, counter);
  const shortfall = refusal('paths-of-glory.too-few-rp', { unit, cost, held, pool: poolName(pool) }, 'E6');
  return capitalRefusal(situation, counter) ?? (cost > held ? shortfall : undefined);
}

export function spend(draft: Draft, counter: Counter, steps: number): void {
  const { side, rp } = draft.world.nationOf(counter);
  draft.addRp(side, rp ?? '', -steps * stepCost(draft.world, counter), 'spent');
}

export function mayDiscard(situation: Situation, card: string): boolean {
  return situation.world.card(card).combat === true || isHeldForEvent(situation, card);
}
