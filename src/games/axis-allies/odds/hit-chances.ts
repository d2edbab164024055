import { mapValues, type Odds } from '../../../kit/index.ts';
import { DIE_SIDES, type Fire } from '../rules/volley.ts';

/** The chance of each number of hits, from none up. */
export type HitChances = Float64Array;

/** Numbers of hits that are less likely than this are not followed, which spares most of the work on many dice. */
const UNHEARD_OF = 1e-30;

export function diceIn(fires: readonly Pick<Fire, 'count'>[]): number {
  return fires.reduce((dice, fire) => dice + fire.count, 0);
}

export function hitChances(fires: readonly Pick<Fire, 'count' | 'target'>[]): HitChances {
  const chances = new Float64Array(diceIn(fires) + 1);
  chances[0] = 1;
  let fewest = 0;
  let most = 0;
  for (const { count, target } of fires) {
    const hit = target / DIE_SIDES;
    for (let die = 0; die < count; die += 1) {
      if ((chances[most] as number) > UNHEARD_OF) most += 1;
      for (let hits = most; hits > fewest; hits -= 1) {
        chances[hits] = (chances[hits] as number) * (1 - hit) + (chances[hits - 1] as number) * hit;
      }
      chances[fewest] = (chances[fewest] as number) * (1 - hit);
      if ((chances[fewest] as number) < UNHEARD_OF) fewest += 1;
    }
  }
  return chances;
}

/** The same chances, where every hit beyond `most` is wasted. */
export function cappedAt(chances: HitChances, most: number): HitChances {
  if (chances.length <= most + 1) return chances;
  const capped = chances.slice(0, most + 1);
  capped[most] = chanceOfAtLeast(chances, most);
  return capped;
}

export function chanceOfAtLeast(chances: HitChances, hits: number): number {
  let chance = 0;
  for (let each = hits; each < chances.length; each += 1) chance += chances[each] as number;
  return Math.min(chance, 1);
}

/** How many of `targets` are expected to fall, where the first `absorbed` hits do no harm. */
export function expectedLosses(chances: HitChances, targets: number, absorbed = 0): number {
  let losses = 0;
  for (let hits = absorbed + 1; hits < chances.length; hits += 1) {
    losses += (chances[hits] as number) * Math.min(hits - absorbed, targets);
  }
  return losses;
}

/** Odds that are being added up, ending by ending. */
export type OddsTally = { -readonly [Key in Exclude<keyof Odds, 'sampled'>]: number };

export function emptyTally(): OddsTally {
  return { win: 0, hold: 0, mutual: 0, undecided: 0, attackerLosses: 0, defenderLosses: 0 };
}

export function dividedBy<Tally extends OddsTally>(tally: Tally, whole: number): Tally {
  return mapValues(tally, (figure) => figure / whole) as Tally;
}
