import { z } from '../../../kit/index.ts';
import { askOption } from '../../axis-allies/index.ts';

export const optionsSchema = z.strictObject({
  ask: askOption,
  revolution: z
    .enum(['none', 'automatic', 'armistice'])
    .default('none')
    .describe('The Russian revolution (R1): never, automatic, or an armistice that Germany may decline (R2).'),
  recontested_bases: z.boolean().default(false).describe('A captured naval base works again while contested (G7).'),
  usw_is_war: z
    .boolean()
    .default(false)
    .describe('Declaring unrestricted submarine warfare itself brings the United States into the war (US3).'),
  victory_needs_home: z
    .boolean()
    .default(true)
    .describe("A side can't win while one of its key capitals is lost (W3)."),
});
export type Options = z.infer<typeof optionsSchema>;
