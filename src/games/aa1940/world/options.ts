import { z } from '../../../kit/index.ts';

export const optionsSchema = z.strictObject({
  objectives: z
    .boolean()
    .default(true)
    .describe('National objectives pay (I3), and a freed Paris raises troops (L12).'),
  victory_cities: z.int().min(1).default(8).describe('How many victory cities the Axis need (V1).'),
});
export type Options = z.infer<typeof optionsSchema>;
