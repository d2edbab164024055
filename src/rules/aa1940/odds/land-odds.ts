/** The exact chances of a land battle that is fought to the end. */

import { countOf, minus, only, sizeOf } from '../../axis-allies/force.ts';
import { cappedAt, emptyTally, type HitChances, hitChances, type OddsTally } from '../../axis-allies/hit-chances.ts';
import { casualties } from '../../axis-allies/losses.ts';
import type { Odds } from '../../views.ts';
import { AIRCRAFT, type Force, isLand, LAND, NEUTRAL, type Unit } from '../board/units.ts';
import type { World } from '../board/world.ts';
import { antiAircraftShots, firesOf, LONG_SHOT, type Role } from '../combat/fire.ts';

export interface LandFight {
  readonly attackers: Force;
  readonly defenders: Force;
  readonly bombarding?: Force;
  /** The attacker's order of loss, where it is not the default. */
  readonly losses?: readonly Unit[];
  readonly keepsLand?: boolean;
}

export interface LandOdds {
  readonly odds: Odds;
  /** The chance of winning with a land unit left to take the territory (C12). */
  readonly capture: number;
}

/** The work grows with the square of the product of the two sides' sizes. */
const LARGEST_SIDE = 300;
/** Chances below this are dropped. All of them together stay far under the tenth decimal. */
const NEGLIGIBLE = 1e-18;

/** One side, by how many units it has left: the order of loss fixes which they are. */
interface Ladder {
  readonly forces: readonly Force[];
  readonly hits: readonly HitChances[];
}

export function landOdds(world: World, fight: LandFight): LandOdds | undefined {
  const { attackers, defenders, losses = world.files.units.loss_order } = fight;
  if (Math.max(sizeOf(attackers), sizeOf(defenders)) > LARGEST_SIDE) return undefined;
  const defence = ladderOf(world, defenders, 'defence', world.files.units.loss_order);
  const aircraft: Force = only(attackers, AIRCRAFT);
  const shots = antiAircraftShots(defenders['aa-gun'] ?? 0, sizeOf(aircraft));
  const shells = firesOf(world, NEUTRAL, fight.bombarding ?? {}, 'attack');
  const total = { ...emptyTally(), capture: 0 };
  for (const [downed, chance] of hitChances([{ count: shots, target: LONG_SHOT }]).entries()) {
    if (chance < NEGLIGIBLE) continue;
    const force = minus(attackers, casualties(aircraft, downed, losses));
    const lastLand = fight.keepsLand ? losses.findLast((unit) => isLand(unit) && force[unit]) : undefined;
    const attack = ladderOf(world, force, 'attack', losses, lastLand);
    const opening = hitChances([...firesOf(world, NEUTRAL, force, 'attack'), ...shells]);
    addEndings(total, endingsOf(attack, defence, opening, chance), attack, sizeOf(attackers), sizeOf(defenders));
  }
  const { capture, ...odds } = total;
  return { odds, capture };
}

function ladderOf(world: World, whole: Force, role: Role, order: readonly Unit[], keptToLast?: Unit): Ladder {
  const size = sizeOf(whole);
  const forces = Array.from({ length: size + 1 }, (_, left) =>
    minus(whole, casualties(whole, size - left, order, keptToLast)),
  );
  return { forces, hits: forces.map((force) => hitChances(firesOf(world, NEUTRAL, force, role))) };
}

/**
 * The chance of passing through each state, at `attackers left × width + defenders left`. A round only ever lowers
 * both counts, so one sweep from the top settles them all, and what gathers in row 0 and column 0 are the endings.
 */
function endingsOf(attack: Ladder, defence: Ladder, opening: HitChances, chance: number): Float64Array {
  const width = defence.hits.length;
  const states = new Float64Array(attack.hits.length * width);
  const playRound = (attackers: number, defenders: number, dealt: HitChances, weight: number): void => {
    const taken = defence.hits[defenders] as HitChances;
    // C7: guns alone are destroyed without dice.
    if (taken.length === 1) states[attackers * width] = (states[attackers * width] as number) + weight;
    else
      spread(
        states,
        attackers * width + defenders,
        width,
        cappedAt(dealt, defenders),
        cappedAt(taken, attackers),
        weight,
      );
  };
  const top = attack.hits.length - 1;
  if (top === 0 || width === 1) states[states.length - 1] = chance;
  else playRound(top, width - 1, opening, chance);
  for (let attackers = top; attackers > 0; attackers -= 1) {
    const dealt = attack.hits[attackers] as HitChances;
    for (let defenders = width - 1; defenders > 0; defenders -= 1) {
      const reached = states[attackers * width + defenders] as number;
      if (reached < NEGLIGIBLE) continue;
      // A round in which all miss is simply fought again.
      const taken = defence.hits[defenders] as HitChances;
      const allMiss = taken.length === 1 ? 0 : (dealt[0] as number) * (taken[0] as number);
      playRound(attackers, defenders, dealt, reached / (1 - allMiss));
    }
  }
  return states;
}

function spread(
  states: Float64Array,
  from: number,
  width: number,
  dealt: HitChances,
  taken: HitChances,
  weight: number,
): void {
  for (let lost = 0; lost < taken.length; lost += 1) {
    const share = weight * (taken[lost] as number);
    if (share < NEGLIGIBLE) continue;
    const row = from - lost * width;
    for (let killed = 0; killed < dealt.length; killed += 1) {
      states[row - killed] = (states[row - killed] as number) + share * (dealt[killed] as number);
    }
  }
}

function addEndings(
  total: OddsTally & { capture: number },
  states: Float64Array,
  attack: Ladder,
  attackers: number,
  defenders: number,
): void {
  const add = (ending: 'win' | 'hold' | 'mutual', attackersLeft: number, defendersLeft: number): number => {
    const chance = states[attackersLeft * (defenders + 1) + defendersLeft] as number;
    total[ending] += chance;
    total.attackerLosses += chance * (attackers - attackersLeft);
    total.defenderLosses += chance * (defenders - defendersLeft);
    return chance;
  };
  add('mutual', 0, 0);
  for (let left = 1; left <= defenders; left += 1) add('hold', 0, left);
  for (let left = 1; left < attack.forces.length; left += 1) {
    const chance = add('win', left, 0);
    if (countOf(attack.forces[left], LAND) > 0) total.capture += chance;
  }
}
