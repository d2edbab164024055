/** The scenario files: docs/games/paths-of-glory/scenario.md. */

import { nameSchema, phrase, saying, z } from '../../../kit/index.ts';
import { COMMITMENTS, DUTIES, sideSchema } from './pieces.ts';

const id = z.string().refine((text) => /^[a-z0-9_-]+$/.test(text), saying(phrase('faults.bad-id')));
const ids = z.array(id);
const flag = z.boolean().optional();
const whole = z.int().min(0);

const terrainSchema = z.enum(['clear', 'forest', 'desert', 'mountain', 'swamp']);
export type Terrain = z.infer<typeof terrainSchema>;
const season = z.enum(['spring', 'summer', 'fall', 'winter']);

export const trenchSchema = z.partialRecord(sideSchema, z.int().min(0).max(2));

const spaceSchema = z.strictObject({
  id,
  name: nameSchema,
  nation: id.nullable(),
  side: sideSchema,
  terrain: terrainSchema,
  fort: z.int().min(1).optional(),
  vp: flag,
  port: sideSchema.optional(),
  source: flag,
  near_east: flag,
  beach: flag,
  neutral: id.optional(),
  links: ids,
  dashed: z.record(id, z.union([z.literal('all'), ids])).optional(),
  lonlat: z.tuple([z.number(), z.number()]),
});
export type Space = z.infer<typeof spaceSchema>;

const factors = z.tuple([whole, z.int().min(1), whole]);

const unitSchema = z.strictObject({
  id,
  name: nameSchema,
  nation: id,
  type: z.enum(['army', 'corps']),
  count: z.int().min(1),
  full: factors,
  reduced: factors,
  corps: id.optional(),
  irreplaceable: flag,
  near_east: flag,
  priority: z.int().optional(),
});
export type Unit = z.infer<typeof unitSchema>;

const nationSchema = z.strictObject({
  id,
  name: nameSchema,
  side: sideSchema,
  counts_as: id,
  rp: id.nullable(),
  sources: ids,
  sea: z.boolean(),
  capitals: ids,
  home: ids,
  entry: z
    .strictObject({
      spaces: z.record(id, z.strictObject({ units: z.array(z.string()).optional(), trench: trenchSchema.optional() })),
      reserve: ids.optional(),
      choose: ids.optional(),
    })
    .optional(),
});
export type Nation = z.infer<typeof nationSchema>;

const drmSchema = z.strictObject({
  add: z.int(),
  role: z.array(z.enum(['attack', 'defend'])),
  own: ids.optional(),
  enemy: ids.optional(),
  trench: flag,
  fort_in: id.optional(),
  weather: z.partialRecord(terrainSchema, z.array(season)).optional(),
  last_turn: z.int().optional(),
  mountain: flag,
});
export type Drm = z.infer<typeof drmSchema>;

const cardSchema = z.strictObject({
  id: z.string().refine((text) => /^(cp|ap)\d\d$/.test(text), saying(phrase('paths-of-glory-faults.bad-card-id'))),
  name: nameSchema,
  side: sideSchema,
  deck: z.enum(COMMITMENTS),
  ops: whole,
  sr: whole,
  rp: z.record(id, whole),
  war_status: whole.optional(),
  removed: flag,
  with_ops: flag,
  combat: flag,
  once: flag,
  drm: drmSchema.optional(),
  after: id.optional(),
  before: id.optional(),
  needs: id.optional(),
  enters: id.optional(),
  opens: ids.optional(),
  reinforces: id.optional(),
  units: ids.optional(),
  at: ids.optional(),
});
export type Card = z.infer<typeof cardSchema>;

const groundSchema = z.strictObject({ shift: z.int(), hold: z.boolean(), stop: z.boolean(), flank: z.boolean() });
const fireTable = z.array(z.strictObject({ from: whole, loss: z.array(whole.max(12)).length(6) })).min(1);

const tablesSchema = z.strictObject({
  army_fire: fireTable,
  corps_fire: fireTable,
  terrain: z.record(terrainSchema, groundSchema),
  mandated: z.record(sideSchema, z.array(z.enum(DUTIES)).length(6)),
  turns: z.array(z.strictObject({ name: nameSchema, season: season.nullable() })).min(1),
});
export type Tables = z.infer<typeof tablesSchema>;

/** Other files, such as the map's drawing, are not the rules' concern. */
export const scenarioSchema = z.object({
  spaces: z.array(spaceSchema),
  units: z.array(unitSchema),
  nations: z.array(nationSchema),
  cards: z.array(cardSchema),
  'optional-cards': z.array(cardSchema).default([]),
  tables: tablesSchema,
  opening: z.record(z.string(), z.unknown()),
});
export type ScenarioFiles = z.infer<typeof scenarioSchema>;
