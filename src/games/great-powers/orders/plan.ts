import type { Phrase, Refusal } from '../../../kit/index.ts';
import { holderName, phrase, placeName, refusal, refuse, seatName } from '../../../kit/index.ts';
import type { Situation } from '../position/situation.ts';
import { checkIsProvince, checkOwnArmy } from '../rules/holdings.ts';
import type { Order } from '../rules/order.ts';
import { armyName } from '../world/names.ts';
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

  get talentsLeft(): number {
    return Math.max(0, this.now.family(this.family).treasury - this.talents);
  }

  checkRules(rule: string): void {
    const { ruler } = this.now.power(this.power);
    if (ruler !== this.family) refuse('great-powers.not-ruler', { ruler: seatName(ruler) }, rule);
  }

  checkCommands(army: string, rule: string): void {
    checkOwnArmy(this.now, this.power, army, rule);
    const { commander } = this.now.army(army);
    if (commander === this.family) return;
    refuse('great-powers.not-in-command', { army: armyName(army), family: seatName(commander) }, rule);
  }

  checkHasGuard(): void {
    if (!this.now.family(this.family).guard) refuse('great-powers.no-guard', {}, 'U4', 'U5');
  }

  /** O5, O6, O8: only the ruler settles a province's fate, and only that of one which the power occupies. */
  checkOccupies(place: string, rule: string): void {
    this.checkRules(rule);
    checkIsProvince(this.now, place);
    if (this.now.province(place).occupier === this.power) return;
    refuse('great-powers.not-occupied', { place: placeName(place), power: holderName(this.power) }, rule, 'O8');
  }

  checkTabled(numbers: readonly number[]): void {
    const tabled = this.now.power(this.power).motions.length;
    for (const [index, number] of numbers.entries()) {
      if (number > tabled) refuse('great-powers.no-such-motion', { number, tabled }, 'D1');
      if (numbers.indexOf(number) < index) refuse('great-powers.motion-twice', { number }, 'D2');
    }
  }

  /** A5, A6 */
  vetoRefusal(number: number): Refusal | undefined {
    const { armies, turn } = this.now.position;
    const motion = this.now.power(this.power).motions[number - 1];
    const army = motion?.type === 'commander' ? armies[motion.army] : undefined;
    if (army?.commander !== this.family) return refusal('great-powers.veto-not-yours', { number }, 'A5');
    return army.immuneUntil >= turn ? undefined : refusal('great-powers.veto-no-immunity', { number }, 'A5', 'A6');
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
