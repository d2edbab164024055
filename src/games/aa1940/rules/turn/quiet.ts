/** Q14: whether a combat move can be resolved with no battle, and with nobody asked. */

import { placeName, type Refusal, refusal, sizeOf } from '../../../../kit/index.ts';
import type { Plan } from '../plan/plan.ts';
import { threatsOf } from './defence/alert.ts';
import { readyAircraft } from './scramble.ts';

/** What the plan brings that keeps its turn from going on in the same mail. It turns on no standing order. */
export function unrestOf(plan: Plan): Refusal | undefined {
  const { battles, raids, scrambleZones, kamikazeZones } = threatsOf(plan);
  const places = {
    battle: [...plan.landBattles().filter((id) => sizeOf(plan.board.enemyForceIn(id)) > 0), ...battles],
    raid: raids,
    scramble: scrambleZones.filter((zone) => mayDrawScramble(plan, zone)),
    kamikaze: kamikazeZones,
  };
  for (const cause of ['battle', 'raid', 'scramble', 'kamikaze'] as const) {
    const [place] = places[cause];
    if (place) return refusal(`aa1940-quiet.${cause}`, { place: placeName(place) }, 'Q14');
  }
  return undefined;
}

/** S1 */
function mayDrawScramble(plan: Plan, zone: string): boolean {
  const { world } = plan;
  return world
    .territoriesBy(zone)
    .some((base) => world.powers.some((power) => readyAircraft(plan, base, power).length > 0));
}
