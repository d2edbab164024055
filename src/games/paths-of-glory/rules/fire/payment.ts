/** Which steps may pay a loss number (L1 to L5, Q4, R7). Nothing here touches the map. */

import { allBest, kept, sum } from '../../../../kit/index.ts';
import type { Fighter, Role, Step } from '../../position/action.ts';
import { alphabetically, type Counter, isReduced, reduced, unitId, without } from '../../world/pieces.ts';
import type { World } from '../../world/world.ts';
import type { UnitRef } from '../order.ts';
import { fighterNamed } from '../stock.ts';
import { type Firing, inLine, type Troops } from './fire.ts';

/** A payment under way, with the troops that it leaves. */
interface Progress extends Troops {
  readonly steps: readonly Step[];
  readonly unpaid: number;
  readonly hasCorpsStep: boolean;
  readonly hasLostArmyOutright: boolean;
}

export interface Settlement extends Progress {
  /** Entries of the `losses` list that were passed over for a later entry or the default. */
  readonly passedOver: readonly UnitRef[];
  /** The step that a withdrawal gives back (R7). */
  readonly refund?: Step;
}

/** L4: the corps that may replace a unit, the first choice first. Polish corps stand in for German ones (Z59). */
export function corpsFor(world: World, counter: Counter): string[] {
  const { corps } = world.unit(counter);
  if (corps === undefined) return [];
  return corps === 'gec' ? [corps, 'plc'] : [corps];
}

/** L1 and L4: one step from a unit. */
export function stepOf(world: World, before: Fighter, reserve: readonly Counter[]): Step {
  if (!isReduced(before.counter)) return { before, after: { ...before, counter: reduced(before.counter) } };
  const corps = corpsFor(world, before.counter);
  const counter = [...corps, ...corps.map(reduced)].find((each) => reserve.includes(each));
  return counter ? { before, after: { space: before.space, counter, replaces: unitId(before.counter) } } : { before };
}

/** Whether the unit left the map, replaced or not. */
export function isFatal({ before, after }: Step): boolean {
  return !after || unitId(after.counter) !== unitId(before.counter);
}

export function afterStep({ fighters, reserve }: Troops, step: Step): Troops {
  const { before, after } = step;
  return {
    fighters: fighters.flatMap((fighter) => (fighter === before ? (after ?? []) : fighter)),
    reserve: after && isFatal(step) ? without(reserve, [after.counter]) : reserve,
  };
}

export function isArmyLostOutright(world: World, { before, after }: Step): boolean {
  return !after && world.isArmy(before.counter);
}

/** Q4's default order. */
export function inLossOrder(world: World, fighters: readonly Fighter[]): Fighter[] {
  const kind = ({ counter }: Fighter): number => 2 * Number(world.isArmy(counter)) + Number(isReduced(counter));
  return fighters.toSorted(
    (a, b) =>
      kind(a) - kind(b) ||
      world.rank(a.counter) - world.rank(b.counter) ||
      Number(!a.replaces) - Number(!b.replaces) ||
      alphabetically(a.space, b.space),
  );
}

/** L2: the units of which one must take an attacker's first step. */
export function firstToPay(world: World, fighters: readonly Fighter[], lossNumber: number): Fighter[] {
  const priority = ({ counter }: Fighter): number => world.unit(counter).priority ?? Infinity;
  const able = fighters.filter((each) => priority(each) < Infinity && world.factors(each.counter).loss <= lossNumber);
  return allBest(able, (each) => -priority(each));
}

/** Units of one kind pay alike, so the search takes a large force by its kinds. */
function kindOf(world: World, counter: Counter): string {
  const { type, full, reduced, corps } = world.unit(counter);
  return `${type} ${isReduced(counter) ? '' : full[1]} ${reduced[1]} ${corps}`;
}

/** Searches the ways to pay one loss number. */
export class Reckoning {
  private readonly start: Progress;
  private readonly merits = new Map<string, number>();
  private readonly isWithdrawing: boolean;

  constructor(
    private readonly world: World,
    line: Firing,
    private readonly role: Role,
    lossNumber: number,
  ) {
    const troops = { fighters: inLine(line.fighters), reserve: line.reserve };
    this.start = { ...troops, steps: [], unpaid: lossNumber, hasCorpsStep: false, hasLostArmyOutright: false };
    this.isWithdrawing = role === 'defend' && line.effects.includes('withdraw');
  }

  /** Q4: a step at a time, by the list and then by the default order. */
  pay(wishes: readonly UnitRef[] = []): Settlement {
    const unused = [...wishes];
    const passedOver: UnitRef[] = [];
    let progress = this.start;
    for (let lawful = this.lawful(progress); lawful.length > 0; lawful = this.lawful(progress)) {
      const wished = unused.map((wish) => fighterNamed(this.world, wish, lawful));
      const index = wished.findIndex((fighter) => fighter !== undefined);
      passedOver.push(...(index < 0 ? unused : unused.slice(0, index)));
      if (index >= 0) unused.splice(index, 1);
      progress = this.after(progress, wished[index] ?? (lawful[0] as Fighter));
    }
    const refund = this.isWithdrawing ? refundOf(this.world, progress) : undefined;
    return { ...progress, passedOver: unused.filter((wish) => passedOver.includes(wish)), refund };
  }

  /** Up to `most` lawful payments, each of which leaves different units on the map. */
  outcomes(most: number): Progress[] {
    const found: Progress[] = [];
    const seen = new Set<string>();
    const explore = (progress: Progress): void => {
      const key = String(progress.fighters.map(({ space, counter }) => `${space} ${counter}`).sort());
      if (found.length >= most || seen.has(key)) return;
      seen.add(key);
      const lawful = this.lawful(progress);
      if (lawful.length === 0) found.push(progress);
      for (const fighter of lawful) explore(this.after(progress, fighter));
    };
    explore(this.start);
    return found;
  }

  /** The units whose step can still end in a lawful payment, in the default order. */
  private lawful(progress: Progress): Fighter[] {
    const best = this.merit(progress);
    const keepsBest = (fighter: Fighter): boolean => this.merit(this.after(progress, fighter)) === best;
    return inLossOrder(this.world, this.able(progress).filter(keepsBest));
  }

  private able(progress: Progress): readonly Fighter[] {
    // Only an attacker has a loss priority (L2, L3).
    const isFirstStep = progress === this.start && this.role === 'attack';
    const first = isFirstStep ? firstToPay(this.world, progress.fighters, progress.unpaid) : [];
    if (first.length > 0) return first;
    return progress.fighters.filter((each) => this.world.factors(each.counter).loss <= progress.unpaid);
  }

  /** The merit of the best payment that can still be reached; 0 can't be bettered. */
  private merit(progress: Progress): number {
    const counters = progress.fighters.map(({ counter }) => kindOf(this.world, counter)).sort();
    const key = `${progress.unpaid} ${progress.hasCorpsStep} ${progress.hasLostArmyOutright} ${counters}`;
    return kept(this.merits, key, () => {
      let best = this.finalMerit(progress);
      for (const fighter of this.able(progress)) {
        if (best === 0) break;
        best = Math.max(best, this.merit(this.after(progress, fighter)));
      }
      return best;
    });
  }

  /** Paying more outweighs all (L1); then comes an army with no corps (L5), then a withdrawal's corps step (R7). */
  private finalMerit({ unpaid, hasCorpsStep, hasLostArmyOutright }: Progress): number {
    const sparesArmy = unpaid > 0 && !hasLostArmyOutright;
    const sparesCorps = this.isWithdrawing && !hasCorpsStep;
    return 0 - sum([4 * unpaid, 2 * Number(sparesArmy), Number(sparesCorps)]);
  }

  /** With one more step, from this unit. */
  private after(progress: Progress, fighter: Fighter): Progress {
    const { world } = this;
    const step = stepOf(world, fighter, progress.reserve);
    const { fighters, reserve } = afterStep(progress, step);
    return {
      fighters,
      reserve,
      steps: [...progress.steps, step],
      unpaid: progress.unpaid - world.factors(fighter.counter).loss,
      hasCorpsStep: progress.hasCorpsStep || !world.isArmy(fighter.counter),
      hasLostArmyOutright: progress.hasLostArmyOutright || isArmyLostOutright(world, step),
    };
  }
}

/** R7. */
function refundOf(world: World, { steps, unpaid }: Progress): Step | undefined {
  const isGone = ({ before }: Step): boolean =>
    steps.some((step) => unitId(step.before.counter) === unitId(before.counter) && isArmyLostOutright(world, step));
  const ofCorps = steps.findLast((step) => !world.isArmy(step.before.counter));
  return ofCorps ?? steps.findLast((step) => unpaid === 0 || !isGone(step));
}
