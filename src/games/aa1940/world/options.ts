import { z } from '../../../kit/index.ts';

export const optionsSchema = z.strictObject({
  objectives: z
    .boolean()
    .default(true)
    .describe('National objectives pay (I3), and a freed Paris raises troops (L12).'),
  victory_cities: z.int().min(1).default(8).describe('How many victory cities the Axis need (V1).'),
  bid: z.int().min(0).max(999).default(0).describe('IPCs of extra units, placed before the first turn (Q15).'),
  bid_side: z.enum(['allies', 'axis']).default('allies').describe('The side that gets the bid (Q15).'),
});
export type Options = z.infer<typeof optionsSchema>;
