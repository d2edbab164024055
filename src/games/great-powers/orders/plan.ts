import { type Phrase, phrase, refuse } from '../../../kit/index.ts';
import type { Situation } from '../position/situation.ts';
import type { Order } from '../rules/order.ts';
import type { Force } from '../world/pieces.ts';
import type { Tables } from '../world/scenario.ts';

/** A family's orders for a stage, as far as they have been checked against the stage's start (T2). */
export class Plan {
  readonly tables: Tables;
  readonly power: string;
  /** Up to the one that is being checked, with those that were refused. */
  readonly orders: Order[] = [];
  talents = 0;
  bids = 0;
  assigned: Force = {};
  /** By army: the lines that disband some of its units, and what they leave. */
  readonly disbanded = new Map<string, { readonly lines: readonly number[]; readonly left: Force }>();
  private readonly claims = new Map<string, number>();

  constructor(
    readonly now: Situation,
    readonly family: string,
  ) {
    this.tables = now.tables;
    this.power = now.world.powerOf(family);
  }

  /** Notes what a line settles, and refuses it if an earlier line has settled any of that. */
  claim(line: number, ...subjects: readonly Phrase[]): void {
    this.settle(line, new Map(subjects.map((subject) => [JSON.stringify(subject), subject])));
  }

  /** The guard may leave one army and join another, but does each once. */
  claimGuard(line: number, ...steps: readonly ('leaves' | 'joins')[]): void {
    this.settle(line, new Map(steps.map((step) => [step, phrase('great-powers.claim-guard')])));
  }

  private settle(line: number, subjects: ReadonlyMap<string, Phrase>): void {
    for (const [key, subject] of subjects) {
      const earlier = this.claims.get(key);
      if (earlier !== undefined) refuse('great-powers.repeats', { earlier, subject }, 'T2');
    }
    for (const key of subjects.keys()) this.claims.set(key, line);
  }
}
