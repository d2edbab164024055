/** Plain questions about the board. */

import { type Counter, unitId } from './counters.ts';
import type { Game } from './game.ts';
import { STACKING_LIMIT } from './landmarks.ts';
import type { Scene, SpaceState } from './position.ts';
import { enemyOf, SIDES, type Side } from './sides.ts';

const NOBODY: readonly Counter[] = [];

export function stateOf({ position }: Scene, space: string): SpaceState {
  return position.spaces[space] as SpaceState;
}

export function unitsIn(scene: Scene, space: string): readonly Counter[] {
  return stateOf(scene, space).units ?? NOBODY;
}

/** The side whose units stand in a space. */
export function occupant(scene: Scene, space: string): Side | undefined {
  const first = stateOf(scene, space).units?.[0];
  return first === undefined ? undefined : scene.game.sideOf(first);
}

export function ownUnits(scene: Scene, side: Side, space: string): readonly Counter[] {
  return occupant(scene, space) === side ? unitsIn(scene, space) : NOBODY;
}

export function hasEnemy(scene: Scene, side: Side, space: string): boolean {
  return occupant(scene, space) === enemyOf(side);
}

export function spacesHeldBy(scene: Scene, side: Side): string[] {
  return scene.game.spaces.filter(({ id }) => occupant(scene, id) === side).map(({ id }) => id);
}

export function roomIn(scene: Scene, space: string): number {
  return Math.max(0, STACKING_LIMIT - unitsIn(scene, space).length);
}

export function controls(scene: Scene, side: Side, space: string): boolean {
  return stateOf(scene, space).control === side;
}

export function trenchOf(scene: Scene, side: Side, space: string): number {
  return stateOf(scene, space).trench?.[side] ?? 0;
}

export function wasPlayed({ position }: Scene, card: string): boolean {
  return position.events[card] !== undefined;
}

export function isNeutral({ game, position }: Scene, nation: string): boolean {
  return game.nation(nation).entry !== undefined && !position.at_war.includes(nation);
}

/** G4. */
export function isClosed(scene: Scene, id: string): boolean {
  const { beach, neutral } = scene.game.space(id);
  if (beach) return scene.position.beachhead !== id;
  if (neutral === undefined || !isNeutral(scene, neutral)) return false;
  for (const card in scene.position.events) {
    if (scene.game.card(card).opens?.includes(id)) return false;
  }
  return true;
}

/** The strength of a side's own fort while it stands, besieged or not; else 0 (F1). */
export function fortOf(scene: Scene, side: Side, id: string): number {
  const space = scene.game.space(id);
  return space.fort && space.side === side && stateOf(scene, id).fort !== 'destroyed' ? space.fort : 0;
}

/** Whether these units are enough to besiege the fort of a space (F1). */
export function areBesiegers(game: Game, id: string, counters: readonly Counter[]): boolean {
  const { side, fort = 0 } = game.space(id);
  const enemies = counters.filter((counter) => game.sideOf(counter) !== side);
  return enemies.length >= fort || enemies.some((counter) => game.isArmy(counter));
}

export function isBesieged(scene: Scene, space: string): boolean {
  return stateOf(scene, space).fort === 'besieged';
}

export function isUnbesiegedEnemyFort(scene: Scene, side: Side, space: string): boolean {
  return stateOf(scene, space).fort === 'intact' && scene.game.space(space).side !== side;
}

/** Controlled by the side, or an enemy fort that it besieges (S1, R4). */
export function isFriendly(scene: Scene, side: Side, space: string): boolean {
  return controls(scene, side, space) || (isBesieged(scene, space) && occupant(scene, space) === side);
}

/** Whether supply and SR may run through a space (S1). */
export function isPassable(scene: Scene, side: Side, space: string): boolean {
  return isFriendly(scene, side, space) && !hasEnemy(scene, side, space) && !isClosed(scene, space);
}

/** The one spelling of a space's state: nothing empty is listed, and a siege is worked out. */
export function tidySpace(game: Game, id: string, { units = [], control, trench, fort, dig }: SpaceState): SpaceState {
  const levels = Object.entries(trench ?? {}).filter(([, level]) => level > 0);
  const standingFort = areBesiegers(game, id, units) ? 'besieged' : 'intact';
  return {
    control,
    ...(units.length > 0 && { units }),
    ...(levels.length > 0 && { trench: Object.fromEntries(levels) }),
    ...(game.space(id).fort !== undefined && { fort: fort === 'destroyed' ? fort : standingFort }),
    ...(dig !== undefined && { dig }),
  };
}

/** How many counters of each unit are on the map or in a box. */
export function countersInUse({ position }: Scene): Map<string, number> {
  const boxed = SIDES.flatMap((side) => [position[side].reserve, position[side].eliminated, position[side].removed]);
  const onMap = Object.values(position.spaces).map((space) => space.units ?? NOBODY);
  const counts = new Map<string, number>();
  for (const counter of [...onMap, ...boxed].flat())
    counts.set(unitId(counter), (counts.get(unitId(counter)) ?? 0) + 1);
  return counts;
}

export function unusedCounters(scene: Scene, unit: string): number {
  return scene.game.unit(unit).count - (countersInUse(scene).get(unit) ?? 0);
}
