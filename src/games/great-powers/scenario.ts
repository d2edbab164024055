/** The files of a scenario: docs/games/great-powers/scenario.md. */

import { z } from 'zod';
import { nameSchema } from '../../base/names.ts';
import { reachable } from '../../kit/board/graph.ts';
import { type Fault, throwFaults } from '../../kit/faults.ts';
import { tablesSchema } from './tables.ts';

export const NATIVES = 'natives';

const id = z.string().regex(/^[a-z][a-z_-]*$/, 'an id is lower-case letters, "-" and "_"');

const spaceSchema = z.strictObject({
  id,
  type: z.enum(['province', 'sea', 'wild']),
  at: z.tuple([z.number().min(-180).max(180), z.number().min(-90).max(90)]),
  host: z.int().min(0).default(0),
  properties: z.array(z.enum(['warlike', 'mercenaries', 'seafaring'])).default([]),
  adjacent: z.array(id),
  name: nameSchema,
});
export type Space = z.infer<typeof spaceSchema>;

const scenarioSchema = z.object({
  map: z.strictObject({ spaces: z.array(spaceSchema).min(1) }),
  powers: z.strictObject({
    powers: z.array(z.strictObject({ id, name: nameSchema })).min(1),
    families: z.array(z.strictObject({ id, power: id, name: nameSchema })).min(1),
  }),
  tables: tablesSchema,
  opening: z.record(z.string(), z.unknown()),
});
export type ScenarioFiles = z.infer<typeof scenarioSchema>;

export function readScenario(input: unknown): ScenarioFiles {
  const files = scenarioSchema.parse(input);
  throwFaults([...idFaults(files), ...mapFaults(files.map.spaces), ...familyFaults(files), ...freedomFaults(files)]);
  return files;
}

function idFaults({ map, powers }: ScenarioFiles): Fault[] {
  const lists = [
    { path: ['map', 'spaces'], items: map.spaces },
    { path: ['powers', 'powers'], items: powers.powers },
    { path: ['powers', 'families'], items: powers.families },
  ];
  const taken = new Set([NATIVES]);
  const faults: Fault[] = [];
  for (const { path, items } of lists) {
    for (const [index, item] of items.entries()) {
      if (taken.has(item.id)) faults.push({ path: [...path, index, 'id'], message: `the id "${item.id}" is taken` });
      taken.add(item.id);
    }
  }
  return faults;
}

function mapFaults(spaces: readonly Space[]): Fault[] {
  const byId = new Map(spaces.map((space) => [space.id, space]));
  const reached = connectedSpaces(byId);
  return spaces.flatMap((space, index) => {
    const messages = space.adjacent.flatMap((other) => {
      if (other === space.id) return [`${other} can't border itself`];
      if (!byId.has(other)) return [`there is no space "${other}"`];
      return byId.get(other)?.adjacent.includes(space.id) ? [] : [`${other} doesn't list ${space.id} in return`];
    });
    if (space.type !== 'wild' && !reached.has(space.id)) messages.push(`no route leads to ${space.id}`);
    return messages.map((message) => ({ path: ['map', 'spaces', index, 'adjacent'], message }));
  });
}

function connectedSpaces(spaces: ReadonlyMap<string, Space>): Set<string> {
  const isPassable = (id: string): boolean => spaces.get(id)?.type !== 'wild';
  const starts = [...spaces.keys()].filter(isPassable).slice(0, 1);
  return reachable(starts, (id) => spaces.get(id)?.adjacent.filter(isPassable) ?? []);
}

function familyFaults({ powers: { powers, families } }: ScenarioFiles): Fault[] {
  const faults: Fault[] = [];
  for (const [index, { power }] of families.entries()) {
    if (powers.some((each) => each.id === power)) continue;
    faults.push({ path: ['powers', 'families', index, 'power'], message: `there is no power "${power}"` });
  }
  for (const [index, power] of powers.entries()) {
    if (families.some((family) => family.power === power.id)) continue;
    faults.push({ path: ['powers', 'powers', index], message: `${power.id} has no family` });
  }
  return faults;
}

function freedomFaults({ tables }: ScenarioFiles): Fault[] {
  for (let freedom = 0; freedom <= 100; freedom += 1) {
    const bands = tables.source.militiaPower.filter((band) => band.minFreedom <= freedom && freedom <= band.maxFreedom);
    if (bands.length === 1) continue;
    const message = `freedom ${freedom} must fall in exactly one band`;
    return [{ path: ['tables', 'source', 'militiaPower'], message }];
  }
  return [];
}
