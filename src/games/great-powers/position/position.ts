/** The position format of docs/games/great-powers/orders.md. Nothing may depend on the order of its keys. */

import { z } from '../../../kit/index.ts';
import { BUILDINGS, UNITS } from '../world/pieces.ts';
import { tenths } from '../world/scenario.ts';

const id = z.string();
const count = z.int().min(0);
const percent = z.int().min(0).max(100);

const motionSchema = z.discriminatedUnion('type', [
  z.strictObject({ by: id, type: z.literal('army'), place: id, family: id }),
  z.strictObject({ by: id, type: z.literal('commander'), army: id, family: id }),
  z.strictObject({ by: id, type: z.literal('levy'), places: z.array(id).min(1) }),
  z.strictObject({ by: id, type: z.literal('governor'), place: id, family: id }),
  z.strictObject({ by: id, type: z.literal('ruler'), family: id }),
  z.strictObject({ by: id, type: z.literal('freedom'), change: z.int() }),
]);
export type Motion = z.infer<typeof motionSchema>;
export type MotionOf<Type extends Motion['type']> = Extract<Motion, { type: Type }>;

const powerSchema = z.strictObject({
  capital: id,
  ruler: id,
  freedom: percent,
  militiaPower: tenths.default(0),
  levies: count.default(0),
  motions: z.array(motionSchema).default([]),
  out: z.boolean().default(false),
});
export type Power = z.infer<typeof powerSchema>;

const familySchema = z.strictObject({
  influence: z.int().min(1),
  treasury: count.default(0),
  hired: count.default(0),
  guard: z.boolean().default(false),
  guardPower: tenths.default(0),
});
export type Family = z.infer<typeof familySchema>;

const armySchema = z.strictObject({
  at: id,
  commander: id,
  immuneUntil: count.default(0),
  units: z.partialRecord(z.enum(UNITS), count),
});
export type Army = z.infer<typeof armySchema>;

export const provinceSchema = z.strictObject({
  kind: z.enum(['civilised', 'barbarian']),
  owner: id.optional(),
  patron: id.optional(),
  occupier: id.optional(),
  siege: id.optional(),
  governor: id.optional(),
  population: tenths.min(1),
  loyalty: percent.optional(),
  revolt: count.default(0),
  buildings: z.array(z.enum(BUILDINGS)).default([]),
  post: id.optional(),
  natives: count.default(0),
});
export type Province = z.infer<typeof provinceSchema>;

export const seaSchema = z.strictObject({ control: id.optional(), fleet: count.default(0) });
export type Sea = z.infer<typeof seaSchema>;

/** All but the spaces, whose schemas depend on the map. */
export const positionSchema = z.strictObject({
  turn: z.int().min(1),
  stage: z.enum(['decisions', 'council', 'actions', 'over']),
  order: z.array(id),
  winners: z.array(id).default([]),
  powers: z.record(id, powerSchema),
  families: z.record(id, familySchema),
  armies: z.record(id, armySchema).default({}),
});
export type Position = z.infer<typeof positionSchema> & { spaces: Record<string, Province | Sea> };
export type StageName = Position['stage'];
