/** How the options and the positions of both games speak of questions. */

import { type Rules, type Seat, z } from '../../../kit/index.ts';

export const askOption = z
  .boolean()
  .default(true)
  .describe('Players are asked their choices in mid-battle. With false, each question takes its default (Q1).');

/** Q2 */
export interface Question<Kind extends string = string> {
  readonly kind: Kind;
  readonly seats: readonly Seat[];
  /** The battle that it is about, where it is about one. */
  readonly place?: string;
}

export function questionSchema<const Kind extends string>(kinds: readonly Kind[]): z.ZodType<Question<Kind>> {
  return z.strictObject({ kind: z.enum(kinds), seats: z.array(z.string()).min(1), place: z.string().optional() });
}

/** Q1: all is public but the stopped combat, which holds the attacker's plans. `position` is the game's schema. */
export function secrecyOf(position: z.ZodObject): Pick<Rules, 'hasSecrets' | 'publicFields'> {
  return { hasSecrets: false, publicFields: Object.keys(position.shape).filter((key) => key !== 'combat') };
}

const count = z.int().min(0);

/** Q1: the dice that a battle has seen so far, by round and power. Round 0 is all that comes before the first. */
export const thrownSchema = z
  .array(z.strictObject({ round: count, by: z.string(), faces: z.array(count).readonly(), hits: count }))
  .readonly();
export type Thrown = z.infer<typeof thrownSchema>;
