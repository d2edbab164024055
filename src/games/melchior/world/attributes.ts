/** A nation's attributes, and the kinds of value that scenarios and positions share. */

import { phrase, saying, z } from '../../../kit/index.ts';
import { MOST_ARMIES, TRAITS } from './pieces.ts';

export const personId = z
  .string()
  .min(1)
  .refine((text) => !(text in Object.prototype), saying(phrase('melchior-faults.reserved-id')));
// No hyphen: it joins the two halves of an army's or a relation's key.
export const id = personId.refine((text) => /^[a-z][a-z0-9_]*$/.test(text), saying(phrase('melchior-faults.bad-id')));
export const halves = z.number().nonnegative().multipleOf(0.5);

export const amount = z.number().nonnegative();
export const whole = z.int().nonnegative();
export const counts = z.record(id, halves);

export const attributesSchema = z.strictObject({
  money: z.number(),
  goods: counts,
  xp: amount,
  weariness: amount,
  piety: amount,
  offers: counts,
  /** To whom the nation grants transit, and through which turn (D4). */
  transit: z.record(id, whole),
  claims: z.array(id),
  traits: z.array(z.enum(TRAITS)),
  tactics: z.array(id),
  armyLimit: whole.max(MOST_ARMIES),
  org: amount,
  navalOrg: amount,
  morale: z.number(),
  supply: z.int(),
  widthBonus: z.number(),
  navalWidthBonus: z.number(),
  strengthBonus: z.record(id, z.number()),
  cargo: amount,
  seaRange: whole,
  fleetLimit: amount,
  shipsPerTurn: amount,
  manpowerBonus: z.number(),
  upkeepRate: amount,
  holdTurns: whole,
  annexLimit: whole,
  lendLimit: amount,
  piracyRate: amount,
  limits: z.record(id, amount),
});
export type Attributes = z.infer<typeof attributesSchema>;
