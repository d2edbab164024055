/** Units and nations that come into the game (A5 to A7). */

import type { Situation } from '../position/situation.ts';
import { type Counter, unitId } from '../world/pieces.ts';
import type { Draft } from './draft.ts';

export function isVacant(situation: Situation, counter: Counter, space: string): boolean {
  return !situation.hasEnemy(situation.world.sideOf(counter), space) && situation.roomIn(space) > 0;
}

export function arrive(draft: Draft, counter: Counter, place: string): void {
  draft.tell({ kind: 'arrived', side: draft.world.sideOf(counter), units: [counter], place });
  if (place !== 'reserve' && draft.world.space(place).beach) {
    draft.position.beachhead = place;
    draft.retrace();
    draft.tell({ kind: 'landed', space: place });
  }
  draft.enter(counter, place);
}

/** Brings in a unit whose place is fixed. A moderator's edit may have taken its counter or its space. */
export function setUp(draft: Draft, counter: Counter, place: string): void {
  const id = unitId(counter);
  if (!draft.world.has('unit', id) || draft.unusedCounters(id) === 0) return;
  if (place === 'reserve' || isVacant(draft, counter, place)) arrive(draft, counter, place);
  else if (!draft.world.isArmy(counter)) arrive(draft, counter, 'reserve');
}

/** The part of a nation's `entry` that leaves no choice. */
export function setUpForces(draft: Draft, nation: string): void {
  const { spaces = {}, reserve = [] } = draft.world.nation(nation).entry ?? {};
  for (const [space, { units = [], trench }] of Object.entries(spaces)) {
    for (const counter of units) setUp(draft, counter, space);
    if (trench) draft.change(space, { trench });
  }
  for (const counter of reserve) setUp(draft, counter, 'reserve');
}

/** A7, P44. */
export function enterWar(draft: Draft, nation: string): void {
  if (!draft.isNeutral(nation)) return;
  draft.position.at_war = [...draft.position.at_war, nation];
  draft.retrace();
  draft.tell({ kind: 'entered', nation });
  const isMustered = nation === 'gr' && draft.hasCome('greeks-mustered');
  if (!isMustered) setUpForces(draft, nation);
}
