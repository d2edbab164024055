import { z } from 'zod';

export const RUSSIAN_CASES = ['nom', 'gen', 'dat', 'acc', 'ins', 'prep'] as const;
export type RussianCase = (typeof RUSSIAN_CASES)[number];

/** What a place, seat or unit is called. The optional forms are for names that the general rules get wrong. */
export const nameSchema = z.strictObject({
  en: z.string().min(1),
  ru: z.string().min(1),
  ko: z.string().min(1),
  /** Read in orders, never written. */
  aliases: z.array(z.string().min(1)).optional(),
  /** After a count other than 1. Default: `en` unchanged. */
  enPlural: z.string().optional(),
  /** Takes "the" in a sentence: the Ruhr. */
  enThe: z.boolean().optional(),
  ruCases: z.partialRecord(z.enum(RUSSIAN_CASES), z.string()).optional(),
  /** After 1, 2 and 5. Default: `ru` unchanged. */
  ruCounted: z.tuple([z.string(), z.string(), z.string()]).optional(),
  /** Takes «на» and «с» for «в» and «из»: на Корсике. */
  ruOn: z.boolean().optional(),
  /** For verbs that agree with the name. Default: told from its ending. */
  ruGender: z.enum(['m', 'f', 'n', 'pl']).optional(),
});
export type Name = z.infer<typeof nameSchema>;

/** Names by kind, then by id. Every rule set has the kinds `seat`, `place` and `unit`. */
export type Names = Readonly<Record<string, Readonly<Record<string, Name>>>>;

/** Every way to write a name in an order. */
export function spellings(id: string, name: Name): string[] {
  const forms = [...Object.values(name.ruCases ?? {}), ...(name.ruCounted ?? [])];
  return [name.en, name.ru, name.ko, id, name.enPlural ?? name.en, ...(name.aliases ?? []), ...forms];
}
