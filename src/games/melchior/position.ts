/** The position format: docs/games/melchior/scenario.md. */

import { z } from 'zod';

export const MOST_ARMIES = 6;
/** The side that holds a grey province (Y1). No nation may have this id. */
export const NATIVES = 'natives';

export const TRAITS = [
  'feudal',
  'raider',
  'nordic',
  'southern',
  'blockade',
  'horde',
  'vandal',
  'terror',
  'civil_ruler',
] as const;
export type Trait = (typeof TRAITS)[number];

const personId = z
  .string()
  .min(1)
  .refine((text) => !(text in Object.prototype), 'this word is reserved; choose another id');
// No hyphen: it joins the two halves of an army's or a relation's key.
export const id = personId.regex(/^[a-z][a-z0-9_]*$/, 'an id has only lower-case letters, digits and _');
export const halves = z.number().nonnegative().multipleOf(0.5);

const amount = z.number().nonnegative();
const whole = z.int().nonnegative();
const counts = z.record(id, halves);
const flag = z.boolean().optional();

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

const nationSchema = attributesSchema.extend({
  capital: id.optional(),
  unpaid: flag,
  out: flag,
  /** The order that set `claims`, as typed. */
  claimOrder: z.string().optional(),
});
export type Nation = z.infer<typeof nationSchema>;

const spaceSchema = z.strictObject({
  owner: id.optional(),
  occupier: id.optional(),
  since: whole.optional(),
  size: whole.max(9999).optional(),
  buildings: z.array(id).optional(),
  /** Garrisons and ships, by nation. */
  units: z.record(id, counts).optional(),
  held: whole.optional(),
  raided: flag,
  razed: flag,
  militiaSpent: flag,
});
export type Space = z.infer<typeof spaceSchema>;

const armySchema = z.strictObject({
  at: id,
  units: counts,
  commander: personId.optional(),
  losses: halves.default(0),
  retreatTo: id.optional(),
  /** The order that set `retreatTo`, as typed. */
  retreatOrder: z.string().optional(),
});
export type Army = z.infer<typeof armySchema>;

const spelling = z.string().min(1).optional();

const commanderSchema = z.strictObject({
  name: z.union([z.string().min(1), z.strictObject({ en: spelling, ru: spelling, ko: spelling })]).optional(),
  nation: id,
  skill: whole.max(6).default(0),
  age: whole.default(30),
  ruler: flag,
  female: flag,
  perk: id.optional(),
  captor: id.optional(),
});
export type Commander = z.infer<typeof commanderSchema>;

const relationSchema = z.discriminatedUnion('state', [
  z.strictObject({ state: z.literal('war'), since: z.int().default(1) }),
  z.strictObject({ state: z.literal('truce'), until: whole }),
  z.strictObject({ state: z.literal('alliance') }),
]);
export type Relation = z.infer<typeof relationSchema>;

const logEntrySchema = z.strictObject({
  place: id,
  attacker: id,
  defender: id,
  attackerBp: amount,
  defenderBp: amount,
  winner: id,
  attackerKilled: halves,
  defenderKilled: halves,
});

export const positionSchema = z.strictObject({
  turn: z.int().positive().default(1),
  nations: z.record(id, nationSchema),
  spaces: z.record(id, spaceSchema),
  armies: z.record(z.string(), armySchema).default({}),
  commanders: z.record(personId, commanderSchema).default({}),
  relations: z.record(z.string(), relationSchema).default({}),
  order: z.array(id).optional(),
  log: z.record(z.string(), logEntrySchema).optional(),
  winners: z.array(id).optional(),
});
export type Position = z.infer<typeof positionSchema>;

export function armyKey(nation: string, slot: number): string {
  return `${nation}-${slot}`;
}

export function nationOfArmy(key: string): string {
  return key.slice(0, key.indexOf('-'));
}

export function slotOfArmy(key: string): number {
  return Number(key.slice(key.indexOf('-') + 1));
}

export function relationKey(a: string, b: string): string {
  return a < b ? `${a}-${b}` : `${b}-${a}`;
}

export function partiesTo(key: string): [string, string] {
  return key.split('-') as [string, string];
}
