/** What a power's lands and seas put within its reach. */

import { reachable } from '../../../kit/index.ts';
import { hasImprovement, isCalm, type Situation } from '../position/situation.ts';
import { flagOf } from '../world/pieces.ts';

/** R2 */
export function canReinforce(now: Situation, army: string): boolean {
  const power = flagOf(army);
  const { at } = now.army(army);
  const isBase = (place: string): boolean => {
    const { owner, occupier, patron, kind } = now.province(place);
    return owner === power || (kind === 'civilised' && (occupier === power || patron === power));
  };
  return [at, ...now.world.neighbours(at, 'province')].some(isBase) || bordersOwnSea(now, at, power);
}

function bordersOwnSea(now: Situation, place: string, power: string): boolean {
  return now.world.neighbours(place, 'sea').some((sea) => now.sea(sea).control === power);
}

/** N1 */
export function canSailTo(now: Situation, sea: string, power: string): boolean {
  if (now.sea(sea).control === power || bordersOwnSea(now, sea, power)) return true;
  const shores = now.world.neighbours(sea, 'province').map((place) => now.province(place));
  return shores.some((shore) => shore.owner === power && isCalm(shore) && hasImprovement(shore, 'port'));
}

/** O6, O8 */
export function isLinkedToCapital(now: Situation, place: string, power: string): boolean {
  const { world } = now;
  const isLink = (link: string): boolean => {
    if (world.isSea(link)) return now.sea(link).control === power;
    return world.isProvince(link) && [now.province(link).owner, now.province(link).patron].includes(power);
  };
  const chain = reachable([now.power(power).capital], (link) => world.space(link).adjacent.filter(isLink));
  return world.space(place).adjacent.some((link) => chain.has(link));
}
