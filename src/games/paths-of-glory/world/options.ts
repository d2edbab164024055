import { z } from '../../../kit/index.ts';

export const optionsSchema = z.strictObject({
  ask: z
    .boolean()
    .default(false)
    .describe('Mail a question for each choice in a combat that no order for that space settles (Q1).'),
  bid: z
    .int()
    .default(0)
    .describe("The VP ceded for a side, added at the war's end: positive if the Allied player ceded them (O1)."),
  deck: z
    .enum(['standard', 'optional', 'valiant'])
    .default('standard')
    .describe('The cards in the game: 1 to 55 of each side, 1 to 65, or the Valiant selection (O2).'),
  peaceTerms: z.boolean().default(false).describe('Let the side that is ahead offer peace as its action (O3).'),
});
export type Options = z.infer<typeof optionsSchema>;
