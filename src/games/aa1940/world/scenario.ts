/** The shape of the scenario files: docs/games/aa1940/scenario.md. */

import { nameSchema, z } from '../../../kit/index.ts';
import { chartedSpace, idSchema as id, naming } from '../../axis-allies/index.ts';
import { LEANINGS, SIDES, UNITS, WORKS } from './pieces.ts';
import { forceSchema, writtenPositionSchema } from './written-position.ts';

const ids = z.array(id);
const small = z.int().min(0).max(99);
const hitNumber = z.int().min(0).max(6);

const spaceSchema = z.strictObject({
  ...chartedSpace,
  original: id.optional(),
  neutral: z.enum(LEANINGS).optional(),
  army: small.default(0),
  victory_city: nameSchema.optional(),
  convoy: z.boolean().default(false),
});
export type Space = z.infer<typeof spaceSchema>;

const canalSchema = z.strictObject({
  id,
  ...naming,
  between: z.tuple([id, id]),
  control: ids.min(1),
  exempt: z.array(z.enum(UNITS)).default([]),
});
export type Canal = z.infer<typeof canalSchema>;

const unitSchema = z.strictObject({
  id: z.enum(UNITS),
  ...naming,
  cost: z.int().min(1),
  move: z.int().min(1).max(9),
  attack: hitNumber,
  defence: hitNumber,
  convoy_dice: small.default(0),
});
export type UnitFigures = z.infer<typeof unitSchema>;

const facilitySchema = z.strictObject({
  id: z.enum(WORKS),
  ...naming,
  cost: z.int().min(1),
  capacity: small.default(0),
  max_damage: small.default(0),
  min_ipc: small.default(0),
  out_at: small.default(0),
});
export type FacilityFigures = z.infer<typeof facilitySchema>;

const powerSchema = z.strictObject({
  id,
  side: z.enum(SIDES),
  ...naming,
  capital: id.nullable(),
  declares_from: z.int().min(1).default(1),
  late_declaration: z.int().min(1).optional(),
  provoked_by: ids.default([]),
  peace_zones: ids.optional(),
  patrol_zones: ids.default([]),
});
export type PowerFigures = z.infer<typeof powerSchema>;

const objectiveSchema = z.strictObject({
  id,
  ...naming,
  power: id,
  ipc: small,
  each: ids.optional(),
  at_war: z.union([z.literal(true), id]).optional(),
  not_at_war: id.optional(),
  holds: ids.default([]),
  side_holds: ids.default([]),
  at_least: small.optional(),
  land_unit_in: id.optional(),
  not_allied: id.optional(),
  no_warships: ids.default([]),
  no_surface_warships: ids.default([]),
  no_guests: z.boolean().default(false),
  once: z.boolean().default(false),
  muster: forceSchema.optional(),
});
export type Objective = z.infer<typeof objectiveSchema>;

export const scenarioSchema = z.object({
  map: z.strictObject({ canals: z.array(canalSchema), spaces: z.array(spaceSchema).min(1) }),
  units: z.strictObject({
    units: z.array(unitSchema),
    facilities: z.array(facilitySchema),
    loss_order: z.array(z.enum(UNITS)),
  }),
  powers: z.strictObject({
    powers: z.array(powerSchema).min(2),
    sides: z.array(z.strictObject({ id: z.enum(SIDES), ...naming })),
    seats: z.record(z.string().regex(/^[1-9]$/), z.array(ids.min(1))),
  }),
  objectives: z.strictObject({ objectives: z.array(objectiveSchema) }),
  opening: writtenPositionSchema,
});
export type ScenarioFiles = z.infer<typeof scenarioSchema>;
