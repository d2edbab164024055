/** Questions about a position, in the terms of the rule page. */

import {
  armyOf,
  familyOf,
  flagOf,
  type Improvement,
  type Position,
  type Province,
  powerOf,
  provinceOf,
  seaOf,
} from './position.ts';
import { allegianceOf, familiesOf, isSea, neighbours, spaceOf, type World } from './world.ts';

/** G3 */
export function holderOf({ occupier, owner, patron }: Province): string | undefined {
  return occupier ?? owner ?? patron;
}

/** G3 */
export function isCalm(province: Province): boolean {
  return province.occupier === undefined && province.revolt === 0;
}

/** G3 */
export function isVacant(position: Position, place: string): boolean {
  return provinceOf(position, place).natives === 0 && armyAt(position, place) === undefined;
}

export function hasImprovement(province: Province, improvement: Improvement): boolean {
  return improvement === 'post' ? province.post !== undefined : province.buildings.includes(improvement);
}

export function armyIds(position: Position): string[] {
  return Object.keys(position.armies).sort();
}

export function armyAt(position: Position, place: string): string | undefined {
  for (const id in position.armies) {
    if (position.armies[id]?.at === place) return id;
  }
  return undefined;
}

export function armiesOf(position: Position, power: string): string[] {
  return armyIds(position).filter((id) => flagOf(id) === power);
}

export function commandsOf(position: Position, family: string): string[] {
  return armyIds(position).filter((id) => armyOf(position, id).commander === family);
}

/** The army in which a family's guard serves. */
export function guardPost(position: Position, family: string): string | undefined {
  return commandsOf(position, family).find((id) => armyOf(position, id).units.guard);
}

export function provincesWhere(world: World, position: Position, fits: (province: Province) => boolean): string[] {
  return world.provinces.filter((place) => fits(provinceOf(position, place)));
}

export function provincesOf(world: World, position: Position, power: string): string[] {
  return provincesWhere(world, position, (province) => province.owner === power);
}

export function calmProvincesOf(world: World, position: Position, power: string): string[] {
  return provincesWhere(world, position, (province) => province.owner === power && isCalm(province));
}

export function freeClientsOf(world: World, position: Position, power: string): string[] {
  return provincesWhere(world, position, (province) => province.patron === power && !province.occupier);
}

export function governedBy(world: World, position: Position, family: string): string[] {
  return provincesWhere(world, position, (province) => province.governor === family);
}

/** G7. The sort is stable, so ties go by id. */
export function mostPopulous(world: World, position: Position, power: string): string | undefined {
  const population = (place: string): number => provinceOf(position, place).population;
  return provincesOf(world, position, power).sort((a, b) => population(b) - population(a))[0];
}

export function isRuler(world: World, position: Position, family: string): boolean {
  return powerOf(position, allegianceOf(world, family)).ruler === family;
}

export function isInGame(world: World, position: Position, family: string): boolean {
  return !powerOf(position, allegianceOf(world, family)).out;
}

/** G5 */
export function bySeniority(world: World, position: Position, power: string): string[] {
  const { ruler } = powerOf(position, power);
  const others = familiesOf(world, power).filter((family) => family !== ruler);
  return [ruler, ...others.sort().sort((a, b) => familyOf(position, b).influence - familyOf(position, a).influence)];
}

/** Every family still in: powers in turn order, and each by seniority (M3). */
export function precedence(world: World, position: Position): string[] {
  return position.order.flatMap((power) => bySeniority(world, position, power));
}

/** A1 */
export function armyLimit(world: World, position: Position, power: string): number {
  const owned = provincesOf(world, position, power).length;
  return Math.max(0, ...world.tables.armyLimit.filter((row) => owned >= row.minProvinces).map((row) => row.armies));
}

/** M9 */
export function holdsAlly(position: Position, place: string, power: string): boolean {
  const army = armyAt(position, place);
  const { natives, patron } = provinceOf(position, place);
  return (army !== undefined && flagOf(army) === power) || (natives > 0 && patron === power);
}

export function enemyArmyAt(position: Position, place: string, power: string): string | undefined {
  const army = armyAt(position, place);
  return army !== undefined && flagOf(army) !== power ? army : undefined;
}

/** M5 */
export function hasHostileNatives({ natives, patron }: Province, power: string): boolean {
  return natives > 0 && patron !== power;
}

/** M5 */
export function holdsEnemy(position: Position, place: string, power: string): boolean {
  return enemyArmyAt(position, place, power) !== undefined || hasHostileNatives(provinceOf(position, place), power);
}

/** O1 */
export function causesAttrition({ owner, patron, occupier, kind }: Province, power: string): boolean {
  return owner !== power && occupier !== power && !(patron === power && kind === 'civilised');
}

/** R2 */
export function canReinforce(world: World, position: Position, army: string): boolean {
  const power = flagOf(army);
  const { at } = armyOf(position, army);
  const isBase = (place: string): boolean => {
    const { owner, occupier, patron, kind } = provinceOf(position, place);
    return owner === power || (kind === 'civilised' && (occupier === power || patron === power));
  };
  return [at, ...neighbours(world, at, 'province')].some(isBase) || bordersOwnSea(world, position, at, power);
}

function bordersOwnSea(world: World, position: Position, place: string, power: string): boolean {
  return neighbours(world, place, 'sea').some((sea) => seaOf(position, sea).control === power);
}

/** N1 */
export function canSailTo(world: World, position: Position, sea: string, power: string): boolean {
  if (seaOf(position, sea).control === power || bordersOwnSea(world, position, sea, power)) return true;
  return neighbours(world, sea, 'province').some((place) => {
    const province = provinceOf(position, place);
    return province.owner === power && isCalm(province) && hasImprovement(province, 'port');
  });
}

/** O6, O8 */
export function isLinkedToCapital(world: World, position: Position, place: string, power: string): boolean {
  const isLink = (link: string): boolean => {
    if (spaceOf(world, link).type === 'wild') return false;
    if (isSea(world, link)) return seaOf(position, link).control === power;
    const { owner, patron } = provinceOf(position, link);
    return owner === power || patron === power;
  };
  const chain = new Set([powerOf(position, power).capital]);
  for (const link of chain) {
    const { adjacent } = spaceOf(world, link);
    if (adjacent.includes(place)) return true;
    for (const next of adjacent.filter(isLink)) chain.add(next);
  }
  return false;
}

/** B6 to B8: where a beaten defender may go. */
export function refuges(world: World, position: Position, army: string, attackedFrom: string): string[] {
  const power = flagOf(army);
  return neighbours(world, armyOf(position, army).at, 'province').filter((place) => {
    const { kind, owner, occupier } = provinceOf(position, place);
    const isFriendly = kind === 'civilised' && (owner === power || occupier === power);
    return isFriendly && place !== attackedFrom && isVacant(position, place);
  });
}
