import { z } from 'zod';
import { isRecord } from '../../base/collections.ts';
import { throwFaults } from '../../kit/faults.ts';
import { layOver } from '../../kit/position/overlay.ts';
import { guardPowerFor, militiaPowerAt, withUnits } from './forces.ts';
import {
  familyOf,
  type Position,
  positionSchema,
  powerOf,
  provinceOf,
  provinceSchema,
  seaOf,
  seaSchema,
} from './position.ts';
import { consistencyFaults, idFaults } from './position-faults.ts';
import { mostPopulous } from './realm.ts';
import type { World } from './world.ts';

const inputSchema = z.looseObject({ base: z.enum(['opening', 'empty']).optional() });

/** Whether the input itself has a value at this path, as against its base. */
type Gives = (...path: readonly string[]) => boolean;

export function positionReader(world: World): (input: unknown) => Position {
  const spaces = z.strictObject(
    Object.fromEntries([
      ...world.provinces.map((place) => [place, provinceSchema] as const),
      ...world.seas.map((place) => [place, seaSchema.default(() => ({ fleet: 0 }))] as const),
    ]),
  );
  const schema = positionSchema.extend({ spaces });

  function read(input: unknown): Position {
    const { base, ...patch } = inputSchema.parse(input);
    const position = schema.parse(layOver(baseOf(base), patch)) as Position;
    throwFaults(idFaults(world, position));
    const gives: Gives = (...path) => valueAt(patch, path) !== undefined;
    settleProvinces(world, position, gives);
    settleSeas(world, position, gives);
    settlePowers(world, position, gives);
    settleFamilies(world, position, gives);
    throwFaults(consistencyFaults(world, position));
    return position;
  }

  function baseOf(base: 'opening' | 'empty' | undefined): unknown {
    if (base === undefined) return {};
    return base === 'opening' ? world.opening : emptied(world, read(world.opening));
  }
  return read;
}

function valueAt(value: unknown, path: readonly string[]): unknown {
  return path.reduce((inner, key) => (isRecord(inner) ? inner[key] : undefined), value) ?? undefined;
}

function emptied(world: World, position: Position): Position {
  position.armies = {};
  for (const family of Object.values(position.families)) family.treasury = 0;
  for (const place of world.seas) position.spaces[place] = { fleet: 0 };
  for (const place of world.provinces) {
    const { governor: _governor, post: _post, siege: _siege, ...province } = provinceOf(position, place);
    position.spaces[place] = { ...province, buildings: [], natives: 0 };
  }
  return position;
}

// What the input leaves unsaid follows from what it says: a province given away loses the base's governor.

function settleProvinces(world: World, position: Position, gives: Gives): void {
  for (const place of world.provinces) {
    const province = provinceOf(position, place);
    province.buildings = [...new Set(province.buildings)].sort();
    if (province.owner) province.loyalty ??= world.tables.annexedLoyalty;
    else delete province.loyalty;
    const isForeign = province.governor !== undefined && world.allegiance[province.governor] !== province.owner;
    if (isForeign && !gives('spaces', place, 'governor')) delete province.governor;
  }
}

function settleSeas(world: World, position: Position, gives: Gives): void {
  for (const place of world.seas) {
    const sea = seaOf(position, place);
    if (!gives('spaces', place, 'fleet')) sea.fleet = sea.control ? Math.max(1, sea.fleet) : 0;
    else if (sea.fleet === 0 && !gives('spaces', place, 'control')) delete sea.control;
  }
}

function settlePowers(world: World, position: Position, gives: Gives): void {
  if (!gives('order')) position.order = position.order.filter((id) => !powerOf(position, id).out);
  for (const id of world.powers) {
    const power = powerOf(position, id);
    if (!gives('powers', id, 'militiaPower')) power.militiaPower = militiaPowerAt(world, power.freedom);
    if (gives('powers', id, 'capital') || provinceOf(position, power.capital).owner === id) continue;
    power.capital = mostPopulous(world, position, id) ?? power.capital;
  }
}

function settleFamilies(world: World, position: Position, gives: Gives): void {
  for (const army of Object.values(position.armies)) {
    army.units = withUnits({}, army.units);
    if (army.units.guard && !gives('families', army.commander, 'guard'))
      familyOf(position, army.commander).guard = true;
  }
  for (const id of world.families) {
    if (!gives('families', id, 'guardPower')) familyOf(position, id).guardPower = guardPowerFor(world, position, id);
  }
}

/** The scenario's start, with its faults named as those of its file. */
export function readOpening(world: World, read: (input: unknown) => Position): Position {
  try {
    return read(world.opening);
  } catch (error) {
    if (!(error instanceof z.ZodError)) throw error;
    throw new z.ZodError(error.issues.map((issue) => ({ ...issue, path: ['opening', ...issue.path] })));
  }
}
