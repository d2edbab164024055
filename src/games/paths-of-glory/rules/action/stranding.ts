/** Warns of the units that an action's moves or redeployments leave out of supply (S1, E1). */

import { endOf, placeName, refusal } from '../../../../kit/index.ts';
import type { Situation } from '../../position/situation.ts';
import { forceName } from '../../world/phrases.ts';
import { type Counter, isBox, without } from '../../world/pieces.ts';
import type { Plan } from '../plan.ts';

function unsuppliedIn(situation: Situation, space: string): Counter[] {
  return without(situation.unitsIn(space), situation.suppliedIn(space));
}

/** The line that brought units to the space, or else the last that left a space which supply no longer runs through. */
function lineToBlame(plan: Plan, space: string): number | undefined {
  const { traffic, start, active } = plan;
  const isGivenUp = (id: string): boolean => !isBox(id) && start.isPassable(active, id) && !plan.isPassable(active, id);
  const arrival = traffic.findLast(({ path }) => endOf(path) === space);
  return (arrival ?? traffic.findLast(({ path }) => path.some(isGivenUp)))?.number;
}

/** Once all have gone, since a later line may open the way that an earlier one needs, or cut it. */
export function warnOfStranded(plan: Plan): void {
  if (plan.traffic.length === 0) return;
  for (const space of plan.spacesHeldBy(plan.active)) {
    const stranded = without(unsuppliedIn(plan, space), unsuppliedIn(plan.start, space));
    if (stranded.length === 0) continue;
    const values = { force: forceName(stranded), place: placeName(space) };
    plan.warn(lineToBlame(plan, space), refusal('paths-of-glory.ends-unsupplied', values, 'S1'));
  }
}
