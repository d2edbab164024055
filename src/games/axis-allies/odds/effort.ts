import { attempt, refuse } from '../../../kit/index.ts';
import type { Fire } from '../rules/volley.ts';
import { diceIn, type HitChances, hitChances } from './hit-chances.ts';

/** Work is counted in steps, each about one multiplication and addition. These take roughly a tenth of a second. */
const ONE_BATTLE = 5e7;

/** Bounds the work of odds, by a count that is the same on every machine. */
export class Effort {
  private left: number;

  /** As much as so many of the largest battles may take. */
  constructor(battles = 1) {
    this.left = battles * ONE_BATTLE;
  }

  affords(steps: number): boolean {
    return steps <= this.left;
  }

  /** Refuses the battle where the steps are more than are left. */
  spend(steps: number): void {
    if (!this.affords(steps)) refuse('axis-allies.odds-too-large', {});
    this.left -= steps;
  }

  hitChances(fires: readonly Pick<Fire, 'count' | 'target'>[]): HitChances {
    this.spend(diceIn(fires) ** 2 / 2);
    return hitChances(fires);
  }

  /** Works out one battle of a report, leaving some effort for the others. It gives nothing for one that is too large. */
  onBattle<T>(work: (effort: Effort) => T): T | undefined {
    const reserve = Math.max(0, this.left - ONE_BATTLE);
    this.left -= reserve;
    const result = attempt(() => work(this));
    this.left += reserve;
    return result.ok ? result.value : undefined;
  }
}

/** For all the battles of a turn's forecast. */
export const FORECAST_BATTLES = 1.5;
