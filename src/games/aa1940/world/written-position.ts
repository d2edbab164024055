/** A position as a file gives it: any of its keys, to lay over a base. */

import { z } from '../../../kit/index.ts';
import { questionSchema } from '../../axis-allies/index.ts';
import { AIRCRAFT, FACILITIES, type Forces, GOODS, LEANINGS, MONGOLIA, SIDES, TARGETS, UNITS } from './pieces.ts';
import { combatSchema, QUESTIONS } from './written-combat.ts';

const id = z.string();
const count = z.int().min(0).max(9999);
export const forceSchema = z.partialRecord(z.enum(UNITS), count);
const forcesSchema = z.record(id, forceSchema);

const guestsSchema = z.strictObject({
  carrier: id,
  units: forcesSchema,
  damaged: z.literal(true).optional(),
  spent: z.literal(true).optional(),
});
/** M10: the aircraft of other powers aboard one carrier. They are in the zone's `units` too. */
export type Guests = Omit<z.infer<typeof guestsSchema>, 'units'> & { readonly units: Forces };

const writtenSpaceSchema = z.strictObject({
  owner: id.nullish(),
  neutral: z.enum(LEANINGS).nullish(),
  attacked: z.boolean().nullish(),
  facilities: z.array(z.enum(FACILITIES)).nullish(),
  damage: z.partialRecord(z.enum(TARGETS), count).nullish(),
  units: forcesSchema.nullish(),
  cargo: z.array(z.strictObject({ transport: id, units: forcesSchema })).nullish(),
  guests: z.array(guestsSchema).nullish(),
  was: id.nullish(),
  spent: forceSchema.nullish(),
  spent_cargo: z.array(count).nullish(),
  flying: z.array(z.strictObject({ unit: z.enum(AIRCRAFT), range: z.int().min(0).max(99) })).nullish(),
  trapped: forceSchema.nullish(),
});
export type WrittenSpace = z.infer<typeof writtenSpaceSchema>;

const claimSchema = z.strictObject({ side: z.enum(SIDES), round: z.int().min(1), turn: id });
const goodsSchema = z.partialRecord(z.enum(GOODS), count);

export const writtenPositionSchema = z.strictObject({
  base: z.enum(['empty', 'opening']).optional(),
  round: z.int().min(1).optional(),
  turn: id.optional(),
  phase: z.enum(['bid', 'combat', 'noncombat']).optional(),
  wars: z.record(id, z.array(id)).optional(),
  treasury: z.record(id, z.int().min(0)).optional(),
  powers: z.record(id, z.strictObject({ capital: id.nullable() })).nullish(),
  provoked: z.array(id).nullish(),
  achieved: z.array(id).nullish(),
  forfeited: z.array(id).nullish(),
  kamikaze: count.nullish(),
  mongolia: z.enum(MONGOLIA).nullish(),
  claim: claimSchema.nullish(),
  claim_pacific: claimSchema.nullish(),
  winner: z.enum(SIDES).nullish(),
  standing: z.record(id, z.array(z.string())).nullish(),
  spaces: z.record(id, writtenSpaceSchema).optional(),
  bought: goodsSchema.nullish(),
  bought_pacific: goodsSchema.nullish(),
  declared: z.array(id).nullish(),
  ask: z.boolean().optional(),
  question: questionSchema(QUESTIONS).nullish(),
  combat: combatSchema.nullish(),
});
export type WrittenPosition = z.infer<typeof writtenPositionSchema>;
