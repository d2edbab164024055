/** The fire tables (C5 to C7). */

import { clamp, sum } from '../../../../kit/index.ts';
import { countersOf, type Modifier, type Role } from '../../position/position.ts';
import type { Terrain } from '../../world/scenario.ts';
import type { World } from '../../world/world.ts';
import { type Engagement, inLine, isDeclared } from './engagement.ts';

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
  const isIgnored = isDeclared(engagement, 'no trench') || isDeclared(engagement, 'no shift');
  const trench = isManned && !isIgnored ? engagement.trench : 0;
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
