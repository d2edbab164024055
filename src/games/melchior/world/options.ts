import { z } from '../../../kit/index.ts';

export const optionsSchema = z.strictObject({
  weather: z.boolean().default(true).describe('Whether each battle throws a weather die (B8).'),
  failedLanding: z
    .enum(['captured', 'reembark'])
    .default('captured')
    .describe('What becomes of a beaten landing force (X4).'),
  victoryProvinces: z.int().positive().default(14).describe('The game ends when a nation owns this many (V2).'),
  lastTurn: z.int().positive().default(20).describe('The game ends after this turn (V2).'),
});
export type Options = z.infer<typeof optionsSchema>;
