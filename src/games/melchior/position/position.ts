/** The position format: docs/games/melchior/scenario.md. */

import { mapValues, type Name, type Phrase, phrase, z } from '../../../kit/index.ts';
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

/** A moderator may add characters in mid-game, so their names travel with the position and not with the scenario. */
export function spellingsOf(id: string, { name = {} }: Pick<Commander, 'name'>): Pick<Name, 'en' | 'ru' | 'ko'> {
  if (typeof name === 'string') return { en: name, ru: name, ko: name };
  const fallback = name.en ?? name.ru ?? name.ko ?? id;
  return { en: fallback, ru: name.ru ?? fallback, ko: name.ko ?? fallback };
}

export function personName(id: string, commander: Pick<Commander, 'name'>): Phrase {
  return phrase('melchior.person', spellingsOf(id, commander));
}

export function unordered({ retreatTo, retreatOrder, ...army }: Army): Army {
  return army;
}

export function unclaiming({ claimOrder, ...nation }: Nation): Nation {
  return { ...nation, claims: [] };
}

/** The two standing orders live in the position: where an army retreats (C5), and what to annex first (D7). */
export function withoutStandingOrders(position: Position): Position {
  return {
    ...position,
    nations: mapValues(position.nations, unclaiming),
    armies: mapValues(position.armies, unordered),
  };
}
