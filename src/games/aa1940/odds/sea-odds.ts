/** The chances of a sea battle, from many battles fought by the real rules with dice of their own. */

import { Dice, type Odds, pooled, seededChance, sizeOf, type tally } from '../../../kit/index.ts';
import { emptyTally } from '../../axis-allies/index.ts';
import { Battle, type BattleResult, type Tactics } from '../rules/combat/battle.ts';
import type { Field } from '../rules/combat/casualties.ts';
import { type Piece, piecesOf } from '../rules/piece.ts';
import type { Forces } from '../world/pieces.ts';

export interface SeaFight {
  readonly attackers: Forces;
  readonly defenders: Forces;
  readonly tactics: Tactics;
}

/** A report has several battles to weigh, and a question only one. */
export const TRIALS = { report: 300, question: 3000 } as const;
/** Larger fleets get fewer trials, so that no question takes long. */
const FULL_TRIALS_UP_TO = 25;
const FEWEST_TRIALS = 100;
const LARGEST_BATTLE = 600;
const Z_95 = 1.96;

const ENDINGS: Readonly<Record<BattleResult, 'win' | 'hold' | 'mutual' | 'undecided'>> = {
  won: 'win',
  held: 'hold',
  retreated: 'hold',
  mutual: 'mutual',
  standoff: 'undecided',
};

export function seaOdds(field: Field, { attackers, defenders, tactics }: SeaFight, most: number): Odds | undefined {
  const size = sizeOf(pooled(attackers)) + sizeOf(pooled(defenders));
  if (size > LARGEST_BATTLE) return undefined;
  const trials = Math.max(FEWEST_TRIALS, Math.floor(most * Math.min(1, FULL_TRIALS_UP_TO / size)));
  const chance = seededChance('sea odds');
  const muster = (forces: Forces): Piece[] =>
    Object.entries(forces).flatMap(([power, force = {}]) => piecesOf(power, force, field.place));
  const tally = emptyTally();
  for (let trial = 0; trial < trials; trial += 1) {
    const dice = new Dice(({ sides }) => 1 + Math.floor(chance() * sides));
    const battle = new Battle(field, dice, muster(attackers), muster(defenders), tactics);
    tally[ENDINGS[battle.fight()]] += 1;
    for (const { power } of battle.lost) tally[power in attackers ? 'attackerLosses' : 'defenderLosses'] += 1;
  }
  // Agresti and Coull's interval, which keeps a margin even where every trial ends alike.
  const adjusted = (tally.win + 2) / (trials + 4);
  const margin = Z_95 * Math.sqrt((adjusted * (1 - adjusted)) / (trials + 4));
  for (const key of Object.keys(tally) as (keyof typeof tally)[]) tally[key] /= trials;
  return { ...tally, sampled: { trials, margin } };
}
