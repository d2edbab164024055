/** A position as a file gives it: any of its keys, to lay over a base. */

import { z } from '../../../kit/index.ts';
import { questionSchema } from '../../axis-allies/index.ts';
import { POWERS, SIDES } from './pieces.ts';
import { combatSchema, forcesSchema, QUESTIONS } from './written-combat.ts';

const power = z.enum(POWERS);

const writtenSpaceSchema = z.strictObject({
  owner: power.nullable().optional(),
  contested: z.boolean().optional(),
  mobilised: z.boolean().optional(),
  closed: z.boolean().optional(),
  shared: z.boolean().optional(),
  units: forcesSchema.nullish(),
  cargo: z.array(z.strictObject({ transport: power, units: forcesSchema })).nullish(),
});
export type WrittenSpace = z.infer<typeof writtenSpaceSchema>;

export const writtenPositionSchema = z.strictObject({
  base: z.enum(['empty', 'opening']).optional(),
  round: z.int().min(1).optional(),
  turn: power.optional(),
  treasury: z.partialRecord(power, z.int().min(0)).optional(),
  usa_at_war: z.boolean().optional(),
  submarine_warfare: z.boolean().optional(),
  just_declared: z.boolean().optional(),
  revolution: z.enum(['happened', 'declined']).nullish(),
  winner: z.enum(SIDES).nullish(),
  ask: z.boolean().optional(),
  question: questionSchema(QUESTIONS).nullish(),
  combat: combatSchema.nullish(),
  standing: z.partialRecord(power, z.array(z.string())).optional(),
  spaces: z.record(z.string(), writtenSpaceSchema).optional(),
});
export type WrittenPosition = z.infer<typeof writtenPositionSchema>;
