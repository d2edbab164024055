/** The game between two steps: docs/games/aa1940/positions.md. */

import { z } from 'zod';
import {
  AIRCRAFT,
  type Cargo,
  FACILITIES,
  type Facility,
  type Force,
  type Forces,
  GOODS,
  type Goods,
  type Holder,
  LEANINGS,
  type Leaning,
  type Power,
  SIDES,
  type Side,
  TARGETS,
  type Target,
  UNITS,
  type Unit,
} from './units.ts';

export type Phase = 'combat' | 'noncombat';

export interface Flight {
  readonly unit: Unit;
  readonly range: number;
}

export interface SpaceState {
  readonly owner: Power | null;
  readonly neutral?: Leaning;
  readonly attacked?: true;
  readonly facilities: readonly Facility[];
  readonly damage?: Readonly<Partial<Record<Target, number>>>;
  readonly units: Forces;
  /** One entry for each loaded transport. */
  readonly cargo: readonly Cargo[];
  /** The owner when the turn began, if it has changed. This key and those below last only between a turn's steps. */
  readonly was?: Holder;
  /** The mover's units that cannot move again. */
  readonly spent?: Force;
  /** Indexes into `cargo` of the transports whose turn is over. */
  readonly spent_cargo?: readonly number[];
  readonly flying?: readonly Flight[];
  /** M10: the mover's aircraft aboard damaged carriers. */
  readonly trapped?: Force;
}

export interface Claim {
  readonly side: Side;
  readonly round: number;
  readonly turn: Power;
}

export interface Position {
  readonly round: number;
  readonly turn: Power;
  readonly phase: Phase;
  /** By Axis power. */
  readonly wars: Readonly<Record<Power, readonly Power[]>>;
  readonly treasury: Readonly<Record<Power, number>>;
  /** L11: capitals that differ from the scenario's. */
  readonly powers: Readonly<Record<Power, { readonly capital: string | null }>>;
  readonly provoked: readonly Power[];
  readonly achieved: readonly string[];
  readonly claim: Claim | null;
  readonly winner: Side | null;
  readonly standing: Readonly<Record<Power, readonly string[]>>;
  readonly spaces: Readonly<Record<string, SpaceState>>;
  readonly bought?: Goods;
  readonly declared?: readonly Power[];
}

const id = z.string();
const count = z.int().min(0).max(9999);
export const forceSchema = z.partialRecord(z.enum(UNITS), count);
const forcesSchema = z.record(id, forceSchema);

const spacePatchSchema = z.strictObject({
  owner: id.nullish(),
  neutral: z.enum(LEANINGS).nullish(),
  attacked: z.boolean().nullish(),
  facilities: z.array(z.enum(FACILITIES)).nullish(),
  damage: z.partialRecord(z.enum(TARGETS), count).nullish(),
  units: forcesSchema.nullish(),
  cargo: z.array(z.strictObject({ transport: id, units: forcesSchema })).nullish(),
  was: id.nullish(),
  spent: forceSchema.nullish(),
  spent_cargo: z.array(count).nullish(),
  flying: z.array(z.strictObject({ unit: z.enum(AIRCRAFT), range: z.int().min(0).max(99) })).nullish(),
  trapped: forceSchema.nullish(),
});
export type SpacePatch = z.infer<typeof spacePatchSchema>;

/** A position as a file gives it: any of its keys, to lay over a base. */
export const positionPatchSchema = z.strictObject({
  base: z.enum(['empty', 'opening']).optional(),
  round: z.int().min(1).optional(),
  turn: id.optional(),
  phase: z.enum(['combat', 'noncombat']).optional(),
  wars: z.record(id, z.array(id)).optional(),
  treasury: z.record(id, z.int().min(0)).optional(),
  powers: z.record(id, z.strictObject({ capital: id.nullable() })).nullish(),
  provoked: z.array(id).nullish(),
  achieved: z.array(id).nullish(),
  claim: z.strictObject({ side: z.enum(SIDES), round: z.int().min(1), turn: id }).nullish(),
  winner: z.enum(SIDES).nullish(),
  standing: z.record(id, z.array(z.string())).nullish(),
  spaces: z.record(id, spacePatchSchema).optional(),
  bought: z.partialRecord(z.enum(GOODS), count).nullish(),
  declared: z.array(id).nullish(),
});
export type PositionPatch = z.infer<typeof positionPatchSchema>;

/** A value without its undefined keys, so that a position equals its own JSON. */
export function defined<Value extends object>(value: Value): Value {
  const kept: Partial<Value> = {};
  for (const key in value) {
    if (value[key] !== undefined) kept[key] = value[key];
  }
  return kept as Value;
}

/** A list or a table, unless it is empty: such keys are left out. */
export function ifAny<Value extends object>(value: Value | null | undefined): Value | undefined {
  return value && Object.keys(value).length > 0 ? value : undefined;
}
