/** What a power holds, and what that puts within its reach. Each check refuses under the rule that it is given. */

import { holderName, placeName, reachable, refuse } from '../../../kit/index.ts';
import { hasImprovement, isCalm, type Situation } from '../position/situation.ts';
import { armyName } from '../world/names.ts';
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

export function checkIsProvince({ world }: Situation, place: string): void {
  if (!world.isProvince(place)) refuse('great-powers.not-a-province', { place: placeName(place) }, 'G2');
}

export function checkOwned(now: Situation, power: string, place: string, rule: string): void {
  checkIsProvince(now, place);
  if (now.province(place).owner === power) return;
  refuse('great-powers.not-owned', { place: placeName(place), power: holderName(power) }, rule);
}

export function checkCalm(now: Situation, place: string, rule: string): void {
  const { occupier, revolt } = now.province(place);
  if (occupier) refuse('great-powers.is-occupied', { place: placeName(place), power: holderName(occupier) }, rule);
  if (revolt > 0) refuse('great-powers.is-in-revolt', { place: placeName(place) }, rule);
}

export function checkOwnedAndCalm(now: Situation, power: string, place: string, rule: string): void {
  checkOwned(now, power, place, rule);
  checkCalm(now, place, rule);
}

export function checkOwnArmy(now: Situation, power: string, army: string, rule: string): void {
  if (now.hasArmy(army) && flagOf(army) === power) return;
  const armies = now.armiesOf(power).map(armyName);
  refuse('great-powers.no-such-army', { army: armyName(army), power: holderName(power), armies }, rule);
}
