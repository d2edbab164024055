import { type Phrase, phrase, type Value, type Values } from '../../base/phrase.ts';
import type { Dice } from '../../dice/dice.ts';
import { adjust, type Counts, removeAll, totalOf } from './counts.ts';
import type { Event, Setback } from './events.ts';
import { type Amount, exact, plain } from './exact.ts';
import type { Order, OrderKind, OrderOf } from './order.ts';
import type { Position } from './position.ts';
import { Realm } from './realm.ts';
import type { World } from './world.ts';

/** How far an army, or a garrison that took in its units, has come this turn (A4, M2, M5, S1). */
export interface March {
  steps: number;
  crossings: number;
  stopped: boolean;
}

/** What carrying out an order gives: nothing if it went through. */
export type Attempt = Setback | undefined;

export function setback(rule: string, code: string, values?: Values): Setback {
  return { rule, reason: phrase(code, values) };
}

/** One turn being worked through. It changes the position that it is given. */
export class Turn extends Realm {
  readonly events: Event[] = [];
  /** Each nation's orders, for those that need the other party's word. */
  orders: Readonly<Record<string, readonly Order[]>> = {};
  /** Pirates and their hunters, as nation and zone (P5, P6). */
  readonly pirates: { nation: string; sea: string }[] = [];
  readonly hunters: { nation: string; sea: string }[] = [];
  private readonly marches = new Map<string, March>();
  private readonly books = new Map<string, Counts>();

  /** In a rehearsal, which is no real turn, every attack succeeds and every other party agrees. */
  constructor(
    world: World,
    position: Position,
    readonly dice: Dice,
    readonly isRehearsal = false,
  ) {
    super(world, position);
  }

  record(event: Event): void {
    this.events.push(event);
  }

  notify(nation: string, text: Phrase): void {
    this.record({ type: 'notice', nation, text });
  }

  ordersOf<Kind extends OrderKind>(nation: string, kind: Kind): OrderOf<Kind>[] {
    return (this.orders[nation] ?? []).filter((order): order is OrderOf<Kind> => order.kind === kind);
  }

  /** `force` is an army's key or a garrison's city. */
  march(force: string): March {
    const march = this.marches.get(force) ?? { steps: 0, crossings: 0, stopped: false };
    this.marches.set(force, march);
    return march;
  }

  /** What a nation has used this turn of some allowance, by whatever the allowance is counted by. */
  book(nation: string, allowance: string): Counts {
    const key = `${nation} ${allowance}`;
    const book = this.books.get(key) ?? {};
    this.books.set(key, book);
    return book;
  }

  used(nation: string, allowance: string, key = 'all'): number {
    return this.book(nation, allowance)[key] ?? 0;
  }

  use(nation: string, allowance: string, amount: number, key = 'all'): void {
    adjust(this.book(nation, allowance), key, amount);
  }

  lacksMoney(nation: string, price: Amount): Attempt {
    const { money } = this.nation(nation);
    if (exact(price).lte(money)) return undefined;
    return setback('T4', 'melchior.no-money', { price: plain(exact(price)), money });
  }

  credit(nation: string, label: Value, amount: Amount): void {
    const change = plain(exact(amount));
    if (change === 0) return;
    const treasury = this.nation(nation);
    treasury.money = plain(exact(treasury.money).plus(amount));
    this.record({ type: 'money', nation, label, amount: change });
  }

  charge(nation: string, label: Value, amount: Amount): void {
    this.credit(nation, label, exact(amount).neg());
  }

  /** An army left with no units ceases (A3). */
  thin(key: string, units: Readonly<Counts>): void {
    const army = this.army(key);
    removeAll(army.units, units);
    if (totalOf(army.units) > 0) return;
    delete this.position.armies[key];
    this.marches.delete(key);
  }

  /** Removes a nation's units from the game, outside a battle: from an army, or those stationed in a space. */
  dismiss(nation: string, force: string, units: Readonly<Counts>): void {
    if (totalOf(units) === 0) return;
    const lost = { ...units };
    if (this.position.armies[force]) this.thin(force, lost);
    else this.withdraw(nation, force, lost);
    this.record({ type: 'lost', nation, units: lost });
  }
}
