/** What the scenario files of both games have in common: ids, names, and a map whose borders must agree. */

import { z } from 'zod';
import { type Name, nameSchema } from '../../../base/names.ts';
import { reachable } from '../../../kit/board/graph.ts';
import type { Fault } from '../../../kit/faults.ts';

export const idSchema = z.string().regex(/^[a-z0-9][a-z0-9_-]*$/, 'an id is lower-case letters, digits, "-" and "_"');
export const naming = { names: nameSchema, aliases: z.array(z.string().min(1)).default([]) };

/** The keys that a space has in either game. */
export const chartedSpace = {
  id: idSchema,
  type: z.enum(['land', 'sea']),
  ...naming,
  ipc: z.int().min(0).max(999).default(0),
  neighbours: z.array(idSchema),
  lonlat: z.tuple([z.number().min(-180).max(180), z.number().min(-90).max(90)]),
};
export type ChartedSpace = z.infer<z.ZodObject<typeof chartedSpace>>;

export type Path = Fault['path'];
type Spaces = ReadonlyMap<string, ChartedSpace>;

export function idsOf<Id extends string>(items: readonly { readonly id: Id }[]): Id[] {
  return items.map((item) => item.id);
}

export function byId<Item extends { readonly id: string }, Entry>(
  items: readonly Item[],
  entry: (item: Item) => Entry,
): Record<Item['id'], Entry> {
  return Object.fromEntries(items.map((item) => [item.id, entry(item)])) as Record<Item['id'], Entry>;
}

export function nameOf({ names, aliases }: { readonly names: Name; readonly aliases: readonly string[] }): Name {
  return { ...names, aliases: [...(names.aliases ?? []), ...aliases] };
}

export function unless(holds: unknown, path: Path, message: string): Fault[] {
  return holds ? [] : [{ path, message }];
}

/** Moves a fault under a longer path. */
export function under(prefix: Path): (fault: Fault) => Fault {
  return ({ path, message }) => ({ path: [...prefix, ...path], message });
}

export function eachOnce(wanted: readonly string[], given: readonly string[], path: Path): Fault[] {
  return wanted.flatMap((id) => {
    const times = given.filter((each) => each === id).length;
    return unless(times === 1, path, `"${id}" must stand here once, and stands ${times} times`);
  });
}

export function mustBe(type: ChartedSpace['type'], id: string, path: Path, spaces: Spaces): Fault[] {
  const kind = type === 'land' ? 'territory' : 'sea zone';
  return unless(spaces.get(id)?.type === type, path, `"${id}" is not a ${kind} of the map`);
}

/** Twin ids, one-way borders and spaces that nothing can reach. */
export function chartFaults(listed: readonly ChartedSpace[], spaces: Spaces): Fault[] {
  const start = listed[0]?.id ?? '';
  const reached = reachable([start], (id) => spaces.get(id)?.neighbours ?? []);
  return listed.flatMap((space, index) => {
    const path = ['map', 'spaces', index];
    return [
      ...unless(spaces.get(space.id) === space, [...path, 'id'], `two spaces have the id "${space.id}"`),
      ...borderFaults(space, [...path, 'neighbours'], spaces),
      ...unless(reached.has(space.id), path, `"${space.id}" can't be reached from "${start}"; give it a border`),
    ];
  });
}

function borderFaults({ id, neighbours }: ChartedSpace, path: Path, spaces: Spaces): Fault[] {
  return neighbours.flatMap((other, index) => {
    const at = [...path, index];
    const neighbour = spaces.get(other);
    if (!neighbour || other === id) return [{ path: at, message: `"${other}" is not another space of the map` }];
    const cure = `add "${id}" to the neighbours of "${other}"`;
    return unless(neighbour.neighbours.includes(id), at, `a one-way border: ${cure}`);
  });
}

/** `seats` gives each player's powers, by the number of players. */
export function seatingFaults(seats: Readonly<Record<string, readonly (readonly string[])[]>>): Fault[] {
  return Object.entries(seats).flatMap(([players, groups]) => {
    const path = ['powers', 'seats', players];
    return [
      ...unless(groups.length === Number(players), path, `must list ${players} players, and lists ${groups.length}`),
      ...eachOnce([...new Set(groups.flat())], groups.flat(), path),
    ];
  });
}
