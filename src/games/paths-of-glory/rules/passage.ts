/** Where a unit may go, whatever takes it there. */

import { placeName, type Refusal, refusal } from '../../../kit/index.ts';
import type { Situation } from '../position/situation.ts';
import { CARDS, CAUCASUS_PASSES, CHANNEL_COAST, ITALIAN_BORDER, WESTERN_FRONT } from '../world/landmarks.ts';
import { counterName } from '../world/names.ts';
import type { Counter } from '../world/pieces.ts';

/** G4 and M3: why a unit may not enter or attack a space. */
export function entryRefusal(situation: Situation, counter: Counter, to: string): Refusal | undefined {
  const { world, position } = situation;
  const unit = world.unit(counter);
  const space = world.space(to);
  const isArmy = unit.type === 'army';
  const values = { unit: counterName(counter), place: placeName(to) };
  if (situation.isClosed(to))
    return refusal(`paths-of-glory.${space.beach ? 'closed-beach' : 'closed-neutral'}`, values, 'G4');
  if (isArmy && space.near_east && !unit.near_east) return refusal('paths-of-glory.ban-near-east', values, 'M3');
  if (['bef', 'befc'].includes(unit.id) && space.nation !== 'br' && !WESTERN_FRONT.includes(space.nation)) {
    return refusal('paths-of-glory.ban-bef', values, 'M3');
  }
  if (unit.nation === 'ru' && position.turn === 1 && space.nation === 'ge' && space.fort) {
    return refusal('paths-of-glory.ban-german-fort', values, 'M3');
  }
  if (isArmy && space.nation === 'it' && position.ap.commitment !== 'total' && !['it', 'ah'].includes(unit.nation)) {
    return refusal('paths-of-glory.ban-italy', values, 'M3');
  }
  return undefined;
}

/** M1's links, with G4 and M3: why a unit may not go, or attack, from one space to the next. */
export function stepRefusal(situation: Situation, counter: Counter, from: string, to: string): Refusal | undefined {
  const { world } = situation;
  if (!world.isLinked(world.unit(counter).nation, from, to)) {
    const values = { unit: counterName(counter), from: placeName(from), to: placeName(to) };
    if (world.neighbours(from).includes(to)) return refusal('paths-of-glory.dashed-link', values, 'M1');
    const neighbours = world.neighbours(from).map(placeName);
    return refusal('paths-of-glory.not-adjacent', { ...values, neighbours }, 'M1');
  }
  const crossesCaucasus = [from, to].includes('caucasus') && CAUCASUS_PASSES.some((id) => id === from || id === to);
  if (crossesCaucasus && world.isArmy(counter))
    return refusal('paths-of-glory.ban-caucasus', { unit: counterName(counter) }, 'M3');
  return entryRefusal(situation, counter, to);
}

export function mayStep(situation: Situation, counter: Counter, from: string, to: string): boolean {
  return stepRefusal(situation, counter, from, to) === undefined;
}

/** M4's first ban. */
export function isCoastBarred(situation: Situation, counter: Counter, space: string): boolean {
  const isLifted = situation.wasPlayed(CARDS.raceToTheSea) || situation.position.cp.war_status >= 4;
  return !isLifted && situation.world.sideOf(counter) === 'cp' && CHANNEL_COAST.includes(space);
}

/** M4: why a move or SR may not end in a space. */
export function haltRefusal(situation: Situation, counter: Counter, space: string): Refusal | undefined {
  const { world, position } = situation;
  const place = placeName(space);
  if (isCoastBarred(situation, counter, space)) return refusal('paths-of-glory.halt-coast', { place }, 'M4');
  const isGermanArmy = world.isArmy(counter) && world.unit(counter).nation === 'ge';
  if (isGermanArmy && ITALIAN_BORDER.includes(space) && position.ap.commitment !== 'total') {
    return refusal('paths-of-glory.halt-alps', { place }, 'M4');
  }
  return undefined;
}
