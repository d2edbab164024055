/** The position format of docs/games/great-powers/orders.md. Nothing may depend on the order of its keys. */

import { z } from 'zod';
import { tenths } from './tables.ts';
import { known } from './world.ts';

export const STAGES = ['decisions', 'council', 'actions', 'over'] as const;
export type StageName = (typeof STAGES)[number];

/** In the order in which units of equal power fall (B8). */
export const UNITS = ['militia', 'mercenary', 'guard'] as const;
export type Unit = (typeof UNITS)[number];
export type Units = Partial<Record<Unit, number>>;

export const BUILDINGS = ['port', 'road', 'temple'] as const;
export const IMPROVEMENTS = [...BUILDINGS, 'post'] as const;
export type Improvement = (typeof IMPROVEMENTS)[number];

const id = z.string();
const count = z.int().min(0);
const percent = z.int().min(0).max(100);

const motionSchema = z.discriminatedUnion('type', [
  z.strictObject({ by: id, type: z.literal('army'), place: id, family: id }),
  z.strictObject({ by: id, type: z.literal('commander'), army: id, family: id }),
  z.strictObject({ by: id, type: z.literal('levy'), places: z.array(id).min(1) }),
  z.strictObject({ by: id, type: z.literal('governor'), place: id, family: id }),
  z.strictObject({ by: id, type: z.literal('ruler'), family: id }),
  z.strictObject({ by: id, type: z.literal('freedom'), change: z.int() }),
]);
export type Motion = z.infer<typeof motionSchema>;
export type MotionOf<Type extends Motion['type']> = Extract<Motion, { type: Type }>;

const powerSchema = z.strictObject({
  capital: id,
  ruler: id,
  freedom: percent,
  militiaPower: tenths.default(0),
  levies: count.default(0),
  motions: z.array(motionSchema).default([]),
  out: z.boolean().default(false),
});
export type Power = z.infer<typeof powerSchema>;

const familySchema = z.strictObject({
  influence: z.int().min(1),
  treasury: count.default(0),
  hired: count.default(0),
  guard: z.boolean().default(false),
  guardPower: tenths.default(0),
});
export type Family = z.infer<typeof familySchema>;

const armySchema = z.strictObject({
  at: id,
  commander: id,
  immuneUntil: count.default(0),
  units: z.partialRecord(z.enum(UNITS), count),
});
export type Army = z.infer<typeof armySchema>;

export const provinceSchema = z.strictObject({
  kind: z.enum(['civilised', 'barbarian']),
  owner: id.optional(),
  patron: id.optional(),
  occupier: id.optional(),
  siege: id.optional(),
  governor: id.optional(),
  population: tenths.min(1),
  loyalty: percent.optional(),
  revolt: count.default(0),
  buildings: z.array(z.enum(BUILDINGS)).default([]),
  post: id.optional(),
  natives: count.default(0),
});
export type Province = z.infer<typeof provinceSchema>;

export const seaSchema = z.strictObject({ control: id.optional(), fleet: count.default(0) });
export type Sea = z.infer<typeof seaSchema>;

/** All but the spaces, whose schemas depend on the map. */
export const positionSchema = z.strictObject({
  turn: z.int().min(1),
  stage: z.enum(STAGES),
  order: z.array(id),
  winners: z.array(id).default([]),
  powers: z.record(id, powerSchema),
  families: z.record(id, familySchema),
  armies: z.record(id, armySchema).default({}),
});
export type Position = z.infer<typeof positionSchema> & { spaces: Record<string, Province | Sea> };

export function provinceOf(position: Position, place: string): Province {
  return known(position.spaces[place], place) as Province;
}

export function seaOf(position: Position, place: string): Sea {
  return known(position.spaces[place], place) as Sea;
}

export function powerOf(position: Position, power: string): Power {
  return known(position.powers[power], power);
}

export function familyOf(position: Position, family: string): Family {
  return known(position.families[family], family);
}

export function armyOf(position: Position, army: string): Army {
  return known(position.armies[army], army);
}

export function armyId(power: string, number: number): string {
  return `${power}-${number}`;
}

export function flagOf(army: string): string {
  return army.slice(0, army.lastIndexOf('-'));
}

export function numberOf(army: string): number {
  return Number(army.slice(army.lastIndexOf('-') + 1));
}

/** A copy whose records may be changed. Lists and `units` are shared, so they are replaced and never changed. */
export function draftOf(position: Position): Position {
  const { powers, families, armies, spaces } = position;
  return {
    ...position,
    powers: copied(powers),
    families: copied(families),
    armies: copied(armies),
    spaces: copied(spaces),
  };
}

function copied<T extends object>(records: Readonly<Record<string, T>>): Record<string, T> {
  const copy: Record<string, T> = {};
  for (const [key, record] of Object.entries(records)) copy[key] = { ...record };
  return copy;
}
