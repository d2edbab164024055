/** The position format: docs/games/melchior/scenario.md. */

import { type Name, type Phrase, phrase, z } from '../../../kit/index.ts';
import { amount, attributesSchema, counts, halves, id, personId, whole } from '../world/attributes.ts';

const flag = z.boolean().optional();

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

/** A moderator may add characters in mid-game, so their names travel with the position and not with the scenario. */
export function spellingsOf(id: string, { name = {} }: Pick<Commander, 'name'>): Pick<Name, 'en' | 'ru' | 'ko'> {
  if (typeof name === 'string') return { en: name, ru: name, ko: name };
  const fallback = name.en ?? name.ru ?? name.ko ?? id;
  return { en: fallback, ru: name.ru ?? fallback, ko: name.ko ?? fallback };
}

export function personName(id: string, commander: Pick<Commander, 'name'>): Phrase {
  return phrase('melchior.person', spellingsOf(id, commander));
}
