/** The shape of the scenario files: docs/games/great-powers/scenario.md. */

import { nameSchema, phrase, saying, z } from '../../../kit/index.ts';
import { tablesSchema } from './tables.ts';

const id = z.string().refine((text) => /^[a-z][a-z_-]*$/.test(text), saying(phrase('great-powers-faults.bad-id')));

const spaceSchema = z.strictObject({
  id,
  type: z.enum(['province', 'sea', 'wild']),
  at: z.tuple([z.number().min(-180).max(180), z.number().min(-90).max(90)]),
  host: z.int().min(0).default(0),
  properties: z.array(z.enum(['warlike', 'mercenaries', 'seafaring'])).default([]),
  adjacent: z.array(id),
  name: nameSchema,
});
export type Space = z.infer<typeof spaceSchema>;

export const scenarioSchema = z.object({
  map: z.strictObject({ spaces: z.array(spaceSchema).min(1) }),
  powers: z.strictObject({
    powers: z.array(z.strictObject({ id, name: nameSchema })).min(1),
    families: z.array(z.strictObject({ id, power: id, name: nameSchema })).min(1),
  }),
  tables: tablesSchema,
  opening: z.record(z.string(), z.unknown()),
});
export type ScenarioFiles = z.infer<typeof scenarioSchema>;
