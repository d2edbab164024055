import { z } from '../../../kit/index.ts';

export const optionsSchema = z.strictObject({
  ask: z
    .boolean()
    .default(false)
    .describe('Mail a question for each choice in a combat that no order for that space settles (Q1).'),
});
export type Options = z.infer<typeof optionsSchema>;
