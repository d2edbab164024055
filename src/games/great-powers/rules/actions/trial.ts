/** A family's own `actions`, played out with no dice, as if all others stood still and it won every battle. */

import { Dice, type Route } from '../../../../kit/index.ts';
import type { Situation } from '../../position/situation.ts';
import type { Lines } from '../order.ts';
import { shortOfAllies } from '../routes.ts';
import { type Given, Stage } from '../stage.ts';
import { type Encounter, encounter } from './battle.ts';
import { isStillThere, muster } from './muster.ts';

export interface TriedMarch extends Given<'move'> {
  /** After M2's correction. */
  readonly route: Route;
  readonly encounters: readonly Encounter[];
}

export function tryActions(start: Situation, family: string, lines: Lines): { stage: Stage; marches: TriedMarch[] } {
  const stage = new Stage(start, { [family]: lines }, new Dice(() => 1));
  muster(stage);
  const moves = stage.given('move').filter((given) => isStillThere(stage, given));
  return { stage, marches: moves.map((given) => tryMarch(stage, given)) };
}

function tryMarch(stage: Stage, given: Given<'move'>): TriedMarch {
  const { army } = given.order;
  const route = shortOfAllies(stage, given.power, given.order.route);
  const encounters: Encounter[] = [];
  for (const [index, place] of route.slice(1).entries()) {
    stage.army(army).at = place;
    const met = stage.world.isSea(place) ? undefined : encounter(stage, army, route.slice(0, index + 2));
    if (!met) continue;
    encounters.push(met);
    if (met.enemy) delete stage.position.armies[met.enemy];
    else stage.province(place).natives = 0;
  }
  return { ...given, route, encounters };
}
