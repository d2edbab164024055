/** The files of a scenario: docs/games/melchior/scenario.md. */

import { nameSchema, z } from '../../../kit/index.ts';
import { amount, attributesSchema, halves, id, whole } from './attributes.ts';
import { ARMS, TRAITS } from './pieces.ts';

const name = nameSchema;
const bonuses = z.record(id, z.number()).default({});
const border = z.tuple([id, id]);
const origin = z.record(z.string(), z.string()).optional();

const spaceFields = {
  name,
  lonLat: z.tuple([z.number().min(-180).max(180), z.number().min(-90).max(90)]),
  grid: z.tuple([z.int(), z.int()]),
  adjacent: z.array(id),
};
const placeFields = { ...spaceFields, size: z.int().positive(), good: id.optional() };

const spaceSchema = z.discriminatedUnion('kind', [
  z.strictObject({
    kind: z.literal('province'),
    ...placeFields,
    terrain: id,
    climate: id,
    city: id.optional(),
    natives: id.optional(),
  }),
  z.strictObject({ kind: z.literal('city'), ...placeFields, province: id }),
  z.strictObject({ kind: z.literal('sea'), ...spaceFields, number: z.int().positive(), water: id }),
]);
export type MapSpace = z.infer<typeof spaceSchema>;
export type Province = Extract<MapSpace, { kind: 'province' }>;

const states = z.record(id, z.strictObject({ name, home: id }));

const mapSchema = z.strictObject({
  name,
  startYear: z.int(),
  yearsPerTurn: z.int().positive(),
  nations: states,
  aiStates: states.default({}),
  spaces: z.record(id, spaceSchema),
  rivers: z.array(border).default([]),
  straits: z.array(z.strictObject({ between: border, sea: id })).default([]),
  mountains: z.array(border).default([]),
});

const unitSchema = z.strictObject({
  name,
  abbr: z.string().min(1),
  kind: z.enum(['land', 'warship', 'merchant']),
  /** Makes the unit a mercenary (H1). */
  like: id.optional(),
  arms: z.array(z.enum(ARMS)).default([]),
  siege: z.boolean().default(false),
  strength: amount,
  price: amount,
  upkeep: amount,
  manpower: halves,
  steps: whole.default(0),
  goods: z.record(id, whole).default({}),
  attack: bonuses,
  defence: bonuses,
});
export type UnitType = z.infer<typeof unitSchema>;

const buildingSchema = z.strictObject({
  name,
  where: z.enum(['any', 'province', 'city', 'coastal city']),
  price: amount,
  fort: amount,
  upkeep: amount,
  wall: z.boolean().default(false),
  needsTrait: z.enum(TRAITS).optional(),
  muster: z.boolean().default(false),
  abroad: z.boolean().default(false),
  supply: whole.default(0),
  launches: z.array(z.enum(['warship', 'merchant'])).default([]),
  landUpkeepCut: amount.max(100).default(0),
  fleetUpkeepCut: amount.max(100).default(0),
});
export type Building = z.infer<typeof buildingSchema>;

const perkSchema = z.strictObject({
  name,
  armBonus: z.partialRecord(z.enum(ARMS), z.number()).default({}),
  width: whole.default(0),
  supply: whole.default(0),
  attackPct: z.number().default(0),
  defencePct: z.number().default(0),
  enemyPct: z.number().default(0),
  fort: amount.default(0),
  raids: z.boolean().default(false),
  lootPct: amount.default(0),
  mercenaryUpkeepCut: amount.max(100).default(0),
});
export type Perk = z.infer<typeof perkSchema>;

const tacticSchema = z.strictObject({
  name,
  xp: amount,
  when: z.strictObject({
    sea: z.boolean().default(false),
    role: z.enum(['attacker', 'defender']).optional(),
    storm: z.boolean().optional(),
    terrain: z.array(id).optional(),
    higherMorale: z.boolean().optional(),
    betterCommander: z.boolean().optional(),
    cavalry: z.enum(['any', 'more']).optional(),
    anyUnits: z.boolean().optional(),
    anyOf: z.record(id, halves).optional(),
    warshipsOver: halves.optional(),
  }),
  pct: z.number().default(0),
  enemyPct: z.number().default(0),
  unitBonus: bonuses,
  enemyLosses: halves.default(0),
  enemyFortCut: amount.max(100).default(0),
});
export type Tactic = z.infer<typeof tacticSchema>;

const figuresSchema = z.strictObject({
  offerFrom: whole,
  youngestCommander: whole,
  oldestCommander: whole,
  captureFrom: whole,
  stormWidthFactor: whole,
  sailSteps: whole,
  landRaidSteps: whole,
  seaRaidSteps: whole,
  transitTurns: whole,
  truceTurns: whole,
  warTurns: whole,
  garrisonIntake: amount,
  reinforcement: amount,
  winnerXp: amount,
  loserXp: amount,
  leastPct: amount,
  combinedArmsShare: amount,
  blockadeShips: amount,
  afloatPct: amount,
  nordicAfloatPct: amount,
  lootPerSize: amount,
  plunderPerSize: amount,
  razePiety: amount,
  razeCost: amount,
  terrorRazeCost: amount,
  rebuildPrice: amount,
  merchantIncome: amount,
  worstWeariness: amount,
  recovery: amount,
  skillPct: z.number(),
  unskilledPct: z.number(),
  combinedArmsPct: z.number(),
  crossingPct: z.number(),
  landingPct: z.number(),
  blockadePct: z.number(),
  unpaidPct: z.number(),
  supplyPct: z.number(),
  worstSupplyPct: z.number(),
  desertPct: z.number(),
  crowdingPct: z.number(),
});

const face = z.int().min(1).max(6);

const tablesSchema = z.strictObject({
  origin,
  terrain: z.record(id, z.strictObject({ name, width: whole, defence: amount, arid: z.boolean().default(false) })),
  seaWidth: z.record(id, whole),
  weather: z.record(id, z.strictObject({ name, units: bonuses })),
  weatherFaces: z.record(id, z.record(z.string().regex(/^[1-6]$/), id)),
  seaWeather: z.strictObject({ weather: id, defenderFace: face, attackerFace: face }),
  losses: z.array(z.strictObject({ ratioFrom: amount, loserPct: amount.max(100), winnerPct: amount.max(100) })).min(1),
  goods: z.record(id, z.strictObject({ name, price: amount })),
  buildings: z.record(id, buildingSchema),
  perks: z.record(id, perkSchema),
  tactics: z.record(id, tacticSchema),
  natives: z.record(id, z.array(id).min(1)),
  aiArmy: z.array(id).min(1),
  militia: id,
  nationDefaults: attributesSchema,
  figures: figuresSchema,
});
export type Tables = z.infer<typeof tablesSchema>;

/** Other files, such as the map's drawing, are not the rules' concern. */
export const scenarioSchema = z.object({
  map: mapSchema,
  units: z.strictObject({ origin, order: z.array(id), units: z.record(id, unitSchema) }),
  tables: tablesSchema,
  opening: z.record(z.string(), z.unknown()),
});
export type ScenarioFiles = z.infer<typeof scenarioSchema>;
