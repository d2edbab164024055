/** Follows every standing order in force, for as long as they are all open, to show that none was ignored. */

import { messageOf } from '../../files/errors.ts';
import type { Rules } from '../../kit/contract.ts';
import { type EntryOf, hashJson, lineOf } from '../chain.ts';
import { type StandingOrders, standingOrdersIn, withAllStandingOrders, withStandingEntries } from '../revisions.ts';
import { Breach } from './findings.ts';
import { type Rerun, rerun } from './rerun.ts';

export class InForce {
  /** With the standing orders. Missing before the start, and once they can't be followed. */
  private position: unknown;
  private isLost = false;
  /** What the last turn's replay added to the position, and no seat gave. */
  private implied: readonly string[] = [];

  constructor(private readonly rules: Rules) {}

  private get orders(): StandingOrders {
    return this.position === undefined ? {} : standingOrdersIn(this.rules, this.position, this.implied);
  }

  lose(): void {
    this.isLost = true;
    this.position = undefined;
  }

  /** Every seat keeps its standing orders. */
  moveTo(position: unknown): void {
    if (!this.isLost) this.position = withAllStandingOrders(this.rules, position, this.orders);
  }

  /** Starts again from the orders that a revision carries, and tells whether those are all that were known to stand. */
  restart(position: unknown, carried: StandingOrders): boolean {
    this.moveTo(position);
    const expected = this.isLost ? undefined : this.orders;
    this.position = withAllStandingOrders(this.rules, position, carried);
    this.isLost = false;
    this.implied = [];
    return expected === undefined || hashJson(expected) === hashJson(this.orders);
  }

  stand(entry: EntryOf<'standing'>): void {
    if (lineOf(entry) === undefined) this.lose();
    if (this.position !== undefined) this.position = withStandingEntries(this.rules, this.position, [entry]);
  }

  /** `result` is what the turn gave with only the standing orders that it says it used. */
  resolve(task: Rerun, result: unknown): void {
    if (this.isLost) return;
    this.implied = task.implied;
    const hasAny = task.entry.fields.standing.length > 0 || Object.keys(this.orders).length > 0;
    try {
      this.position = hasAny && this.position !== undefined ? rerun(task, this.position) : result;
    } catch (error) {
      throw new Breach(`it did not follow the standing orders that were in force: with them, ${messageOf(error)}`);
    }
  }
}
