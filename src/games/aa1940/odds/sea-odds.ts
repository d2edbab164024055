/** The chances of a sea battle, from many battles fought by the real rules with dice of their own. */

import { Dice, type Odds, refuse, seededChance } from '../../../kit/index.ts';
import { type Aboard, dividedBy, type Effort, emptyTally, headcount, unitsAboard } from '../../axis-allies/index.ts';
import { Battle, newBattle } from '../rules/combat/battle.ts';
import type { Field } from '../rules/combat/casualties.ts';
import { fightOut } from '../rules/combat/rounds.ts';
import { Piece } from '../rules/piece.ts';
import { type Forces, type Holder, UNITS, type Unit } from '../world/pieces.ts';
import type { BattleState, Tactics, Task } from '../world/written-combat.ts';

export interface SeaFight {
  readonly attackers: Forces;
  readonly defenders: Forces;
  readonly tactics: Tactics;
  /** For a battle that is under way: how it stands, and what is left of its round. */
  readonly midst?: { readonly state: BattleState; readonly tasks: readonly Task[] };
}

/** A report has several battles to weigh, and a question only one. */
export const TRIALS = { report: 300, answer: 1000, question: 3000 } as const;
/** Larger fleets get fewer trials, so that no question takes long. */
const FULL_TRIALS_UP_TO = 25;
const FEWEST_TRIALS = 100;
const LARGEST_BATTLE = 600;
/** What each volley or loss of a trial takes, in an `Effort`'s steps. */
const STEPS = { each: 350, perUnit: 12 };
const Z_95 = 1.96;

const ENDINGS = { won: 'win', held: 'hold', retreated: 'hold', mutual: 'mutual', standoff: 'undecided' } as const;

export function seaOdds(field: Field, fight: SeaFight, most: number, effort: Effort): Odds {
  const { attackers, defenders, tactics, midst } = fight;
  const size = headcount(attackers) + headcount(defenders);
  if (size > LARGEST_BATTLE) refuse('axis-allies.odds-too-large', {});
  const wanted = Math.max(FEWEST_TRIALS, Math.floor(most * Math.min(1, FULL_TRIALS_UP_TO / size)));
  const chance = seededChance('sea odds');
  const [attack, defence] = [attackers, defenders].map((forces) => unitsAboard(forces, Object.keys(forces), UNITS));
  const muster = (units: readonly Aboard<Holder, Unit>[] = []): Piece[] =>
    units.map(({ power, unit }) => new Piece(power, unit, field.place));
  const tally = emptyTally();
  let trials = 0;
  for (let steps = 0; trials < FEWEST_TRIALS || (trials < wanted && effort.affords(steps)); trials += 1) {
    effort.spend(steps);
    const dice = new Dice(({ sides }) => 1 + Math.floor(chance() * sides));
    const sides = { attack: muster(attack), defence: muster(defence) };
    const state = midst ? { ...midst.state, tactics } : newBattle(field.place, tactics, sides.defence);
    const battle = new Battle(field, state, sides);
    tally[ENDINGS[fightOut(battle, midst?.tasks ?? [{ task: 'round' }], dice)]] += 1;
    for (const { power } of battle.lost) tally[power in attackers ? 'attackerLosses' : 'defenderLosses'] += 1;
    steps = battle.steps.length * (STEPS.each + STEPS.perUnit * size);
  }
  // Agresti and Coull's interval, which keeps a margin even where every trial ends alike.
  const adjusted = (tally.win + 2) / (trials + 4);
  const margin = Z_95 * Math.sqrt((adjusted * (1 - adjusted)) / (trials + 4));
  return { ...dividedBy(tally, trials), sampled: { trials, margin } };
}
