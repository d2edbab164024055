import type { Chance } from '../../../dice/chance.ts';
import { unitsAfloat } from '../capacity.ts';
import type { Counts } from '../counts.ts';
import type { Order } from '../order.ts';
import type { Realm } from '../realm.ts';
import { rehearsalOn } from '../rehearsal.ts';
import { carryOut } from '../resolution.ts';
import type { Turn } from '../turn.ts';

/** A bot's submission in the making. Each order is tried on the bot's guess at the position before it is written down. */
export class Desk {
  readonly lines: string[] = [];
  readonly turn: Turn;

  constructor(
    guessed: Realm,
    readonly seat: string,
    readonly chance: Chance,
  ) {
    this.turn = rehearsalOn(guessed);
    this.turn.use(seat, 'transport', unitsAfloat(guessed, seat));
  }

  /** Whether the order does anything. One that goes part of the way does. */
  give(order: Order, text: string): boolean {
    const setback = carryOut(this.turn, this.seat, order);
    if (setback && setback.haltedAt === undefined) return false;
    this.lines.push(text);
    return true;
  }
}

export function listed(counts: Readonly<Counts>): string {
  return Object.entries(counts)
    .map(([id, count]) => `${count} ${id}`)
    .join(', ');
}
