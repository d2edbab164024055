/** How the bot spends RP and SR. */

import { sum, tally } from '../../../kit/index.ts';
import type { Fighter } from '../position/action.ts';
import type { Situation } from '../position/situation.ts';
import { placesForRebuilding } from '../rules/action/arrivals.ts';
import { redeploymentRefusal } from '../rules/action/redeployment.ts';
import type { Draft } from '../rules/draft.ts';
import { type Order, refTo } from '../rules/order.ts';
import { type Counter, isReduced, reduced, without } from '../world/pieces.ts';
import type { Group } from './campaign.ts';

/** Corps that the bot keeps back to replace armies (L4). */
const RESERVE_KEPT = 3;

/** Each one step, the most useful first: armies in the line, lost armies, lost corps, then worn corps. */
function repairs(situation: Situation): { counter: Counter; order: Order }[] {
  const { world, camp } = situation;
  const isInReach = (unit: Fighter): boolean => !(situation.supplyRefusal(unit) ?? situation.homeRefusal(unit));
  const worn = [...situation.unitsInPlay(situation.active)].flatMap(([place, counters]) =>
    counters
      .filter((counter) => isReduced(counter) && (place === 'reserve' || isInReach({ counter, space: place })))
      .map((counter) => ({ counter, order: { verb: 'restore', units: [refTo(counter, place)] } as const })),
  );
  const lost = camp.eliminated
    .filter((counter) => placesForRebuilding(situation, counter).length > 0)
    .map((counter) => ({ counter, order: { verb: 'rebuild', units: [refTo(reduced(counter))] } as const }));
  const armies = [...worn, ...lost].filter(({ counter }) => world.isArmy(counter));
  const corps = without([...lost, ...worn], armies);
  return [...armies, ...corps].filter(({ counter }) => !world.unit(counter).irreplaceable);
}

/** The RP that the side could use and doesn't have. */
export function replacementsWanted(situation: Situation): number {
  const costs = repairs(situation).map(({ counter }) => situation.world.stepCost(counter));
  return sum(costs) - sum(Object.values(situation.camp.rp));
}

export function spendRp(draft: Draft): Group[] {
  const groups: Group[] = [];
  for (const { counter, order } of repairs(draft)) {
    if (draft.spendingRefusal(counter, 1)) continue;
    draft.spend(counter, 1);
    groups.push([order]);
  }
  // A weak combat card gets some turns to find its combat.
  const isClearing = draft.position.turn % 3 === 0;
  const useless = isClearing
    ? draft.camp.hand.filter((id) => draft.world.card(id).ops <= 2 && draft.mayDiscard(id))
    : [];
  return [...groups, ...useless.map((id): Group => [{ verb: 'discard', cards: [id] }])];
}

/** Spare corps go from the reserve to thin spaces in the line. */
export function spendSr(situation: Situation, points: number): Group[] {
  const { reserve } = situation.camp;
  const spare = reserve.filter((counter, index) => (tally(reserve.slice(0, index))[counter] ?? 0) >= RESERVE_KEPT);
  const isThin = (id: string): boolean => situation.roomIn(id) > 1 && situation.facesEnemy(situation.active, id);
  const thin = new Set(situation.spacesHeldBy(situation.active).filter(isThin));
  const groups = spare.flatMap((counter): Group[] => {
    const to = [...thin].find((id) => !redeploymentRefusal(situation, situation, { space: 'reserve', counter }, id));
    if (!to) return [];
    thin.delete(to);
    return [[{ verb: 'redeploy', units: [refTo(counter, 'reserve')], to }]];
  });
  return groups.slice(0, points);
}
