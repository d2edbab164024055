/** What a motion says, and whether it can take effect: asked when it is tabled, and again when it is reached (D3). */

import { holderName, type Phrase, phrase, placeName, refusalOf, refuse, seatName } from '../../../../kit/index.ts';
import type { Motion, MotionOf } from '../../position/position.ts';
import type { Situation } from '../../position/situation.ts';
import { armyName } from '../../world/names.ts';
import { checkOwnArmy, checkOwned, checkOwnedAndCalm } from '../holdings.ts';

export function motionText(motion: Motion): Phrase {
  if (motion.type === 'levy') return phrase('great-powers.motion-levy', { places: motion.places.map(placeName) });
  if (motion.type === 'freedom') {
    return phrase('great-powers.motion-freedom', { rises: motion.change > 0, step: Math.abs(motion.change) });
  }
  const family = seatName(motion.family);
  if (motion.type === 'ruler') return phrase('great-powers.motion-ruler', { family });
  if (motion.type === 'commander')
    return phrase('great-powers.motion-commander', { army: armyName(motion.army), family });
  return phrase(`great-powers.motion-${motion.type}`, { place: placeName(motion.place), family });
}

export function agendaItem(motion: Motion, number: number): Phrase {
  return phrase('great-powers.agenda-item', { number, motion: motionText(motion), family: seatName(motion.by) });
}

export function agendaOf(motions: readonly Motion[]): Phrase[] {
  return motions.map((motion, index) => agendaItem(motion, index + 1));
}

export function checkMotion(now: Situation, motion: Motion): void {
  const power = now.world.powerOf(motion.by);
  if (motion.type === 'army') checkArmy(now, power, motion);
  if (motion.type === 'commander') checkCommander(now, power, motion);
  if (motion.type === 'levy') checkLevies(now, power, motion);
  if (motion.type === 'governor') checkGovernor(now, power, motion);
  if (motion.type === 'ruler') checkRuler(now, power, motion);
  if (motion.type === 'freedom') checkFreedom(now, power, motion);
}

function checkNominee({ world }: Situation, power: string, family: string, rule: string): void {
  if (world.powerOf(family) === power) return;
  refuse('great-powers.foreign-family', { family: seatName(family), power: holderName(power) }, rule);
}

function checkArmy(now: Situation, power: string, { place, family }: MotionOf<'army'>): void {
  checkNominee(now, power, family, 'A2');
  const limit = now.armyLimit(power);
  const armies = now.armiesOf(power).length;
  const provinces = now.provincesOf(power).length;
  if (armies >= limit) refuse('great-powers.army-limit', { provinces, limit, armies }, 'A1', 'A3');
  checkOwnedAndCalm(now, power, place, 'A2');
  if (!now.isVacant(place)) refuse('great-powers.not-vacant', { place: placeName(place) }, 'A3');
  checkRoomToCommand(now, family);
}

function checkCommander(now: Situation, power: string, { army, family }: MotionOf<'commander'>): void {
  checkNominee(now, power, family, 'A5');
  checkOwnArmy(now, power, army, 'A5');
  if (now.army(army).commander === family) {
    refuse('great-powers.already-commands', { family: seatName(family), army: armyName(army) }, 'A5');
  }
  checkRoomToCommand(now, family);
}

function checkRoomToCommand(now: Situation, family: string): void {
  const armies = now.commandsOf(family).map(armyName);
  if (armies.length < now.tables.armiesPerFamily) return;
  refuse('great-powers.too-many-commands', { family: seatName(family), armies }, 'A4');
}

function checkLevies(now: Situation, power: string, { places }: MotionOf<'levy'>): void {
  for (const [index, place] of places.entries()) {
    if (places.indexOf(place) < index) refuse('great-powers.levied-twice', { place: placeName(place) }, 'U2');
    checkLevy(now, power, place);
  }
}

function checkLevy(now: Situation, power: string, place: string): void {
  checkOwnedAndCalm(now, power, place, 'U2');
  const { population } = now.province(place);
  const least = now.tables.minLevyPopulation;
  if (population < least) refuse('great-powers.too-few-people', { place: placeName(place), population, least }, 'U9');
}

export function canLevy(now: Situation, power: string, place: string): boolean {
  return !refusalOf(() => checkLevy(now, power, place));
}

function checkGovernor(now: Situation, power: string, { place, family }: MotionOf<'governor'>): void {
  checkNominee(now, power, family, 'D4');
  checkOwned(now, power, place, 'D4');
  const values = { place: placeName(place), family: seatName(family) };
  if (now.power(power).capital === place) refuse('great-powers.capital-governor', values, 'D4');
  if (now.province(place).governor === family) refuse('great-powers.already-governs', values, 'D4');
}

function checkRuler(now: Situation, power: string, { family }: MotionOf<'ruler'>): void {
  checkNominee(now, power, family, 'D4');
  if (now.isRuler(family)) refuse('great-powers.already-rules', { family: seatName(family) }, 'D4');
}

function checkFreedom(now: Situation, power: string, { change }: MotionOf<'freedom'>): void {
  const { freedom } = now.power(power);
  if (freedom === (change > 0 ? 100 : 0)) refuse('great-powers.freedom-at-limit', { freedom }, 'D4', 'G6');
}
