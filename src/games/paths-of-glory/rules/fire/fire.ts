/** Who fires in a combat, in what order, and on which column of the fire tables (C5 to C9). */

import { byKey, clamp, sum } from '../../../../kit/index.ts';
import { type Combat, countersOf, type Fighter, type Modifier, ROLES, type Role } from '../../position/action.ts';
import type { Situation } from '../../position/situation.ts';
import type { Counter, Effect } from '../../world/pieces.ts';
import type { Terrain } from '../../world/scenario.ts';
import type { World } from '../../world/world.ts';

/** The units that can pay a loss number, and the corps that can replace their armies. */
export interface Troops {
  readonly fighters: readonly Fighter[];
  readonly reserve: readonly Counter[];
}

export interface Firing extends Troops {
  readonly modifiers: readonly Modifier[];
  readonly effects: readonly Effect[];
}

/** All that decides the fire and losses of a combat, apart from the map. The referee and the odds share it. */
export interface Engagement {
  readonly attack: Firing;
  readonly defend: Firing;
  readonly terrain: Terrain;
  readonly trench: number;
  /** The defender's own standing fort, or 0. */
  readonly fort: number;
  /** What is added to the flank die, if there is a flank attempt. */
  readonly flankBonus?: number;
}

/** The least die with which a flank attempt succeeds (C8). */
export function flankNeeds(bonus: number): number {
  return Math.max(1, 4 - bonus);
}

export function opposite(role: Role): Role {
  return role === 'attack' ? 'defend' : 'attack';
}

/** Those that fight: not the ones that have already retreated (L7). */
export function inLine(fighters: readonly Fighter[]): Fighter[] {
  return fighters.filter((fighter) => !fighter.retreated);
}

type Effects = Record<Role, Pick<Firing, 'effects'>>;

export function hasEffect(combat: Effects, effect: Effect): boolean {
  return combat.attack.effects.includes(effect) || combat.defend.effects.includes(effect);
}

/** B3, Z60: the level of trench that counts for C6 and R2, given the one on the map. */
export function trenchThatCounts(combat: Effects, level: number): number {
  if (hasEffect(combat, 'no trench')) return 0;
  return Math.max(level, Number(hasEffect(combat, 'own trench')));
}

/** C9. A card outweighs the flank die. Nobody is first where both fire at once. */
export function firstToFire(engagement: Engagement, flankDie = 0): Role | undefined {
  const byCard = ROLES.find((role) => engagement[role].effects.includes('first'));
  if (byCard || engagement.flankBonus === undefined) return byCard;
  return flankDie >= flankNeeds(engagement.flankBonus) ? 'attack' : 'defend';
}

export function firingOf(situation: Situation, combat: Combat, role: Role): Firing {
  const { fighters, modifiers, effects } = combat[role];
  return { fighters, reserve: situation.campIn(role).reserve, modifiers, effects };
}

export function engagementOf(situation: Situation, combat: Combat): Engagement {
  return {
    ...byKey(ROLES, (role) => firingOf(situation, combat, role)),
    terrain: situation.world.space(combat.space).terrain,
    trench: situation.trenchOf(situation.enemy, combat.space),
    fort: situation.fortOf(situation.enemy, combat.space),
    ...(combat.flank && { flankBonus: combat.flank.bonus }),
  };
}

/** How a side fires, before its die is thrown. */
export interface Aim {
  readonly strength: number;
  readonly table: 'army_fire' | 'corps_fire';
  /** Indexes into the table, before and after the shifts. */
  readonly baseColumn: number;
  readonly column: number;
  readonly shifts: readonly { readonly source: Terrain | 'trench'; readonly columns: number }[];
  readonly modifiers: readonly Modifier[];
}

/** Nothing, where the side has no unit or fort left to fire (C9). */
export function aimOf(world: World, engagement: Engagement, role: Role): Aim | undefined {
  const { fighters, modifiers, effects } = engagement[role];
  const counters = countersOf(inLine(fighters));
  const fort = role === 'defend' ? engagement.fort : 0;
  if (counters.length === 0 && fort === 0) return undefined;

  const strength = fort + sum(counters.map((counter) => world.factors(counter).combat));
  const hasArmy = effects.includes('army table') || counters.some((counter) => world.isArmy(counter));
  const table = hasArmy ? 'army_fire' : 'corps_fire';
  const columns = world.tables[table];
  const reached = columns.findLastIndex((column) => column.from <= strength);
  const baseColumn = Math.max(0, reached);
  const shifts = shiftsOf(world, engagement, role).filter((shift) => shift.columns !== 0);
  const column = clamp(baseColumn + sum(shifts.map((shift) => shift.columns)), 0, columns.length - 1);
  return { strength, table, baseColumn, column, shifts, modifiers };
}

/** C6. A fort with no units gets nothing from a trench (F4). */
function shiftsOf(world: World, engagement: Engagement, role: Role): Aim['shifts'] {
  const isManned = inLine(engagement.defend.fighters).length > 0;
  const trench = isManned && !hasEffect(engagement, 'no shift') ? trenchThatCounts(engagement, engagement.trench) : 0;
  if (role === 'defend') return [{ source: 'trench', columns: Math.min(1, trench) }];
  return [
    { source: engagement.terrain, columns: world.tables.terrain[engagement.terrain].shift },
    { source: 'trench', columns: -trench },
  ];
}

export function modifiedDie({ modifiers }: Aim, die: number): number {
  return clamp(die + sum(modifiers.map((modifier) => modifier.add)), 1, 6);
}

export function lossNumber(world: World, aim: Aim, die: number): number {
  return world.tables[aim.table][aim.column]?.loss[modifiedDie(aim, die) - 1] ?? 0;
}
