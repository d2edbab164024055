/** What more than one verb checks. */

import { holderName, placeName, type Refusal, refusal, refuse, seatName } from '../../../kit/index.ts';
import { checkIsProvince, checkOwnArmy } from '../rules/politics/holdings.ts';
import { armyName } from '../world/names.ts';
import type { Plan } from './plan.ts';

export function checkRules({ now, family, power }: Plan, rule: string): void {
  if (!now.isRuler(family)) refuse('great-powers.not-ruler', { ruler: seatName(now.power(power).ruler) }, rule);
}

export function checkCommands({ now, family, power }: Plan, army: string, rule: string): void {
  checkOwnArmy(now, power, army, rule);
  const { commander } = now.army(army);
  if (commander === family) return;
  refuse('great-powers.not-in-command', { army: armyName(army), family: seatName(commander) }, rule);
}

export function checkHasGuard({ now, family }: Plan): void {
  if (!now.family(family).guard) refuse('great-powers.no-guard', {}, 'U4', 'U5');
}

/** O5, O6, O8: only the ruler settles a province's fate, and only that of one which the power occupies. */
export function checkOccupies(plan: Plan, place: string, rule: string): void {
  const { now, power } = plan;
  checkRules(plan, rule);
  checkIsProvince(now, place);
  if (now.province(place).occupier === power) return;
  refuse('great-powers.not-occupied', { place: placeName(place), power: holderName(power) }, rule, 'O8');
}

export function checkTabled({ now, power }: Plan, numbers: readonly number[]): void {
  const tabled = now.power(power).motions.length;
  for (const [index, number] of numbers.entries()) {
    if (number > tabled) refuse('great-powers.no-such-motion', { number, tabled }, 'D1');
    if (numbers.indexOf(number) < index) refuse('great-powers.motion-twice', { number }, 'D2');
  }
}

/** A5, A6 */
export function vetoRefusal({ now, family, power }: Plan, number: number): Refusal | undefined {
  const { armies, turn } = now.position;
  const motion = now.power(power).motions[number - 1];
  const army = motion?.type === 'commander' ? armies[motion.army] : undefined;
  if (army?.commander !== family) return refusal('great-powers.veto-not-yours', { number }, 'A5');
  return army.immuneUntil >= turn ? undefined : refusal('great-powers.veto-no-immunity', { number }, 'A5', 'A6');
}
