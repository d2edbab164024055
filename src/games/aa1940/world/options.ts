import { z } from '../../../kit/index.ts';
import { askOption } from '../../axis-allies/index.ts';

export const optionsSchema = z.strictObject({
  board: z
    .enum(['europe', 'global'])
    .default('europe')
    .describe('The board: europe, or global, which adds the Pacific with Japan, China and ANZAC (G1).'),
  objectives: z
    .boolean()
    .default(true)
    .describe('National objectives pay (I3), and a freed Paris raises troops (L12).'),
  victory_cities: z.int().min(1).default(8).describe('How many victory cities the Axis need (V1).'),
  ask: askOption,
  victory_cities_pacific: z
    .int()
    .min(1)
    .default(6)
    .describe('In Global, how many victory cities the Axis need to win on the Pacific board instead (G34).'),
  bid: z.int().min(0).max(999).default(0).describe('IPCs of extra units, placed before the first turn (Q15).'),
  bid_side: z.enum(['allies', 'axis']).default('allies').describe('The side that gets the bid (Q15).'),
});
export type Options = z.infer<typeof optionsSchema>;
