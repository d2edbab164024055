/** The fire tables (C5 to C7). */

import { clamp, sum } from '../../../base/collections.ts';
import type { Game } from '../game.ts';
import type { Modifier, Role } from '../position.ts';
import type { Terrain } from '../scenario.ts';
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
export function aimOf(game: Game, engagement: Engagement, role: Role): Aim | undefined {
  const { fighters, modifiers, effects } = engagement[role];
  const counters = inLine(fighters).map((fighter) => fighter.counter);
  const fort = role === 'defend' ? engagement.fort : 0;
  if (counters.length === 0 && fort === 0) return undefined;

  const strength = fort + sum(counters.map((counter) => game.factors(counter).combat));
  const hasArmy = effects.includes('army table') || counters.some((counter) => game.isArmy(counter));
  const table = hasArmy ? 'army_fire' : 'corps_fire';
  const columns = game.tables[table];
  const reached = columns.findLastIndex((column) => column.from <= strength);
  const baseColumn = Math.max(0, reached);
  const shifts = shiftsOf(game, engagement, role).filter((shift) => shift.columns !== 0);
  const column = clamp(baseColumn + sum(shifts.map((shift) => shift.columns)), 0, columns.length - 1);
  return { strength, table, baseColumn, column, shifts, modifiers };
}

/** C6. A fort with no units gets nothing from a trench (F4). */
function shiftsOf(game: Game, engagement: Engagement, role: Role): Aim['shifts'] {
  const isManned = inLine(engagement.defend.fighters).length > 0;
  const isIgnored = isDeclared(engagement, 'no trench') || isDeclared(engagement, 'no shift');
  const trench = isManned && !isIgnored ? engagement.trench : 0;
  if (role === 'defend') return [{ source: 'trench', columns: Math.min(1, trench) }];
  return [
    { source: engagement.terrain, columns: game.tables.terrain[engagement.terrain].shift },
    { source: 'trench', columns: -trench },
  ];
}

export function modifiedDie({ modifiers }: Aim, die: number): number {
  return clamp(die + sum(modifiers.map((modifier) => modifier.add)), 1, 6);
}

export function lossNumber(game: Game, aim: Aim, die: number): number {
  return game.tables[aim.table][aim.column]?.loss[modifiedDie(aim, die) - 1] ?? 0;
}
