/** The exact chances of a land battle that is fought to the end. */

import { countOf, minus, type Odds, only, refuse, sizeOf } from '../../../kit/index.ts';
import {
  casualties,
  dividedBy,
  type Effort,
  emptyTally,
  type HitChances,
  hitChances,
  type OddsTally,
} from '../../axis-allies/index.ts';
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
/** What it takes to find one rung's force and its dice, in an `Effort`'s steps. */
const RUNG_STEPS = 2000;

/** One side, by how many units it has left: the order of loss fixes which they are. */
interface Ladder {
  readonly forces: readonly Force[];
  readonly salvos: readonly Salvo[];
}

/** The chance of each number of hits, and of at least so many. */
interface Salvo {
  readonly exactly: HitChances;
  readonly atLeast: HitChances;
  /** Chances only fall on either side of it. */
  readonly likeliest: number;
}

function salvoOf(fires: readonly Fire[], effort: Effort): Salvo {
  effort.spend(RUNG_STEPS);
  const exactly = effort.hitChances(fires);
  const atLeast = exactly.slice();
  for (let hits = atLeast.length - 2; hits >= 0; hits -= 1) {
    atLeast[hits] = (atLeast[hits] as number) + (atLeast[hits + 1] as number);
  }
  return { exactly, atLeast, likeliest: exactly.indexOf(Math.max(...exactly)) };
}

export function landOdds(world: World, fight: LandFight, effort: Effort): LandOdds {
  const { attackers, defenders, bombarding = {}, losses = world.files.units.loss_order } = fight;
  if ([attackers, defenders, bombarding].some((force) => sizeOf(force) > LARGEST_SIDE)) {
    refuse('axis-allies.odds-too-large', {});
  }
  const ladderOf = (whole: Force, role: Role, order: readonly Unit[], keptToLast?: Unit): Ladder => {
    const size = sizeOf(whole);
    const forces = Array.from({ length: size + 1 }, (_, left) =>
      minus(whole, casualties(whole, size - left, order, keptToLast)),
    );
    return { forces, salvos: forces.map((force) => salvoOf(firesOf(world, NEUTRAL, force, role), effort)) };
  };
  const defence = ladderOf(defenders, 'defence', world.files.units.loss_order);
  const aircraft: Force = only(attackers, AIRCRAFT);
  const shots = antiAircraftShots(defenders['aa-gun'] ?? 0, sizeOf(aircraft));
  const negligible = negligibleIn((shots + 1) * (sizeOf(attackers) * sizeOf(defenders)) ** 2);
  const shells = firesOf(world, NEUTRAL, bombarding, 'attack');
  const total = { ...emptyTally(), capture: 0 };
  for (const [downed, chance] of hitChances([{ count: shots, target: LONG_SHOT }]).entries()) {
    if (chance < negligible) continue;
    const force = minus(attackers, casualties(aircraft, downed, losses));
    const lastLand = fight.keepsLand ? losses.findLast((unit) => isLand(unit) && force[unit]) : undefined;
    const attack = ladderOf(force, 'attack', losses, lastLand);
    const opening = salvoOf([...firesOf(world, NEUTRAL, force, 'attack'), ...shells], effort);
    const states = new Sweep(attack, defence, negligible, effort).run(opening, chance);
    addEndings(total, states, attack, sizeOf(attackers), sizeOf(defenders));
  }
  // What was dropped is shared out among the endings.
  const { capture, ...odds } = dividedBy(total, total.win + total.hold + total.mutual);
  return { odds, capture };
}

/**
 * The chance below which a way for a round to go is dropped, by the pairs of states that the battle has. Up to 100
 * units a side and with no AA guns, the odds keep ten decimals. At 300 a side they keep three.
 */
function negligibleIn(pairs: number): number {
  return pairs <= 1e8 ? 1e-18 : Math.min(pairs, 1e10) * 2e-20;
}

/**
 * The chance of passing through each state, at `attackers left × width + defenders left`. A round only ever lowers
 * both counts, so one sweep from the top settles them all, and what gathers in row 0 and column 0 are the endings.
 */
class Sweep {
  private readonly width: number;
  private readonly states: Float64Array;

  constructor(
    private readonly attack: Ladder,
    private readonly defence: Ladder,
    private readonly negligible: number,
    private readonly effort: Effort,
  ) {
    this.width = defence.salvos.length;
    this.states = new Float64Array(attack.salvos.length * this.width);
    effort.spend(this.states.length);
  }

  run(opening: Salvo, chance: number): Float64Array {
    const { states, width } = this;
    const top = this.attack.salvos.length - 1;
    if (top === 0 || width === 1) states[states.length - 1] = chance;
    else this.playRound(top, width - 1, opening, chance);
    for (let attackers = top; attackers > 0; attackers -= 1) {
      const dealt = this.attack.salvos[attackers] as Salvo;
      for (let defenders = width - 1; defenders > 0; defenders -= 1) {
        const reached = states[attackers * width + defenders] as number;
        if (reached < this.negligible) continue;
        const taken = this.defence.salvos[defenders] as Salvo;
        // A round in which all miss is simply fought again.
        const allMiss = isSilent(taken) ? 0 : (dealt.exactly[0] as number) * (taken.exactly[0] as number);
        this.playRound(attackers, defenders, dealt, reached / (1 - allMiss));
      }
    }
    return states;
  }

  /** Hits beyond the last unit are wasted, so the last row and column take the whole tail of a salvo. */
  private playRound(attackers: number, defenders: number, dealt: Salvo, weight: number): void {
    const { states, width } = this;
    const taken = this.defence.salvos[defenders] as Salvo;
    if (isSilent(taken)) {
      // C7: guns alone are destroyed without dice.
      states[attackers * width] = (states[attackers * width] as number) + weight;
      return;
    }
    const mostLost = Math.min(attackers, taken.exactly.length - 1);
    let steps = 0;
    for (let lost = 0; lost <= mostLost; lost += 1) {
      const share = weight * ((lost === mostLost ? taken.atLeast : taken.exactly)[lost] as number);
      const from = (attackers - lost) * width + defenders;
      steps += share < this.negligible ? 1 : this.spread(from, defenders, dealt, share);
    }
    this.effort.spend(steps);
  }

  /** Passes a chance along a row, outward from the likeliest toll until it is negligible. Gives the steps taken. */
  private spread(from: number, defenders: number, { exactly, atLeast, likeliest }: Salvo, share: number): number {
    const { states } = this;
    const least = this.negligible / share;
    const most = Math.min(defenders, exactly.length - 1);
    states[from - most] = (states[from - most] as number) + share * (atLeast[most] as number);
    let up = Math.min(likeliest, most);
    let down = up - 1;
    for (; up < most && (exactly[up] as number) >= least; up += 1) {
      states[from - up] = (states[from - up] as number) + share * (exactly[up] as number);
    }
    for (; down >= 0 && (exactly[down] as number) >= least; down -= 1) {
      states[from - down] = (states[from - down] as number) + share * (exactly[down] as number);
    }
    return up - down;
  }
}

function isSilent(salvo: Salvo): boolean {
  return salvo.exactly.length === 1;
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
