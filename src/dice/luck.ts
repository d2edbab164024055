/** A running count of what each roller's dice gave against what they should give. */

import { z } from 'zod';
import { clamp, sum } from '../base/collections.ts';
import { isHit, type Roll, type Target } from './dice.ts';

const scoreSchema = z.strictObject({
  dice: z.int(),
  scored: z.number(),
  expected: z.number(),
  variance: z.number(),
});
type Score = z.infer<typeof scoreSchema>;

/** By roller, then by measure: `hits` for dice with a target, and the range of faces (`1..6`) for those without. */
export const luckTallySchema = z.record(z.string(), z.record(z.string(), scoreSchema));
export type LuckTally = Readonly<z.infer<typeof luckTallySchema>>;

export const EMPTY_LUCK: LuckTally = Object.freeze({});
export const HITS = 'hits';
/** Of a die that one could hold. */
export const MOST_SIDES = 20;

export interface Luck extends Score {
  readonly measure: string;
  /** How many standard deviations `scored` stands above `expected`. */
  readonly z: number;
}

/** Give it only public rolls: a tally of hidden ones would leak them. */
export function addRolls(tally: LuckTally, rolls: readonly Roll[]): LuckTally {
  const rollers = new Map(Object.entries(tally));
  for (const roll of rolls) {
    if (roll.sides < 2) continue;
    const measures = rollers.get(roll.by) ?? {};
    const measure = measureOf(roll);
    rollers.set(roll.by, { ...measures, [measure]: addScores(measures[measure], scoreOf(roll)) });
  }
  return Object.fromEntries(rollers);
}

/** The luck of some rollers together, by the measure that covers most of their dice. */
export function luckOf(tally: LuckTally, rollers: readonly string[] = Object.keys(tally)): Luck | undefined {
  const totals = new Map<string, Score>();
  for (const roller of rollers.filter((each) => Object.hasOwn(tally, each))) {
    for (const [measure, score] of Object.entries(tally[roller] ?? {})) {
      totals.set(measure, addScores(totals.get(measure), score));
    }
  }
  const byUse = [...totals].sort(([a, first], [b, second]) => second.dice - first.dice || (a > b ? -1 : 1));
  const chosen = byUse.find(([measure]) => !isLottery(measure)) ?? byUse[0];
  return chosen && judged(...chosen);
}

/** A die of many sides draws lots, as for the order of play, and says less about a war than any other. */
export function isLottery(measure: string): boolean {
  const [min = 0, max = 0] = measure.split('..').map(Number);
  return max - min >= MOST_SIDES;
}

function judged(measure: string, score: Score): Luck {
  const z = score.variance > 0 ? (score.scored - score.expected) / Math.sqrt(score.variance) : 0;
  return { measure, ...score, z };
}

export function measureOf({ min, sides, target }: Roll): string {
  return target ? HITS : `${min}..${min + sides - 1}`;
}

/** The luck of some rolls together, all of one measure. */
export function luckOfRolls(rolls: readonly [Roll, ...Roll[]]): Luck {
  return judged(measureOf(rolls[0]), rolls.map(scoreOf).reduce(addScores));
}

function scoreOf({ min, sides, faces, target }: Roll): Score {
  const dice = faces.length;
  if (target) {
    const chance = hitChance(min, sides, target);
    const scored = faces.filter((face) => isHit(face, target)).length;
    return { dice, scored, expected: dice * chance, variance: dice * chance * (1 - chance) };
  }
  const scored = sum(faces);
  return { dice, scored, expected: dice * (min + (sides - 1) / 2), variance: (dice * (sides ** 2 - 1)) / 12 };
}

function addScores(total: Score | undefined, more: Score): Score {
  if (!total) return more;
  return {
    dice: total.dice + more.dice,
    scored: total.scored + more.scored,
    expected: total.expected + more.expected,
    variance: total.variance + more.variance,
  };
}

function hitChance(min: number, sides: number, target: Target): number {
  const hitting = 'atMost' in target ? Math.floor(target.atMost) - min + 1 : min + sides - Math.ceil(target.atLeast);
  return clamp(hitting, 0, sides) / sides;
}
