/** The shape of the scenario files: docs/games/aa1914/scenario.md. */

import { nameSchema, phrase, saying, z } from '../../../kit/index.ts';
import { chartedSpace, idSchema as id, naming } from '../../axis-allies/index.ts';
import { POWERS, SIDES, UNITS } from './pieces.ts';
import { writtenPositionSchema } from './written-position.ts';

const power = z.enum(POWERS);
const hitNumber = z.int().min(1).max(6);
const sponsors = z.record(z.enum(SIDES), z.array(power)).optional();

const minorSchema = z.discriminatedUnion('status', [
  z.strictObject({ status: z.literal('neutral'), sponsors }),
  z.strictObject({ status: z.literal('aligned'), to: power, sponsors }),
  z.strictObject({ status: z.literal('colony'), of: id }),
]);

const spaceSchema = z.strictObject({
  ...chartedSpace,
  owner: power.nullable().default(null),
  capital: power.optional(),
  minor: minorSchema.optional(),
});
export type Space = z.infer<typeof spaceSchema>;

const baseSchema = z.strictObject({ power, territory: id, zone: id });
export type NavalBase = z.infer<typeof baseSchema>;

const mapSchema = z.strictObject({
  spaces: z.array(spaceSchema).min(1),
  naval_bases: z.array(baseSchema),
  canals: z.array(z.strictObject({ id, between: z.tuple([id, id]), territory: id })),
  straits: z.array(z.unknown().refine(() => false, saying(phrase('aa1914-faults.no-straits')))).optional(),
  submarine_warfare_zones: z.array(id),
});

const unitSchema = z.strictObject({
  id: z.enum(UNITS),
  class: z.enum(['land', 'air', 'sea']),
  ...naming,
  damaged_names: nameSchema.optional(),
  cost: z.int().min(1),
  attack: hitNumber.nullable(),
  defence: hitNumber.nullable(),
  move: z.int().min(1).max(5),
  first_round: z.int().min(1).default(1),
  attack_supported: hitNumber.optional(),
  with_air_supremacy: hitNumber.optional(),
  coastal_fire: hitNumber.optional(),
  air_battle: hitNumber.optional(),
  bombard: hitNumber.optional(),
  hits: z.literal(2).optional(),
  capacity: z.int().min(1).max(9).optional(),
});
export type UnitFigures = z.infer<typeof unitSchema>;

const powerSchema = z.strictObject({
  id: power,
  side: z.enum(SIDES),
  ...naming,
  capital: id,
  places_in: z.array(id).min(1),
  ipc: z.int().min(0).optional(),
});
export type PowerFigures = z.infer<typeof powerSchema>;

export const scenarioSchema = z.object({
  map: mapSchema,
  units: z.strictObject({ units: z.array(unitSchema) }),
  powers: z.strictObject({
    turn_order: z.array(power),
    sides: z.array(z.strictObject({ id: z.enum(SIDES), ...naming })),
    powers: z.array(powerSchema),
    seats: z.record(z.string().regex(/^[1-8]$/), z.array(z.array(power).min(1))),
  }),
  opening: writtenPositionSchema,
});
export type ScenarioFiles = z.infer<typeof scenarioSchema>;
