/** The position format: docs/games/paths-of-glory/orders.md. */

import { z } from '../../../kit/index.ts';
import { COMMITMENTS, DUTIES, MODES, QUOTAS, ROUNDS_IN_TURN, SIDES, sideSchema } from '../world/pieces.ts';
import { trenchSchema } from '../world/scenario.ts';
import type { World } from '../world/world.ts';
import { actionSchema } from './action.ts';

const ids = z.array(z.string());
const spaceStateSchema = z.strictObject({
  units: ids.optional(),
  control: sideSchema.optional(),
  trench: trenchSchema.optional(),
  fort: z.enum(['intact', 'besieged', 'destroyed']).optional(),
  dig: z.string().optional(),
});
type WrittenSpace = z.infer<typeof spaceStateSchema>;
export type SpaceState = Readonly<WrittenSpace & Required<Pick<WrittenSpace, 'control'>>>;

export const PILES = ['hand', 'deck', 'discard', 'face_up', 'out'] as const;

const campSchema = z.strictObject({
  hand: ids.default([]),
  deck: ids.default([]),
  discard: ids.default([]),
  face_up: ids.default([]),
  used: ids.default([]),
  out: ids.default([]),
  reserve: ids.default([]),
  eliminated: ids.default([]),
  removed: ids.default([]),
  war_status: z.int().min(0).default(0),
  commitment: z.enum(COMMITMENTS).default('mobilization'),
  reshuffle: z.boolean().default(false),
  mo: z.enum(DUTIES).default('none'),
  rp: z.record(z.string(), z.number().min(0).multipleOf(0.5)).default({}),
  last: z.enum(MODES).nullable().default(null),
  reinforced: ids.default([]),
  standing: ids.default([]),
});
/** What one side has off the map. */
export type Camp = z.infer<typeof campSchema>;

export const positionSchema = z.strictObject({
  turn: z.int().min(1),
  round: z.int().min(1).max(ROUNDS_IN_TURN),
  phase: z.enum(['action', 'replace', 'over']),
  active: sideSchema,
  vp: z.int(),
  winner: z
    .enum([...SIDES, 'draw'])
    .nullable()
    .default(null),
  at_war: ids.default([]),
  entered: z.boolean().default(false),
  events: z.record(z.string(), z.int().min(1)).default({}),
  beachhead: z.string().nullable().default(null),
  /** The High Seas Fleet waits for AP's next action (Z25). */
  sortie: z.boolean().default(false),
  /** The Russian count when the Tsar fell (T3). */
  tsar_fell: z.int().min(0).default(0),
  /** Those used this turn (N1 to N4). */
  quotas: z.array(z.enum(QUOTAS)).default([]),
  /** Near East armies that entered at home (N5). */
  homebound: ids.default([]),
  /** The space that is AP's only because `ana` is there (N6). */
  ana_holds: z.string().nullable().default(null),
  spaces: z.record(z.string(), spaceStateSchema).default({}),
  cp: campSchema.prefault({}),
  ap: campSchema.prefault({}),
  action: actionSchema.optional(),
});
export type WrittenPosition = z.infer<typeof positionSchema>;

export interface Position extends Omit<WrittenPosition, 'spaces'> {
  spaces: Record<string, SpaceState>;
}

/** The one spelling of a space's state: nothing empty is listed, and a siege is worked out. */
export function tidySpace(world: World, id: string, state: SpaceState): SpaceState {
  const { units = [], control, trench, fort, dig } = state;
  const levels = Object.entries(trench ?? {}).filter(([, level]) => level > 0);
  const standingFort = world.areBesiegers(id, units) ? 'besieged' : 'intact';
  return {
    control,
    ...(units.length > 0 && { units }),
    ...(levels.length > 0 && { trench: Object.fromEntries(levels) }),
    ...(world.space(id).fort !== undefined && { fort: fort === 'destroyed' ? fort : standingFort }),
    ...(dig !== undefined && { dig }),
  };
}
