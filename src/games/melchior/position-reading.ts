import { z } from 'zod';
import { isRecord } from '../../base/collections.ts';
import { throwFaults } from '../../kit/faults.ts';
import { layOver } from '../../kit/position/overlay.ts';
import { only } from './counts.ts';
import { type Position, positionSchema, type Space } from './position.ts';
import { positionFaults } from './position-faults.ts';
import type { World } from './world.ts';

const inputSchema = z.looseObject({ base: z.enum(['opening', 'empty']).optional() });

type Fields = Record<string, unknown>;

/** Lays a position over its base. One with no base is whole, and only has its left-out fields filled in. */
export function readPosition(world: World, input: unknown): Position {
  const { base, ...patch } = inputSchema.parse(input);
  const laid = base ? layOver(baseOf(world, base), patch) : layOver({}, patch);
  const position = positionSchema.parse(completed(world, fieldsOf(laid)));
  tidy(position);
  throwFaults(positionFaults(world, position));
  return position;
}

/** The scenario's start. Its faults are named as the file's. */
export function readOpening(world: World): Position {
  try {
    return readPosition(world, { base: 'opening' });
  } catch (error) {
    if (error instanceof z.ZodError) {
      throwFaults(error.issues.map(({ path, message }) => ({ path: ['opening', ...path.map(String)], message })));
    }
    throw error;
  }
}

function fieldsOf(value: unknown): Fields {
  return isRecord(value) ? value : {};
}

function baseOf(world: World, base: 'opening' | 'empty'): unknown {
  const { opening } = world.files;
  const nations = world.states.map((id) => [id, { ...world.tables.nationDefaults, capital: world.homeOf(id) }]);
  const defaults = { nations: Object.fromEntries(nations) };
  if (base === 'opening') return layOver(defaults, opening);
  const owners = Object.entries(fieldsOf(opening.spaces)).map(([id, space]) => [id, { owner: fieldsOf(space).owner }]);
  return { ...defaults, spaces: Object.fromEntries(owners) };
}

function completed(world: World, position: Fields): Fields {
  const nations = withDefaults(position.nations, world.states, () => world.tables.nationDefaults);
  const spaces = withDefaults(position.spaces, world.spaces, (id) => {
    const space = world.space(id);
    return space.kind === 'sea' ? {} : { size: space.size };
  });
  const relations = Object.entries(fieldsOf(position.relations)).map(([key, value]) => [key, withoutLeftovers(value)]);
  return { ...position, nations, spaces, ...(relations.length > 0 && { relations: Object.fromEntries(relations) }) };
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
function tidy(position: Position): void {
  for (const [key, army] of Object.entries(position.armies)) {
    army.units = only(army.units, (unit) => army.units[unit] !== 0);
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
}

function tidySpace(space: Space): void {
  const holders = Object.entries(space.units ?? {})
    .map(([nation, units]) => [nation, only(units, (unit) => units[unit] !== 0)] as const)
    .filter(([, units]) => Object.keys(units).length > 0);
  space.units = holders.length > 0 ? Object.fromEntries(holders) : undefined;
  space.buildings = space.buildings?.length ? [...new Set(space.buildings)] : undefined;
}
