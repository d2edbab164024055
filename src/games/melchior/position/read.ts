import { byKey, distinct, isRecord, layOver, mapValues, positionReader, sizeOf, z } from '../../../kit/index.ts';
import { type Counts, pick } from '../world/counts.ts';
import type { World } from '../world/world.ts';
import { checkPosition } from './faults.ts';
import { type Position, positionSchema, type Space } from './position.ts';

type Fields = Record<string, unknown>;

/** A position with no base is whole, and only has its left-out fields filled in. */
export function readerOfPositions(world: World): (input: unknown) => Position {
  const { opening } = world.files;
  return positionReader({
    under(base) {
      if (!base) return undefined;
      const nations = byKey(world.states, (id) => ({ ...world.tables.nationDefaults, capital: world.homeOf(id) }));
      if (base === 'opening') return layOver({ nations }, opening);
      return { nations, spaces: mapValues(fieldsOf(opening.spaces), (space) => ({ owner: fieldsOf(space).owner })) };
    },
    schema: z.preprocess((laid) => completed(world, fieldsOf(laid)), positionSchema),
    complete: tidied,
    check: (position, faults) => checkPosition(world, position, faults),
  });
}

function fieldsOf(value: unknown): Fields {
  return isRecord(value) ? value : {};
}

function completed(world: World, position: Fields): Fields {
  const nations = withDefaults(position.nations, world.states, () => world.tables.nationDefaults);
  const spaces = withDefaults(position.spaces, world.spaces, (id) => {
    const space = world.space(id);
    return space.kind === 'sea' ? {} : { size: space.size };
  });
  const relations = isRecord(position.relations) ? mapValues(position.relations, withoutLeftovers) : position.relations;
  return { ...position, nations, spaces, relations };
}

function withDefaults(given: unknown, ids: readonly string[], defaultsOf: (id: string) => Fields): unknown {
  if (given !== undefined && !isRecord(given)) return given;
  const entries = { ...given };
  for (const id of ids) {
    const entry = entries[id] ?? {};
    if (isRecord(entry)) entries[id] = { ...defaultsOf(id), ...entry };
  }
  return entries;
}

/** A truce laid over a war keeps the war's `since`, and a war laid over a truce its `until`. */
function withoutLeftovers(relation: unknown): unknown {
  if (!isRecord(relation)) return relation;
  const { since, until, ...rest } = relation;
  if (rest.state === 'war') return { ...rest, since };
  return rest.state === 'truce' ? { ...rest, until } : rest;
}

/** False flags, zero counts and empty holders are left out. */
function tidied(position: Position): Position {
  for (const [key, army] of Object.entries(position.armies)) {
    army.units = withoutZeros(army.units);
    // A3, K4: an army with no units ceases, and a captive leads none.
    if (Object.keys(army.units).length === 0) delete position.armies[key];
    if (army.commander && position.commanders[army.commander]?.captor) delete army.commander;
  }
  for (const space of Object.values(position.spaces)) tidySpace(space);
  const records: Fields[] = [position.nations, position.spaces, position.commanders].flatMap(Object.values);
  for (const record of records) {
    for (const [field, value] of Object.entries(record)) {
      if (value === false || value === undefined) delete record[field];
    }
  }
  return position;
}

function withoutZeros(units: Counts): Counts {
  return pick(units, (_, count) => count > 0);
}

function tidySpace(space: Space): void {
  const holders = pick(mapValues(space.units ?? {}, withoutZeros), (_, units) => sizeOf(units) > 0);
  space.units = Object.keys(holders).length > 0 ? holders : undefined;
  space.buildings = space.buildings?.length ? distinct(space.buildings) : undefined;
}
