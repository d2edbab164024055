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

const prompt = z.string();
const limit = z.optional(z.number());
const itemSchema = z.object({ text: z.string(), label: z.string(), most: z.number(), price: limit, waiting: limit });

const blankSchema = z.discriminatedUnion('pick', [
  z.object({ pick: z.literal('one'), prompt, choices: z.array(choiceSchema) }),
  z.object({ pick: z.literal('some'), prompt, choices: z.array(choiceSchema), most: limit }),
  z.object({
    pick: z.literal('counts'),
    prompt,
    items: z.array(itemSchema),
    budget: limit,
    depot: z.optional(z.string()),
  }),
  z.object({ pick: z.literal('number'), prompt, least: z.number(), most: z.number() }),
]);

const offerSchema: z.ZodMiniType<Offer<string>> = z.object({
  title: z.string(),
  group: z.optional(z.string()),
  parts: partsSchema,
  opens: z.optional(z.boolean()),
  opensVerbs: z.optional(z.readonly(z.array(z.string()))),
  verb: z.optional(z.string()),
  isStanding: z.optional(z.boolean()),
});

/** All that may follow one draft. A space with no offer is left out. */
export const menuSchema = z.object({ listed: z.array(offerSchema), at: z.record(z.string(), z.array(offerSchema)) });
export type Menu = z.infer<typeof menuSchema>;

const indexes = z.array(z.int());

const indexedMenuSchema = z.object({ listed: indexes, at: z.record(z.string(), indexes) });
export type IndexedMenu = z.infer<typeof indexedMenuSchema>;

/** One seat's menus for a page with no server. Each offer and each menu stands once, and is named by its index. */
const partOfTurnSchema = z.object({
  offers: z.array(offerSchema),
  /** The first is the empty draft's. */
  menus: z.array(indexedMenuSchema),
  /** By a line that names no units, such as a card: the whole menu that follows it. */
  openings: z.record(z.string(), z.int()),
  /** By `sequelKey`, for an order with units: what it adds to the menu. */
  sequels: z.record(z.string(), z.int()),
});
export type PartOfTurn = z.infer<typeof partOfTurnSchema>;

export const menuBookSchema = z.extend(partOfTurnSchema, {
  /** Where one mail may hold two parts of a turn: the line that begins the second, and the menus below it. */
  later: z.optional(z.extend(partOfTurnSchema, { line: z.string() })),
});
export type MenuBook = z.infer<typeof menuBookSchema>;

/** An offer's title and its goal: the last place that was chosen, or else the one that was tapped. */
export function sequelKey({
  title,
  place,
  places,
}: {
  title: string;
  place?: string;
  places: readonly string[];
}): string {
  return `${title}: ${places.at(-1) ?? place ?? ''}`;
}
