import { type Dice, kept, type Phrase, placeName, refuse, sizeOf, type Value } from '../../../../kit/index.ts';
import { Draft } from '../../position/draft.ts';
import type { Army, Position } from '../../position/position.ts';
import { adjust, type Counts, removeAll } from '../../world/counts.ts';
import { type Amount, added, exact, plain } from '../../world/exact.ts';
import { armyKey } from '../../world/pieces.ts';
import type { World } from '../../world/world.ts';
import type { Event } from '../events.ts';
import type { Lines, Order } from '../order.ts';

/** How far an army, or a garrison that took in its units, has come this turn (A4, M2, M5, S1). */
export interface March {
  steps: number;
  crossings: number;
  stopped: boolean;
}

/** A nation carrying out one order. A refusal skips the order (T4), unless it has come as far as `haltedAt`. */
export interface Action {
  readonly turn: Turn;
  readonly nation: string;
  haltedAt?: string;
}

/** One turn being worked through. It changes the position that it is given. */
export class Turn extends Draft {
  readonly events: Event[] = [];
  /** Each nation's orders, for those that need the other party's word. */
  orders: Readonly<Record<string, Lines>> = {};
  /** Pirates and their hunters, as nation and zone (P5, P6). */
  readonly pirates: { nation: string; sea: string }[] = [];
  readonly hunters: { nation: string; sea: string }[] = [];
  private readonly marches = new Map<string, March>();
  private readonly books = new Map<string, Counts>();

  /** In a trial, which is no real turn, every attack succeeds and every other party agrees. */
  constructor(
    world: World,
    position: Position,
    readonly dice: Dice,
    readonly isTrial = false,
  ) {
    super(world, position);
  }

  /** The same turn so far, on which more can be tried. */
  copy(): Turn {
    const copy = new Turn(this.world, structuredClone(this.position), this.dice, this.isTrial);
    for (const [force, march] of this.marches) copy.marches.set(force, { ...march });
    for (const [allowance, book] of this.books) copy.books.set(allowance, { ...book });
    copy.pirates.push(...this.pirates);
    copy.hunters.push(...this.hunters);
    return copy;
  }

  record(event: Event): void {
    this.events.push(event);
  }

  notify(nation: string, text: Phrase): void {
    this.record({ type: 'notice', nation, text });
  }

  /** Whether the other party has given such an order too. */
  hasOrdered(nation: string, fits: (order: Order) => boolean): boolean {
    return this.isTrial || (this.orders[nation] ?? []).some(({ order }) => fits(order));
  }

  /** `force` is an army's key or a garrison's city. */
  march(force: string): March {
    return kept(this.marches, force, () => ({ steps: 0, crossings: 0, stopped: false }));
  }

  /** What a nation has used this turn of some allowance, by whatever the allowance is counted by. */
  book(nation: string, allowance: string): Counts {
    return kept(this.books, `${nation} ${allowance}`, () => ({}));
  }

  used(nation: string, allowance: string, key = 'all'): number {
    return this.book(nation, allowance)[key] ?? 0;
  }

  use(nation: string, allowance: string, amount: number, key = 'all'): void {
    adjust(this.book(nation, allowance), key, amount);
  }

  ownArmy(nation: string, army: number): Army {
    return this.position.armies[armyKey(nation, army)] ?? refuse('melchior.army-gone', { army }, 'A3');
  }

  checkHome(nation: string, place: string, rule: string): void {
    if (!this.isHome(nation, place)) refuse('melchior.not-home', { place: placeName(place) }, rule);
  }

  credit(nation: string, label: Value, amount: Amount): void {
    const change = plain(amount);
    if (change === 0) return;
    const treasury = this.nation(nation);
    treasury.money = added(treasury.money, amount);
    this.record({ type: 'money', nation, label, amount: change });
  }

  /** Pays for an order, or refuses it. */
  spend(nation: string, label: Value, amount: Amount): void {
    const { money } = this.nation(nation);
    const price = exact(amount);
    if (price.gt(money)) refuse('melchior.no-money', { price: plain(price), money }, 'T4');
    this.credit(nation, label, price.neg());
  }

  /** An army left with no units ceases (A3). */
  thin(key: string, units: Readonly<Counts>): void {
    const army = this.army(key);
    removeAll(army.units, units);
    if (sizeOf(army.units) > 0) return;
    delete this.position.armies[key];
    this.marches.delete(key);
  }

  /** Removes a nation's units from the game, outside a battle: from an army, or those stationed in a space. */
  dismiss(nation: string, force: string, units: Readonly<Counts>): void {
    if (sizeOf(units) === 0) return;
    const lost = { ...units };
    if (this.position.armies[force]) this.thin(force, lost);
    else this.withdraw(nation, force, lost);
    this.record({ type: 'lost', nation, units: lost });
  }
}
