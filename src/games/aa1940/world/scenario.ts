/** The shape of the scenario files: docs/games/aa1940/scenario.md. */

import { nameSchema, z } from '../../../kit/index.ts';
import { chartedSpace, idSchema as id, naming } from '../../axis-allies/index.ts';
import { BOARDS, LEANINGS, SIDES, UNITS, WORKS } from './pieces.ts';
import { forceSchema, writtenPositionSchema } from './written-position.ts';

const ids = z.array(id);
const units = z.array(z.enum(UNITS));
const small = z.int().min(0).max(99);
const hitNumber = z.int().min(0).max(6);

const spaceSchema = z.strictObject({
  ...chartedSpace,
  original: id.optional(),
  neutral: z.enum(LEANINGS).optional(),
  army: small.default(0),
  victory_city: nameSchema.optional(),
  convoy: z.boolean().default(false),
  board: z.enum(BOARDS).default('europe'),
  kamikaze: z.boolean().default(false),
  mongolia: z.boolean().default(false),
});
export type Space = z.infer<typeof spaceSchema>;

const canalSchema = z.strictObject({
  id,
  ...naming,
  between: z.tuple([id, id]),
  control: ids.min(1),
  exempt: units.default([]),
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

const economySchema = z.strictObject({ id, ...naming, capital: id, board: z.enum(BOARDS), also: ids.default([]) });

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
  // The keys below are Global's.
  keep_out: z.strictObject({ until_war_with: id, zones: ids }).optional(),
  may_also_enter: ids.optional(),
  buys: units.optional(),
  road: z.strictObject({ through: ids.min(1), buys: units }).optional(),
  economies: z.array(economySchema).min(1).optional(),
});

/** The rules of Global that bind one power. They have a file of their own, so a host's powers.json can't lose them. */
const traitsSchema = z.strictObject({
  faces_as_one: ids.default([]),
  admits_enemies_of: id.optional(),
  at_war_by_board: z.boolean().default(false),
  pact: z.strictObject({ with: id, also_broken_in: ids.default([]) }).optional(),
  provoked_by_war: z.strictObject({ by: id, on: ids }).optional(),
  keep_off: id.optional(),
  war_factories: ids.default([]),
  industry: z.boolean().default(true),
  slow_to_declare_on: ids.default([]),
  kamikazes: z.boolean().default(false),
});

export type PowerFigures = z.infer<typeof powerSchema> & z.infer<typeof traitsSchema>;

const exileSchema = z.strictObject({ id, side: z.enum(SIDES), ...naming, guardians: ids.min(1) });
export type Exile = z.infer<typeof exileSchema>;

const objectiveSchema = z.strictObject({
  id,
  ...naming,
  power: id,
  ipc: small,
  each: ids.optional(),
  side_each: ids.optional(),
  at_war: z.union([z.literal(true), id, ids.min(1)]).optional(),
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
  forfeit_by: z.strictObject({ attacking: ids.default([]), declaring_on: ids.default([]) }).optional(),
  economy: id.optional(),
});
export type Objective = z.infer<typeof objectiveSchema>;

export const scenarioSchema = z.object({
  map: z.strictObject({ canals: z.array(canalSchema), spaces: z.array(spaceSchema).min(1) }),
  units: z.strictObject({
    units: z.array(unitSchema),
    facilities: z.array(facilitySchema),
    loss_order: units,
  }),
  powers: z.strictObject({
    powers: z.array(powerSchema).min(2),
    exiles: z.array(exileSchema).default([]),
    sides: z.array(z.strictObject({ id: z.enum(SIDES), ...naming })),
    seats: z.record(z.string().regex(/^[1-9]$/), z.array(ids.min(1))),
  }),
  traits: z.record(id, traitsSchema).default({}),
  objectives: z.strictObject({ objectives: z.array(objectiveSchema) }),
  opening: writtenPositionSchema,
});
export type ScenarioFiles = z.infer<typeof scenarioSchema>;

/** The powers in turn order, each with its traits. */
export function powersIn({ powers, traits }: ScenarioFiles): PowerFigures[] {
  return powers.powers.map((power) => ({ ...power, ...(traits[power.id] ?? traitsSchema.parse({})) }));
}
