/** Where a unit may go, whatever takes it there. */

import { type Counter, unitId } from './counters.ts';
import { isClosed, wasPlayed } from './ground.ts';
import { CARDS, CAUCASUS_PASSES, CHANNEL_COAST, ITALIAN_BORDER, WESTERN_FRONT } from './landmarks.ts';
import type { Scene } from './position.ts';
import { type Objection, object, placeName, unitName } from './speech.ts';

/** G4 and M3: why a unit may not enter or attack a space. */
export function entryObjection(scene: Scene, counter: Counter, to: string): Objection | undefined {
  const { game, position } = scene;
  const unit = game.unit(counter);
  const space = game.space(to);
  const isArmy = unit.type === 'army';
  const values = { unit: unitName(counter), place: placeName(to) };
  if (isClosed(scene, to)) return object('G4', space.beach ? 'closed-beach' : 'closed-neutral', values);
  if (isArmy && space.near_east && !unit.near_east) return object('M3', 'ban-near-east', values);
  if (['bef', 'befc'].includes(unit.id) && space.nation !== 'br' && !WESTERN_FRONT.includes(space.nation)) {
    return object('M3', 'ban-bef', values);
  }
  if (unit.nation === 'ru' && position.turn === 1 && space.nation === 'ge' && space.fort) {
    return object('M3', 'ban-german-fort', values);
  }
  if (isArmy && space.nation === 'it' && position.ap.commitment !== 'total' && !['it', 'ah'].includes(unit.nation)) {
    return object('M3', 'ban-italy', values);
  }
  return undefined;
}

/** M1's links, with G4 and M3: why a unit may not go, or attack, from one space to the next. */
export function stepObjection(scene: Scene, counter: Counter, from: string, to: string): Objection | undefined {
  const { game } = scene;
  if (!game.isLinked(game.unit(counter).nation, from, to)) {
    const values = { unit: unitName(counter), from: placeName(from), to: placeName(to) };
    if (game.neighbours(from).includes(to)) return object('M1', 'dashed-link', values);
    return object('M1', 'not-adjacent', { ...values, neighbours: game.neighbours(from).map(placeName) });
  }
  const crossesCaucasus = [from, to].includes('caucasus') && CAUCASUS_PASSES.some((id) => id === from || id === to);
  if (crossesCaucasus && game.isArmy(counter)) return object('M3', 'ban-caucasus', { unit: unitName(counter) });
  return entryObjection(scene, counter, to);
}

export function mayStep(scene: Scene, counter: Counter, from: string, to: string): boolean {
  return stepObjection(scene, counter, from, to) === undefined;
}

/** M4's first ban. */
export function isCoastBarred(scene: Scene, counter: Counter, space: string): boolean {
  const isLifted = wasPlayed(scene, CARDS.raceToTheSea) || scene.position.cp.war_status >= 4;
  return !isLifted && scene.game.sideOf(counter) === 'cp' && CHANNEL_COAST.includes(space);
}

/** M4: why a move or SR may not end in a space. */
export function haltObjection(scene: Scene, counter: Counter, space: string): Objection | undefined {
  const { game, position } = scene;
  const place = placeName(space);
  if (isCoastBarred(scene, counter, space)) return object('M4', 'halt-coast', { place });
  const isGermanArmy = game.isArmy(counter) && game.unit(unitId(counter)).nation === 'ge';
  if (isGermanArmy && ITALIAN_BORDER.includes(space) && position.ap.commitment !== 'total') {
    return object('M4', 'halt-alps', { place });
  }
  return undefined;
}
