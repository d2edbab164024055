/** The exact odds of a sea battle. A fleet's losses fall in a fixed order, so each fleet has few states to pass through. */

import { countOf, type Odds, pooled, sizeOf } from '../../../kit/index.ts';
import { cappedAt, type Effort, emptyTally, type HitChances, headcount, NEGLIGIBLE } from '../../axis-allies/index.ts';
import { fleetFire, hitFleet, warshipCount } from '../rules/combat/sea.ts';
import type { Field } from '../rules/combat/sharing.ts';
import type { Sides } from '../rules/events.ts';
import { ESCORTS, type Forces, type Power } from '../world/pieces.ts';
import type { SeaTactics } from '../world/written-combat.ts';

export interface SeaSetting extends Sides {
  readonly tactics: SeaTactics;
  /** The defenders whose submarines submerge in round 1. */
  readonly diving?: readonly Power[];
}

export interface SeaOdds {
  readonly odds: Odds;
  /** X1: the chance that no defending battleship or cruiser survives. */
  readonly cleared: number;
}

/** A fleet between two rounds. */
interface State {
  readonly index: number;
  readonly fleet: Forces;
  /** Submarines that have left the battle. */
  readonly submerged: number;
  readonly ships: number;
  readonly warships: number;
  /** The hits that would sink all that is still in the battle. */
  readonly life: number;
  readonly fire: HitChances;
  /** The state after each number of hits, up to `life`. */
  readonly after: State[];
}

/** What it takes to find what some hits leave of a fleet, and to visit a pair of states, in an `Effort`'s steps. */
const STEPS = { hit: 20_000, visit: 200 };
/** A limit of more rounds than this is never reached, to within a double's precision. */
const ENDLESS = 100;

/** Every state that one side's fleet can come to. */
class Fleet {
  readonly states: State[] = [];
  readonly opening: State;
  private readonly known = new Map<string, State>();

  constructor(
    private readonly field: Field,
    private readonly role: 'attack' | 'defence',
    fleet: Forces,
    diving: readonly Power[],
    private readonly effort: Effort,
  ) {
    effort.spend(lifeOf(fleet) * STEPS.hit);
    this.opening = this.create(fleet, 0, diving);
    for (let hits = 0; hits <= this.opening.life; hits += 1) {
      const { left, submerged } = hitFleet(field, fleet, hits, diving);
      this.opening.after.push(this.state(left, headcount(submerged)));
    }
  }

  private state(fleet: Forces, submerged: number): State {
    const key = `${submerged} ${lifeOf(fleet)}`;
    let state = this.known.get(key);
    if (!state) {
      state = this.create(fleet, submerged, []);
      this.known.set(key, state);
      const weaker = state.life > 0 ? this.state(hitFleet(this.field, fleet, 1, []).left, submerged).after : [];
      state.after.push(state, ...weaker);
    }
    return state;
  }

  private create(fleet: Forces, submerged: number, diving: readonly Power[]): State {
    this.effort.spend(STEPS.hit);
    const fire = this.effort.hitChances(fleetFire(this.field.world, fleet, this.role, diving));
    const sizes = { ships: headcount(fleet), warships: warshipCount(fleet), life: lifeOf(fleet) };
    const state = { index: this.states.length, fleet, submerged, ...sizes, fire, after: [] };
    this.states.push(state);
    return state;
  }
}

function lifeOf(fleet: Forces): number {
  const ships = pooled(fleet);
  return sizeOf(ships) + (ships.battleship ?? 0);
}

class Reckoning {
  readonly tally = emptyTally();
  cleared = 0;
  private readonly width: number;

  constructor(
    private readonly ours: Fleet,
    private readonly theirs: Fleet,
    private readonly until: number,
    private readonly effort: Effort,
  ) {
    this.width = theirs.states.length;
  }

  run(rounds: number): void {
    const { ours, theirs } = this;
    let reached = this.table();
    if (theirs.opening.warships === 0) this.end(ours.opening, theirs.opening.after.at(-1) as State, 1);
    else this.fight(ours.opening, theirs.opening, 1, reached);

    for (let round = 1; round < rounds && rounds <= ENDLESS; round += 1) {
      const next = this.table();
      this.sweep(reached, (a, b, chance) => this.fightsOn(a, b, chance) && this.fight(a, b, chance, next));
      reached = next;
    }
    // With no limit, a round without a hit changes nothing, and one sweep from strongest to weakest settles all.
    this.sweep(reached, (a, b, chance) => {
      if (rounds <= ENDLESS) this.end(a, b, chance);
      else if (this.fightsOn(a, b, chance)) this.fight(a, b, chance / (1 - allMiss(a, b)), reached);
    });
  }

  private table(): Float64Array {
    this.effort.spend(4 * this.ours.states.length * this.width);
    return new Float64Array(this.ours.states.length * this.width);
  }

  private sweep(reached: Float64Array, visit: (ours: State, theirs: State, chance: number) => unknown): void {
    const strongestFirst = (fleet: Fleet): State[] => fleet.states.toSorted((a, b) => b.life - a.life);
    const defences = strongestFirst(this.theirs);
    for (const ours of strongestFirst(this.ours)) {
      for (const theirs of defences) {
        const chance = reached[ours.index * this.width + theirs.index] as number;
        if (chance > NEGLIGIBLE) visit(ours, theirs, chance);
      }
    }
  }

  /** S6, S7: ends the battle if it ends here. */
  private fightsOn(ours: State, theirs: State, chance: number): boolean {
    if (ours.warships <= this.until) this.end(ours, theirs, chance);
    else if (theirs.warships === 0) this.end(ours, theirs.after.at(-1) as State, chance);
    else return true;
    return false;
  }

  private fight(ours: State, theirs: State, chance: number, reached: Float64Array): void {
    const taken = cappedAt(theirs.fire, ours.life);
    const dealt = cappedAt(ours.fire, theirs.life);
    this.effort.spend(STEPS.visit);
    for (let hits = 0; hits < taken.length; hits += 1) {
      const row = (ours.after[hits] as State).index * this.width;
      const share = chance * (taken[hits] as number);
      if (share < NEGLIGIBLE) continue;
      this.effort.spend(4 * dealt.length);
      for (let scored = 0; scored < dealt.length; scored += 1) {
        const at = row + (theirs.after[scored] as State).index;
        reached[at] = (reached[at] as number) + share * (dealt[scored] as number);
      }
    }
  }

  private end(ours: State, theirs: State, chance: number): void {
    this.effort.spend(STEPS.visit);
    const [ourShips, theirShips] = [ours.ships + ours.submerged, theirs.ships + theirs.submerged];
    this.tally[seaResult(ourShips, ours.warships + ours.submerged, theirShips)] += chance;
    this.tally.attackerLosses += chance * (this.ours.opening.ships - ourShips);
    this.tally.defenderLosses += chance * (this.theirs.opening.ships - theirShips);
    if (theirs.warships === 0 || countOf(pooled(theirs.fleet), ESCORTS) === 0) this.cleared += chance;
  }
}

function allMiss(ours: State, theirs: State): number {
  return (ours.fire[0] as number) * (theirs.fire[0] as number);
}

export type BattleResult = 'win' | 'hold' | 'mutual' | 'undecided';

/** By the ships left in the zone. An attacker with nothing but transports left has been beaten off. */
export function seaResult(ourShips: number, ourWarships: number, theirShips: number): BattleResult {
  if (theirShips === 0) return ourShips > 0 ? 'win' : 'mutual';
  return ourWarships > 0 ? 'undecided' : 'hold';
}

export function seaOdds(field: Field, setting: SeaSetting, effort: Effort): SeaOdds {
  const { attackers, defenders, tactics, diving = [] } = setting;
  const ours = new Fleet(field, 'attack', attackers, tactics.submerge ? field.world.holdersOf(attackers) : [], effort);
  const theirs = new Fleet(field, 'defence', defenders, diving, effort);
  const reckoning = new Reckoning(ours, theirs, tactics.until ?? 0, effort);
  reckoning.run(tactics.rounds ?? Infinity);
  return { odds: reckoning.tally, cleared: reckoning.cleared };
}
