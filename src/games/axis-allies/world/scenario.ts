/** What the scenario files of both games have in common: ids, names, a map and the seats. */

import { type Name, nameSchema, phrase, saying, z } from '../../../kit/index.ts';

export const idSchema = z.string().refine((id) => /^[a-z0-9][a-z0-9_-]*$/.test(id), saying(phrase('faults.bad-id')));
export const naming = { names: nameSchema, aliases: z.array(z.string().min(1)).default([]) };
export type Naming = z.infer<z.ZodObject<typeof naming>>;

/** The keys that a space has in either game. */
export const chartedSpace = {
  id: idSchema,
  type: z.enum(['land', 'sea']),
  ...naming,
  ipc: z.int().min(0).max(999).default(0),
  neighbours: z.array(idSchema),
  lonlat: z.tuple([z.number().min(-180).max(180), z.number().min(-90).max(90)]),
};
export type ChartedSpace = z.infer<z.ZodObject<typeof chartedSpace>>;

export function nameOf({ names, aliases }: Naming): Name {
  return { ...names, aliases: [...(names.aliases ?? []), ...aliases] };
}

/** Each player's powers, by the number of players. */
export type SeatPlans<Power extends string> = Readonly<Record<string, readonly (readonly Power[])[]>>;
