/** What an order or a motion may need its power to hold. Each check refuses under the rule that it is given. */

import { holderName, placeName, refuse } from '../../../../kit/index.ts';
import type { Situation } from '../../position/situation.ts';
import { armyName } from '../../world/names.ts';
import { flagOf } from '../../world/pieces.ts';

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
