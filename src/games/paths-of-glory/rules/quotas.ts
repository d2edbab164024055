/** How many corps may pass to and from the Near East in a turn (N1 to N4). */

import { type Refusal, type Route, refusal, stepsOf } from '../../../kit/index.ts';
import type { Fighter } from '../position/action.ts';
import { crossesCaucasus, type Situation } from '../position/situation.ts';
import { counterName } from '../world/phrases.ts';
import { type Counter, type Quota, unitId } from '../world/pieces.ts';
import type { Draft } from './draft.ts';

const RULE_OF = { br_sr: 'N1', ru_sr: 'N2', cp_sr: 'N3', ru_march: 'N4' } as const;
/** N1. */
const SAILING_CORPS: readonly string[] = ['brc', 'aus'];

function spentRefusal({ position }: Situation, quota: Quota): Refusal | undefined {
  return position.quotas.includes(quota) ? overQuota(quota) : undefined;
}

function overQuota(quota: Quota): Refusal {
  return refusal(`paths-of-glory-combat.quota-${quota}`, {}, RULE_OF[quota]);
}

export function useQuota({ position }: Draft, quota: Quota | undefined): void {
  if (quota && !position.quotas.includes(quota)) position.quotas = [...position.quotas, quota];
}

/** A redeployment. `isOverland` is asked only where it matters, since it searches the map. */
export interface Transfer extends Fighter {
  readonly to: string;
  isOverland(): boolean;
}

/** N1 to N3: the quota that a redeployment falls under, if it does. */
export function quotaOfTransfer({ world }: Situation, { counter, space, to, isOverland }: Transfer): Quota | undefined {
  const isEast = (place: string): boolean => place !== 'reserve' && world.space(place).near_east === true;
  if (isEast(space) === isEast(to)) return undefined;
  const { id, side } = world.nationOf(counter);
  if (side === 'cp') return id === 'tu' || id === 'sn' ? undefined : 'cp_sr';
  if (id === 'ru') return 'ru_sr';
  return isOverland() ? undefined : 'br_sr';
}

export function transferRefusal(situation: Situation, transfer: Transfer): Refusal | undefined {
  const quota = quotaOfTransfer(situation, transfer);
  if (!quota) return undefined;
  const { counter } = transfer;
  const isBarred = quota === 'br_sr' ? !SAILING_CORPS.includes(unitId(counter)) : situation.world.isArmy(counter);
  if (isBarred) return refusal('paths-of-glory-combat.no-crossing', { unit: counterName(counter) }, RULE_OF[quota]);
  return spentRefusal(situation, quota);
}

/** N4: the quota that a move, a retreat or an attack along a path falls under, if it does. */
export function quotaOfMarch(path: Route): Quota | undefined {
  return stepsOf(path).some(([from, to]) => crossesCaucasus(from, to)) ? 'ru_march' : undefined;
}

/** N4: why these units may not move, retreat or attack along a path. Only Russian corps have its links. */
export function marchRefusal(situation: Situation, counters: readonly Counter[], path: Route): Refusal | undefined {
  const quota = quotaOfMarch(path);
  if (!quota) return undefined;
  if (situation.hasCome('caucasus-shut')) return refusal('paths-of-glory-combat.caucasus-shut', {}, 'N4');
  return counters.length > 1 ? overQuota(quota) : spentRefusal(situation, quota);
}
