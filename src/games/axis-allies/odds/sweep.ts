/** The exact endings of a fight to the finish in which each side loses its units in a fixed order. */

import type { Fire } from '../rules/volley.ts';
import type { Effort } from './effort.ts';
import type { HitChances } from './hit-chances.ts';

/** Chances below this can't reach the tenth decimal of any odds. */
export const NEGLIGIBLE = 1e-18;
/** What it takes to find one salvo's units and dice, in an `Effort`'s steps. */
const SALVO_STEPS = 2000;
/** The innermost loop's additions are quicker than most. */
const TIGHT_STEP = 0.75;

/** The units that each side has left. */
export interface Ending {
  readonly attackers: number;
  readonly defenders: number;
  readonly chance: number;
}

/** The chance of each number of hits, and of at least so many. */
export interface Salvo {
  readonly exactly: HitChances;
  readonly atLeast: readonly number[];
  /** The chance of the likeliest number. */
  readonly peak: number;
}

export function salvoOf(fires: readonly Pick<Fire, 'count' | 'target'>[], effort: Effort): Salvo {
  effort.spend(SALVO_STEPS);
  const exactly = effort.hitChances(fires);
  // A typed array would take longer to allocate than this one does to fill.
  const atLeast = new Array<number>(exactly.length);
  let peak = 0;
  for (let hits = exactly.length - 1, tail = 0; hits >= 0; hits -= 1) {
    tail += exactly[hits] as number;
    atLeast[hits] = tail;
    peak = Math.max(peak, exactly[hits] as number);
  }
  return { exactly, atLeast, peak };
}

/**
 * Finds the chance of passing through each state, from each side's salvos by the units that it has left. A round only
 * ever lowers both counts, so one sweep from the top settles them all, and row 0 and column 0 gather the endings.
 */
export class Sweep {
  private readonly width: number;
  /** At `attackers left × width + defenders left`. */
  private readonly states: Float64Array;

  constructor(
    private readonly attack: readonly Salvo[],
    private readonly defence: readonly Salvo[],
    private readonly negligible: number,
    private readonly effort: Effort,
  ) {
    this.width = defence.length;
    this.states = new Float64Array(attack.length * this.width);
    effort.spend(this.states.length);
  }

  /** `opening` is the attack's first salvo, and `chance` that of the battle's being fought at all. */
  run(chance = 1, opening = this.attack.at(-1) as Salvo): Ending[] {
    const { states, width } = this;
    const top = this.attack.length - 1;
    if (top === 0 || width === 1) states[states.length - 1] = chance;
    else this.playRound(top, width - 1, opening, chance);
    for (let attackers = top; attackers > 0; attackers -= 1) {
      const dealt = this.attack[attackers] as Salvo;
      for (let defenders = width - 1; defenders > 0; defenders -= 1) {
        const reached = states[attackers * width + defenders] as number;
        if (reached < this.negligible) continue;
        const taken = this.defence[defenders] as Salvo;
        // A round in which all miss is simply fought again.
        const allMiss = isSilent(taken) ? 0 : (dealt.exactly[0] as number) * (taken.exactly[0] as number);
        this.playRound(attackers, defenders, dealt, reached / (1 - allMiss));
      }
    }
    return this.endings();
  }

  private endings(): Ending[] {
    const held = Array.from(this.defence, (_, defenders) => this.ending(0, defenders));
    const won = Array.from(this.attack, (_, attackers) => this.ending(attackers, 0));
    return held.concat(won.slice(1)).filter(({ chance }) => chance > 0);
  }

  private ending(attackers: number, defenders: number): Ending {
    return { attackers, defenders, chance: this.states[attackers * this.width + defenders] as number };
  }

  /** Hits beyond the last unit are wasted, so the last row and column take the whole tail of a salvo. */
  private playRound(attackers: number, defenders: number, dealt: Salvo, weight: number): void {
    const { states, width } = this;
    const taken = this.defence[defenders] as Salvo;
    if (isSilent(taken)) {
      // Defenders that can't fire are destroyed without dice.
      states[attackers * width] = (states[attackers * width] as number) + weight;
      return;
    }
    const { exactly } = dealt;
    const mostLost = Math.min(attackers, taken.exactly.length - 1);
    const mostKilled = Math.min(defenders, exactly.length - 1);
    const killingMost = dealt.atLeast[mostKilled] as number;
    const least = this.negligible / (weight * taken.peak);
    const { from, to } = likelyHits(exactly, mostKilled, least);
    let rows = 0;
    for (let lost = 0; lost <= mostLost; lost += 1) {
      const share = weight * ((lost === mostLost ? taken.atLeast[lost] : taken.exactly[lost]) as number);
      if (share < this.negligible) continue;
      rows += 1;
      const row = (attackers - lost) * width + defenders;
      // Two at a time, since a loop's own checks cost as much as one of these sums.
      let killed = from;
      for (let at = row - from; killed < to - 1; killed += 2, at -= 2) {
        states[at] = (states[at] as number) + share * (exactly[killed] as number);
        states[at - 1] = (states[at - 1] as number) + share * (exactly[killed + 1] as number);
      }
      if (killed < to) states[row - killed] = (states[row - killed] as number) + share * (exactly[killed] as number);
      states[row - mostKilled] = (states[row - mostKilled] as number) + share * killingMost;
    }
    this.effort.spend(mostLost + rows * (to - from) * TIGHT_STEP);
  }
}

/** The span of the numbers of hits below `most` that have at least the chance `least`. `to` is just past it. */
function likelyHits(exactly: HitChances, most: number, least: number): { from: number; to: number } {
  let from = 0;
  let to = most;
  while (to > from && (exactly[to - 1] as number) < least) to -= 1;
  while (from < to && (exactly[from] as number) < least) from += 1;
  return { from, to };
}

function isSilent(salvo: Salvo): boolean {
  return salvo.exactly.length === 1;
}
