import type { Faults } from '../faults.ts';
import { reachable } from './graph.ts';

/** One space as a scenario lists it. */
export interface ListedSpace {
  readonly id: string;
  readonly neighbours: readonly string[];
  /** Where the faults of this space go. */
  readonly faults: Faults;
  /** No route need lead to it, and none leads through it. */
  readonly isApart?: boolean;
}

/** Finds twin ids, unknown neighbours, one-way borders and spaces that nothing can reach. `key` lists the neighbours. */
export function checkMap(listed: readonly ListedSpace[], key: string): void {
  const spaces = new Map(listed.map((space) => [space.id, space]));
  const isJoined = (id: string): boolean => spaces.get(id)?.isApart !== true;
  const start = listed.find(({ isApart }) => !isApart)?.id ?? '';
  const reached = reachable([start], (id) => spaces.get(id)?.neighbours.filter(isJoined) ?? []);
  for (const space of listed) {
    const { id, neighbours, faults, isApart } = space;
    faults.at('id').require(spaces.get(id) === space, 'faults.twin-spaces', { id });
    for (const [index, other] of neighbours.entries()) {
      const border = faults.at(key, index);
      if (!border.require(spaces.has(other) && other !== id, 'faults.not-another-space', { id: other })) continue;
      border.require(spaces.get(other)?.neighbours.includes(id), 'faults.one-way-border', { id, other });
    }
    faults.require(isApart || reached.has(id), 'faults.cut-off', { id, start });
  }
}
