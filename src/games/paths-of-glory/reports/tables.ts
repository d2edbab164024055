/** What the sheets and the standings share. */

import { groupBy, phrase, type Table } from '../../../kit/index.ts';
import type { Counter } from '../world/pieces.ts';
import type { World } from '../world/world.ts';
import { armiesFirst } from './survey.ts';

export const NOTHING = '—';
const COLUMNS = {
  hand: ['card', 'ops', 'rp', 'kind'],
  rp: ['pool', 'rp', 'army-steps', 'corps-steps'],
  forces: ['space', 'units', 'remarks'],
  boxes: [],
  tracks: [],
  events: [],
  stages: [],
} as const;

export function table(sheet: keyof typeof COLUMNS, rows: Table['rows']): Table[] {
  const columns = COLUMNS[sheet].map((column) => phrase(`paths-of-glory.column-${column}`));
  return rows.length > 0 ? [{ title: phrase(`paths-of-glory.sheet-${sheet}`), columns, rows }] : [];
}

/** As an order would name them, to be copied into one. */
export function asTyped(world: World, counters: readonly Counter[]): string {
  const kinds = [...groupBy(armiesFirst(world, counters), (counter) => counter)];
  return kinds.map(([kind, { length }]) => (length > 1 ? `${length} ${kind}` : kind)).join(', ') || NOTHING;
}
