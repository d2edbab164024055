/** Where new and rebuilt units may appear (A5, A6, E6). */

import { type Counter, unitId } from '../counters.ts';
import type { Draft } from '../draft.ts';
import { controls, hasEnemy, isBesieged, isClosed, roomIn, wasPlayed } from '../ground.ts';
import { CARDS } from '../landmarks.ts';
import type { Card } from '../scenario.ts';

function isSecure(draft: Draft, counter: Counter, space: string): boolean {
  const side = draft.game.sideOf(counter);
  const isHeld = controls(draft, side, space) && !isBesieged(draft, space) && !hasEnemy(draft, side, space);
  return isHeld && !isClosed(draft, space) && draft.supply.reaches(counter, space);
}

function qualifies(draft: Draft, counter: Counter, space: string): boolean {
  return isSecure(draft, counter, space) && roomIn(draft, space) > 0;
}

/** A5. */
function homesFor(draft: Draft, army: Counter): string[] {
  const { id, home } = draft.game.nationOf(army);
  const isParisFull = id === 'fr' && isSecure(draft, army, 'paris') && roomIn(draft, 'paris') === 0;
  return [...home, ...(isParisFull ? ['orleans'] : [])].filter((space) => qualifies(draft, army, space));
}

export function isVacant(draft: Draft, counter: Counter, space: string): boolean {
  return !hasEnemy(draft, draft.game.sideOf(counter), space) && roomIn(draft, space) > 0;
}

/** The lawful places for a card's unit, the default first. */
export function placesForReinforcement(draft: Draft, card: Card, unit: string): string[] {
  const { game } = draft;
  const { at = [] } = card;
  if (!game.isArmy(unit)) return card.at ? at.filter((space) => isVacant(draft, unit, space)) : ['reserve'];
  const isLawful = (space: string): boolean => {
    if (game.space(space).beach) return !wasPlayed(draft, CARDS.salonika) && isVacant(draft, unit, space);
    return qualifies(draft, unit, space) && (card.id !== CARDS.allenby || wasPlayed(draft, CARDS.sinaiPipeline));
  };
  return [...at.filter(isLawful), ...homesFor(draft, unit)];
}

/** E6, the default first. */
export function placesForRebuilding(draft: Draft, counter: Counter): string[] {
  const { game } = draft;
  if (unitId(counter) === 'ana') return isVacant(draft, counter, 'arabia') ? ['arabia'] : [];
  if (!game.isArmy(counter)) return ['reserve'];
  const isBelgradeCut = game.unit(counter).nation === 'sb' && controls(draft, 'cp', 'nis');
  const homes = homesFor(draft, counter).filter((space) => !(isBelgradeCut && space === 'belgrade'));
  return homes.length === 0 && unitId(counter) === 'be1' && qualifies(draft, counter, 'calais') ? ['calais'] : homes;
}

export function setDown(draft: Draft, counter: Counter, place: string): void {
  if (place === 'reserve') draft.put(counter, place);
  else draft.enter(counter, place);
}
