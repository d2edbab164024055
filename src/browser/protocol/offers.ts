/** The kit's offers, once they are worded. */

import * as z from 'zod/mini';
import type { Choice, Offer, Part } from '../../kit/offers.ts';

const partsSchema: z.ZodMiniType<readonly Part<string>[]> = z.lazy(() => z.array(z.union([z.string(), blankSchema])));

const choiceSchema: z.ZodMiniType<Choice<string>> = z.object({
  text: z.string(),
  label: z.string(),
  place: z.optional(z.string()),
  for: z.optional(z.array(z.string())),
  most: z.optional(z.number()),
  next: z.optional(partsSchema),
});

const itemSchema = z.object({ text: z.string(), label: z.string(), most: z.number(), price: z.optional(z.number()) });
const prompt = z.string();
const limit = z.optional(z.number());

const blankSchema = z.discriminatedUnion('pick', [
  z.object({ pick: z.literal('one'), prompt, choices: z.array(choiceSchema) }),
  z.object({ pick: z.literal('some'), prompt, choices: z.array(choiceSchema), least: limit, most: limit }),
  z.object({ pick: z.literal('counts'), prompt, items: z.array(itemSchema), budget: limit }),
  z.object({ pick: z.literal('number'), prompt, least: z.number(), most: z.number() }),
]);

const offerSchema: z.ZodMiniType<Offer<string>> = z.object({
  title: z.string(),
  group: z.optional(z.string()),
  parts: partsSchema,
  opens: z.optional(z.boolean()),
  isStanding: z.optional(z.boolean()),
});

/** All that may follow one draft. A space with no offer is left out. */
export const menuSchema = z.object({ listed: z.array(offerSchema), at: z.record(z.string(), z.array(offerSchema)) });
export type Menu = z.infer<typeof menuSchema>;

const indexes = z.array(z.int());

/** One seat's menus for a page with no server. Each offer stands once, and the rest name it by its index. */
export const menuBookSchema = z.object({
  offers: z.array(offerSchema),
  /** The first is the empty draft's. */
  menus: z.array(z.object({ listed: indexes, at: z.record(z.string(), indexes) })),
  /** The menu that follows a line of one of the first menu's offers. */
  openings: z.array(z.object({ offer: z.int(), line: z.string(), menu: z.int() })),
  /** By an offer of a later menu: what its line adds to the list. */
  sequels: z.record(z.string(), indexes),
});
export type MenuBook = z.infer<typeof menuBookSchema>;
