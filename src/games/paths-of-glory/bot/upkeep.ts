/** How the bot spends RP and SR. */

import { sum } from '../../../base/collections.ts';
import { placesForRebuilding } from '../action/placement.ts';
import { redeploymentObjection } from '../action/redeployment.ts';
import { unitsOnMap } from '../action/stock.ts';
import { type Counter, isReduced, reduced } from '../counters.ts';
import type { Draft } from '../draft.ts';
import { hasEnemy, roomIn, spacesHeldBy } from '../ground.ts';
import { mayDiscard, spendingObjection, stepCost } from '../turn/replacements.ts';

/** Corps that the bot keeps back to replace armies (L4). */
const RESERVE_KEPT = 3;

interface Repair {
  readonly counter: Counter;
  readonly line: string;
}

/** Each one step, the most useful first: armies in the line, lost armies, lost corps, then worn corps. */
function repairs(draft: Draft): Repair[] {
  const { game, position } = draft;
  const side = position.active;
  const worn = [...unitsOnMap(draft, side).set('reserve', position[side].reserve)].flatMap(([place, counters]) =>
    counters
      .filter((counter) => isReduced(counter) && (place === 'reserve' || draft.supply.reaches(counter, place)))
      .map((counter) => ({ counter, line: `restore ${counter} in ${place}` })),
  );
  const lost = position[side].eliminated
    .filter((unit) => placesForRebuilding(draft, unit).length > 0)
    .map((unit) => ({ counter: unit, line: `rebuild ${reduced(unit)}` }));
  const ofArmies = (list: readonly Repair[], isArmy: boolean): Repair[] =>
    list.filter(({ counter }) => game.isArmy(counter) === isArmy);
  const all = [...ofArmies(worn, true), ...ofArmies(lost, true), ...ofArmies(lost, false), ...ofArmies(worn, false)];
  return all.filter(({ counter }) => !game.unit(counter).irreplaceable);
}

/** The RP that the side could use and doesn't have. */
export function replacementsWanted(draft: Draft): number {
  const { rp } = draft.position[draft.position.active];
  return sum(repairs(draft).map(({ counter }) => stepCost(draft, counter))) - sum(Object.values(rp));
}

export function planReplacements(draft: Draft): string[][] {
  const side = draft.position.active;
  const bought = repairs(draft).filter(({ counter }) => {
    if (spendingObjection(draft, counter, 1)) return false;
    draft.addRp(side, draft.game.nationOf(counter).rp ?? '', -stepCost(draft, counter), 'spent');
    return true;
  });
  const useless = draft.position[side].hand.filter((id) => draft.game.card(id).ops <= 2 && mayDiscard(draft, id));
  return [...bought.map(({ line }) => [line]), ...useless.map((id) => [`discard ${id}`])];
}

/** Spare corps go from the reserve to thin spaces in the line. */
export function planRedeployment(draft: Draft, points: number): string[][] {
  const { game, position } = draft;
  const side = position.active;
  const { reserve } = position[side];
  const spare = reserve.filter(
    (counter, index) => reserve.slice(0, index).filter((each) => each === counter).length >= RESERVE_KEPT,
  );
  const thin = new Set(
    spacesHeldBy(draft, side).filter(
      (id) => roomIn(draft, id) > 1 && game.neighbours(id).some((next) => hasEnemy(draft, side, next)),
    ),
  );
  const lines = spare.flatMap((counter) => {
    const to = [...thin].find((id) => !redeploymentObjection(draft, draft, { space: 'reserve', counter }, id));
    if (!to) return [];
    thin.delete(to);
    return [[`redeploy ${counter} from reserve to ${to}`]];
  });
  return lines.slice(0, points);
}
