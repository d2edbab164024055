/** The exact endings of a fight to the finish in which each side loses its units in a fixed order. */

import type { Fire } from '../rules/volley.ts';
import type { Effort } from './effort.ts';
import type { HitChances } from './hit-chances.ts';

/** Chances below this can't reach the tenth decimal of any odds. */
export const NEGLIGIBLE = 1e-18;
/** What it takes to find one salvo's units and dice, in an `Effort`'s steps. */
const SALVO_STEPS = 2000;

/** The units that each side has left. */
export interface Ending {
  readonly attackers: number;
  readonly defenders: number;
  readonly chance: number;
}

/** The chance of each number of hits, and of at least so many. */
export interface Salvo {
  readonly exactly: HitChances;
  readonly atLeast: HitChances;
  /** Chances only fall on either side of it. */
  readonly likeliest: number;
}

export function salvoOf(fires: readonly Pick<Fire, 'count' | 'target'>[], effort: Effort): Salvo {
  effort.spend(SALVO_STEPS);
  const exactly = effort.hitChances(fires);
  const atLeast = exactly.slice();
  for (let hits = atLeast.length - 2; hits >= 0; hits -= 1) {
    atLeast[hits] = (atLeast[hits] as number) + (atLeast[hits + 1] as number);
  }
  return { exactly, atLeast, likeliest: exactly.indexOf(Math.max(...exactly)) };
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
    const { states, width } = this;
    const held = this.defence.map((_, defenders) => ({ attackers: 0, defenders, chance: states[defenders] as number }));
    const won = this.attack.map((_, attackers) => ({
      attackers,
      defenders: 0,
      chance: states[attackers * width] as number,
    }));
    return [...held, ...won.slice(1)].filter(({ chance }) => chance > 0);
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
