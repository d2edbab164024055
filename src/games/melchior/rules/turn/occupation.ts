/** How places change hands (Z1 to Z3, X5, Y2, D7). */

import { phrase, placeName, shortestRoutes, sizeOf } from '../../../../kit/index.ts';
import type { Space } from '../../position/position.ts';
import type { Situation } from '../../position/situation.ts';
import { exact } from '../../world/exact.ts';
import { clashIn } from '../battle/engagement.ts';
import { fight } from './combat.ts';
import type { Turn } from './turn.ts';

export function liftOccupation(space: Space): void {
  delete space.occupier;
  delete space.since;
  delete space.held;
}

/** Whether an army that gets into a place takes it. */
export function isTakeable(now: Situation, nation: string, place: string): boolean {
  const controller = now.controller(place);
  return !now.world.isSea(place) && (controller === undefined || now.areEnemies(nation, controller));
}

/** Z1. */
export function take(turn: Turn, nation: string, place: string, wasFought: boolean): void {
  const space = turn.space(place);
  const { owner } = space;
  const other = turn.controller(place);
  liftOccupation(space);
  clearCity(turn, place);
  if (owner !== undefined && turn.world.isProvince(place)) space.militiaSpent = true;
  if (owner !== undefined && !turn.areEnemies(nation, owner)) {
    turn.record({ type: 'liberated', nation, other: owner === nation ? undefined : owner, place });
    return;
  }
  occupy(turn, nation, place);
  const isCapital = owner !== undefined && turn.world.isPlayer(owner) && turn.nation(owner).capital === place;
  turn.record({ type: 'taken', nation, other, place, isCapital, wasFought });
  if (owner !== undefined && other === owner) plunder(turn, nation, place);
  const province = turn.world.provinceOf(place);
  // Z3.
  if (turn.areAllies(nation, turn.space(province).occupier)) occupy(turn, nation, province);
}

function occupy(turn: Turn, nation: string, place: string): void {
  const space = turn.space(place);
  space.occupier = nation;
  space.since = turn.position.turn;
  if (space.owner === undefined) space.held = 0;
}

/** Z2. */
function plunder(turn: Turn, nation: string, place: string): void {
  const size = turn.sizeOf(place);
  const label = phrase('melchior.money-plunder', { place: placeName(place) });
  turn.credit(nation, label, exact(turn.world.figures.plunderPerSize).times(size));
  turn.space(place).size = Math.max(1, size - 1);
}

/** A city that changes hands loses its garrison and the ships in its port. */
export function clearCity(turn: Turn, place: string): void {
  for (const [nation, units] of Object.entries(turn.space(place).units ?? {})) {
    const lost = turn.world.listed(units);
    turn.notify(nation, phrase('melchior.note-city-cleared', { place: placeName(place), units: lost }));
    turn.dismiss(nation, place, units);
  }
}

export function loseCapital(turn: Turn, place: string): void {
  for (const nation of Object.values(turn.position.nations)) {
    if (nation.capital === place) delete nation.capital;
  }
}

/** Gives a province, with its city, a new owner (D5, D7, Y2). Only his enemies keep their occupation. */
export function cede(turn: Turn, province: string, nation: string): void {
  const former = turn.space(province).owner;
  for (const place of turn.world.withCity(province)) {
    const space = turn.space(place);
    if (space.owner !== former) continue;
    space.owner = nation;
    if (!turn.areEnemies(nation, space.occupier)) liftOccupation(space);
    clearCity(turn, place);
    loseCapital(turn, place);
  }
}

/** X5. */
export function fightClashes(turn: Turn, order: readonly string[]): void {
  const contested = new Set<string>();
  for (const nation of order.filter((each) => turn.isAtWar(each))) {
    const camps = campsOf(turn, nation);
    const isManned = (space: string): boolean => camps.includes(space) || sizeOf(turn.stationed(nation, space)) > 0;
    for (const space of turn.world.spaces.filter(isManned)) {
      const clash = clashIn(turn, nation, space);
      if (clash) contested.add(fight(turn, clash).place);
    }
  }
  for (const nation of order) {
    for (const place of campsOf(turn, nation).sort()) {
      if (turn.areEnemies(nation, turn.controller(place))) take(turn, nation, place, contested.has(place));
    }
  }
}

function campsOf(now: Situation, nation: string): string[] {
  return now.armiesOf(nation).map((key) => now.army(key).at);
}

/** Y2. */
export function holdGreyProvinces(turn: Turn): void {
  for (const place of turn.world.places) {
    const space = turn.space(place);
    const nation = space.occupier;
    if (space.owner !== undefined || nation === undefined) continue;
    if (turn.armiesOf(nation, place).length === 0) {
      liftOccupation(space);
      turn.record({ type: 'abandoned', nation, place });
      continue;
    }
    space.held = (space.held ?? 0) + 1;
    const { holdTurns, seaRange } = turn.nation(nation);
    if (space.held < holdTurns || !turn.world.isProvince(place) || !isInReach(turn, nation, place, seaRange)) continue;
    cede(turn, place, nation);
    turn.record({ type: 'settled', nation, place });
  }
}

/** Whether a province borders one of the nation's, or its coast is within so many crossings of one's (Y2, D7). */
export function isInReach(now: Situation, nation: string, province: string, crossings: number): boolean {
  const bySea = shortestRoutes({ from: province, range: crossings + 1, exits: (last) => now.world.seasBy(last) });
  return [...bySea.keys()].some((space) => now.bordersLandOf(nation, space));
}
