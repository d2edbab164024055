/** The shape of the scenario files: docs/games/great-powers/scenario.md. */

import { nameSchema, phrase, saying, z } from '../../../kit/index.ts';

const id = z.string().refine((text) => /^[a-z][a-z_-]*$/.test(text), saying(phrase('great-powers-faults.bad-id')));

const spaceSchema = z.strictObject({
  id,
  type: z.enum(['province', 'sea', 'wild']),
  at: z.tuple([z.number().min(-180).max(180), z.number().min(-90).max(90)]),
  host: z.int().min(0).default(0),
  properties: z.array(z.enum(['warlike', 'mercenaries', 'seafaring'])).default([]),
  adjacent: z.array(id),
  name: nameSchema,
});
export type Space = z.infer<typeof spaceSchema>;

const whole = z.int().min(0).max(9999);
const positive = z.int().min(1).max(9999);
const change = z.int().min(-100).max(100);
export const tenths = z.number().min(0).max(9999).multipleOf(0.1);
const roll = z
  .tuple([z.int().min(0), z.int().max(100)])
  .refine(([lowest, highest]) => lowest <= highest, saying(phrase('great-powers-faults.roll-order')));

/** The chapter's own figures. */
const sourceSchema = z.strictObject({
  armyLimit: z.array(z.strictObject({ minProvinces: whole, armies: whole })).min(1),
  armiesPerFamily: positive,
  immunityTurns: whole,
  unitsPerArmy: positive,
  militiaPower: z.array(z.strictObject({ minFreedom: whole, maxFreedom: whole, power: tenths })).min(1),
  levy: z.strictObject({ population: z.number(), loyalty: change }),
  guardPower: z.strictObject({ normal: tenths, warlike: tenths }),
  mercenaries: z.strictObject({ perTurn: whole, power: tenths }),
  move: z.strictObject({ spaces: z.int().min(1).max(5), roadBonus: z.int().min(0).max(2) }),
  battleRoll: roll,
  landingPenalty: tenths,
  attritionUnits: whole,
  turnsToTake: z.strictObject({ civilised: z.literal([1, 2]), barbarian: z.literal([1, 2]) }),
  revolt: z.strictObject({ roll, temple: change, turnsToSecede: positive, invasionLoyalty: change }),
  suppression: z.strictObject({ population: z.number(), freedom: change, loyalty: change }),
});

const lossesSchema = z
  .array(z.strictObject({ minRatio: z.number().min(0), winner: whole, loser: whole }))
  .min(1)
  .refine(
    (columns) => columns.every((column, index) => column.minRatio > (columns[index - 1]?.minRatio ?? -1)),
    saying(phrase('great-powers-faults.loss-order')),
  );

/** Our figures. Each key is also an option. */
export const houseSchema = z.strictObject({
  lastTurn: positive.describe('The turn with which the game ends (G8).'),
  provincesToWin: positive.describe('The calm provinces with which a power ends the game early (G8).'),
  score: z.strictObject({ province: whole, client: whole }).describe('Points for a province and for a client (G8).'),
  losses: lossesSchema.describe('Units lost by winner and loser, from each ratio of strengths up (B4).'),
  motionsPerFamily: whole.describe('The motions that a family may table in a turn (D1).'),
  freedomStep: positive.describe('How far a motion moves freedom (D4).'),
  capitalIncomeBase: whole.describe('Capital income, before the full tens of freedom come off (E1).'),
  postIncome: whole.describe('What a trading post pays each turn (E1).'),
  costs: z
    .strictObject({ guard: whole, road: whole, temple: whole, port: whole, post: whole, games: whole, squadron: whole })
    .describe('Prices in talents (U5, E2, E4, N1).'),
  gamesLoyalty: whole.describe('The loyalty that games bring (E4).'),
  annexedLoyalty: z.int().min(0).max(100).describe('The loyalty of a newly annexed province (O8).'),
  minLevyPopulation: tenths.describe('The population that a levy needs (U9).'),
  auction: z
    .strictObject({ minBid: whole, maxBids: whole, provinceBonus: whole })
    .describe('The lowest bid, the bids a family may make, and the bonus for a mercenaries province (U8).'),
  maxFleet: positive.describe('The most squadrons in a fleet (N1).'),
  navalRoll: roll.describe('The lowest and highest roll in a sea battle (N3).'),
  natives: z
    .strictObject({ power: tenths, recovery: whole })
    .describe('The combat power of a unit of natives, and the units regained each turn (G4).'),
  influence: z
    .strictObject({
      ruler: change,
      building: change,
      games: change,
      seaTaken: change,
      battleWon: change,
      battleLost: change,
      provinceTaken: change,
    })
    .describe('The influence that each deed brings (E5, T5).'),
});
export type Tables = z.infer<typeof sourceSchema> & z.infer<typeof houseSchema>;

export const scenarioSchema = z.object({
  map: z.strictObject({ spaces: z.array(spaceSchema).min(1) }),
  powers: z.strictObject({
    powers: z.array(z.strictObject({ id, name: nameSchema })).min(1),
    families: z.array(z.strictObject({ id, power: id, name: nameSchema })).min(1),
  }),
  tables: z.strictObject({ source: sourceSchema, house: houseSchema }),
  opening: z.record(z.string(), z.unknown()),
});
export type ScenarioFiles = z.infer<typeof scenarioSchema>;
