/** The audit's figures for each roller. They are rounded, so that every machine writes the same ones. */

import jStat from 'jstat';
import { z } from 'zod';
import { groupBy, sum } from '../base/collections.ts';
import type { Roll } from './dice.ts';
import { addRolls, EMPTY_LUCK, isLottery, type Luck, luckOf, luckOfRolls, MOST_SIDES, measureOf } from './luck.ts';

const figures = { dice: z.int(), scored: z.number(), expected: z.number(), z: z.number() };
const battleSchema = z.strictObject({ n: z.int(), place: z.string(), ...figures });

const spreadSchema = z.strictObject({
  min: z.int(),
  sides: z.int(),
  /** How often each face came up. A die of more than 20 sides is counted in ten bands. */
  counts: z.array(z.int()),
  /** The chance that fair dice fall at least this unevenly. Null where they are too few for the test. */
  p: z.number().nullable(),
});
export type Spread = z.infer<typeof spreadSchema>;

export const rollerLuckSchema = z.strictObject({
  by: z.string(),
  measure: z.string(),
  ...figures,
  spreads: z.array(spreadSchema),
  luckiest: battleSchema.nullable(),
  unluckiest: battleSchema.nullable(),
});
export type RollerLuck = z.infer<typeof rollerLuckSchema>;
export type BattleLuck = z.infer<typeof battleSchema>;

interface NumberedRoll extends Roll {
  /** The resolution that threw it. */
  readonly n: number;
}

const BANDS = 10;
/** The usual floor for the expected count in each cell of a chi-square test. */
const LEAST_EXPECTED = 5;

export function luckByRoller(rolls: readonly NumberedRoll[]): RollerLuck[] {
  const rollers = groupBy(rolls, (roll) => roll.by);
  return [...rollers.keys()].sort().flatMap((by) => {
    const own = rollers.get(by) ?? [];
    const luck = luckOf(addRolls(EMPTY_LUCK, own));
    if (!luck) return [];
    const battles = isLottery(luck.measure) ? [] : battlesOf(own, luck.measure);
    const [best, worst] = [battles.at(0), battles.at(-1)];
    return {
      by,
      measure: luck.measure,
      ...roundedFigures(luck),
      spreads: spreadsOf(own),
      luckiest: best && surplus(best) > 0 ? best : null,
      unluckiest: worst && surplus(worst) < 0 ? worst : null,
    };
  });
}

/** The chance of a chi-square statistic at least this large. */
export function chiSquareP(observed: readonly number[], expected: readonly number[]): number {
  const statistic = sum(expected.map((due, cell) => ((observed[cell] ?? 0) - due) ** 2 / due));
  return 1 - jStat.chisquare.cdf(statistic, expected.length - 1);
}

/** Each place in each resolution, from the luckiest down. */
function battlesOf(rolls: readonly NumberedRoll[], measure: string): BattleLuck[] {
  const fought = rolls.filter((roll) => roll.place !== '' && measureOf(roll) === measure);
  const battles = [...groupBy(fought, (roll) => `${roll.n}/${roll.place}`).values()].map((throws) => {
    const [{ n, place }] = throws;
    return { n, place, ...roundedFigures(luckOfRolls(throws)) };
  });
  return battles.sort((a, b) => surplus(b) - surplus(a));
}

function surplus({ scored, expected }: BattleLuck): number {
  return scored - expected;
}

/** The commonest size of die, and each other that was thrown often enough to test. */
function spreadsOf(rolls: readonly Roll[]): Spread[] {
  const real = rolls.filter((roll) => roll.sides > 1);
  const sizes = [...groupBy(real, (roll) => `${roll.min}/${roll.sides}`).values()].map((throws) => {
    const [{ min, sides }] = throws;
    return { min, sides, faces: throws.flatMap((roll) => roll.faces) };
  });
  sizes.sort((a, b) => b.faces.length - a.faces.length);
  return sizes.map(spreadOf).filter((spread, index) => index === 0 || spread.p !== null);
}

function spreadOf({ min, sides, faces }: Pick<Roll, 'min' | 'sides' | 'faces'>): Spread {
  const bands = bandsOf(min, sides);
  const counts = bands.map(({ from, to }) => faces.filter((face) => face >= from && face <= to).length);
  const expected = bands.map(({ from, to }) => (faces.length * (to - from + 1)) / sides);
  const isTestable = expected.every((count) => count >= LEAST_EXPECTED);
  return { min, sides, counts, p: isTestable ? rounded(chiSquareP(counts, expected), 4) : null };
}

/** The faces that each of a spread's counts covers. */
export function bandsOf(min: number, sides: number): { from: number; to: number }[] {
  const length = sides > MOST_SIDES ? BANDS : sides;
  const start = (band: number): number => min + Math.floor((band * sides) / length);
  return Array.from({ length }, (_, band) => ({ from: start(band), to: start(band + 1) - 1 }));
}

function roundedFigures({ dice, scored, expected, z }: Luck): Omit<BattleLuck, 'n' | 'place'> {
  return { dice, scored, expected: rounded(expected, 2), z: rounded(z, 2) };
}

function rounded(value: number, places: number): number {
  // Adding 0 turns −0, which JSON can't hold, into 0.
  return Number(value.toFixed(places)) + 0;
}
