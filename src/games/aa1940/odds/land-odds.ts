/** The exact chances of a land battle that is fought to the end. */

import { countOf, minus, type Odds, only, sizeOf } from '../../../kit/index.ts';
import { casualties, emptyTally, type HitChances, hitChances, type OddsTally } from '../../axis-allies/index.ts';
import { antiAircraftShots, type Fire, firesOf, LONG_SHOT, type Role } from '../rules/combat/fire.ts';
import { AIRCRAFT, type Force, isLand, LAND, NEUTRAL, type Unit } from '../world/pieces.ts';
import type { World } from '../world/world.ts';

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

const LARGEST_SIDE = 300;
/** The work is the square of the product of the sides' sizes, once for each toll of the AA guns. This takes a second. */
const MOST_WORK = 1e10;
/** Chances below this are dropped. All of them together stay far under the tenth decimal. */
const NEGLIGIBLE = 1e-18;

/** One side, by how many units it has left: the order of loss fixes which they are. */
interface Ladder {
  readonly forces: readonly Force[];
  readonly salvos: readonly Salvo[];
}

/** The chance of each number of hits, and of at least so many. */
interface Salvo {
  readonly exactly: HitChances;
  readonly atLeast: HitChances;
}

function salvoOf(fires: readonly Fire[]): Salvo {
  const exactly = hitChances(fires);
  const atLeast = exactly.slice();
  for (let hits = atLeast.length - 2; hits >= 0; hits -= 1) {
    atLeast[hits] = (atLeast[hits] as number) + (atLeast[hits + 1] as number);
  }
  return { exactly, atLeast };
}

export function landOdds(world: World, fight: LandFight): LandOdds | undefined {
  const { attackers, defenders, losses = world.files.units.loss_order } = fight;
  if (Math.max(sizeOf(attackers), sizeOf(defenders)) > LARGEST_SIDE) return undefined;
  const defence = ladderOf(world, defenders, 'defence', world.files.units.loss_order);
  const aircraft: Force = only(attackers, AIRCRAFT);
  const shots = antiAircraftShots(defenders['aa-gun'] ?? 0, sizeOf(aircraft));
  if ((shots + 1) * (sizeOf(attackers) * sizeOf(defenders)) ** 2 > MOST_WORK) return undefined;
  const shells = firesOf(world, NEUTRAL, fight.bombarding ?? {}, 'attack');
  const total = { ...emptyTally(), capture: 0 };
  for (const [downed, chance] of hitChances([{ count: shots, target: LONG_SHOT }]).entries()) {
    if (chance < NEGLIGIBLE) continue;
    const force = minus(attackers, casualties(aircraft, downed, losses));
    const lastLand = fight.keepsLand ? losses.findLast((unit) => isLand(unit) && force[unit]) : undefined;
    const attack = ladderOf(world, force, 'attack', losses, lastLand);
    const opening = salvoOf([...firesOf(world, NEUTRAL, force, 'attack'), ...shells]);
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
  return { forces, salvos: forces.map((force) => salvoOf(firesOf(world, NEUTRAL, force, role))) };
}

/**
 * The chance of passing through each state, at `attackers left × width + defenders left`. A round only ever lowers
 * both counts, so one sweep from the top settles them all, and what gathers in row 0 and column 0 are the endings.
 */
function endingsOf(attack: Ladder, defence: Ladder, opening: Salvo, chance: number): Float64Array {
  const width = defence.salvos.length;
  const top = attack.salvos.length - 1;
  const states = new Float64Array((top + 1) * width);
  if (top === 0 || width === 1) states[states.length - 1] = chance;
  else playRound(states, width, states.length - 1, opening, defence.salvos[width - 1] as Salvo, chance);
  for (let attackers = top; attackers > 0; attackers -= 1) {
    const dealt = attack.salvos[attackers] as Salvo;
    for (let defenders = width - 1; defenders > 0; defenders -= 1) {
      const state = attackers * width + defenders;
      const reached = states[state] as number;
      if (reached < NEGLIGIBLE) continue;
      const taken = defence.salvos[defenders] as Salvo;
      // A round in which all miss is simply fought again.
      const allMiss = isSilent(taken) ? 0 : (dealt.exactly[0] as number) * (taken.exactly[0] as number);
      playRound(states, width, state, dealt, taken, reached / (1 - allMiss));
    }
  }
  return states;
}

function isSilent(salvo: Salvo): boolean {
  return salvo.exactly.length === 1;
}

/** Hits beyond the last unit are wasted, so the last row and column take the whole tail of a salvo. */
function playRound(
  states: Float64Array,
  width: number,
  state: number,
  dealt: Salvo,
  taken: Salvo,
  weight: number,
): void {
  const defenders = state % width;
  const attackers = (state - defenders) / width;
  if (isSilent(taken)) {
    // C7: guns alone are destroyed without dice.
    states[state - defenders] = (states[state - defenders] as number) + weight;
    return;
  }
  const { exactly } = dealt;
  const mostLost = Math.min(attackers, taken.exactly.length - 1);
  const mostKilled = Math.min(defenders, exactly.length - 1);
  const killingMost = dealt.atLeast[mostKilled] as number;
  for (let lost = 0; lost <= mostLost; lost += 1) {
    const share = weight * ((lost === mostLost ? taken.atLeast : taken.exactly)[lost] as number);
    if (share < NEGLIGIBLE) continue;
    const row = state - lost * width;
    for (let killed = 0; killed < mostKilled; killed += 1) {
      states[row - killed] = (states[row - killed] as number) + share * (exactly[killed] as number);
    }
    states[row - mostKilled] = (states[row - mostKilled] as number) + share * killingMost;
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
