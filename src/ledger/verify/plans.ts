/** That a game with no other secrets withholds a position only while a question is open, and then opens all. */

import type { Rules } from '../../kit/contract.ts';
import { hidesPlans } from '../../kit/secrecy.ts';
import { type Entry, opens } from '../chain.ts';
import { demand } from './findings.ts';

const NO_SECRETS = 'it withholds its position, in a game with no secrets';

export class Plans {
  /** The first entry whose position is still withheld. */
  private firstWithheld: number | undefined;
  /** The round of the turns that are still withheld. */
  private round: number | undefined;

  constructor(private readonly rules: Rules) {}

  /** `position` is the one that the entry gave, where the replay knows it. */
  follow(entry: Entry, position: unknown): void {
    const { rules } = this;
    const { seq, type, fields, parts } = entry;
    if (type === 'edit' || type === 'rollback') this.round = undefined;
    if (rules.hasSecrets || !parts.position) return;
    if (opens(entry, 'position')) {
      const { firstWithheld } = this;
      demand(
        type !== 'resolution' || !firstWithheld,
        `no question is left open, and entry ${firstWithheld} is withheld`,
      );
      return;
    }

    demand(rules.mayStopToAsk && (position === undefined || hidesPlans(rules, position)), NO_SECRETS);
    if (parts.position.value !== undefined) return;
    this.firstWithheld ??= seq;
    if (type !== 'resolution') return;
    this.round ??= fields.round;
    demand(
      fields.round === this.round,
      `it is in round ${fields.round}, and turns of round ${this.round} are withheld`,
    );
  }
}
