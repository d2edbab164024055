import type { Chance } from '../../../kit/index.ts';
import { carryOut, trialOn } from '../orders/check.ts';
import type { Draft } from '../position/draft.ts';
import { unitsAfloat } from '../rules/capacity.ts';
import type { Order } from '../rules/order.ts';
import type { Turn } from '../rules/turn/turn.ts';

/** A bot's submission in the making. Each order is tried on the bot's guess at the position before it is kept. */
export class Staff {
  readonly orders: Order[] = [];
  readonly turn: Turn;

  constructor(
    guessed: Draft,
    readonly seat: string,
    readonly chance: Chance,
  ) {
    this.turn = trialOn(guessed);
    this.turn.use(seat, 'transport', unitsAfloat(guessed, seat));
  }

  /** Whether the order does anything. One that goes part of the way does. `whole` says what the order leaves out. */
  give(order: Order, whole = order): boolean {
    const setback = carryOut(this.turn, this.seat, whole);
    if (setback && setback.haltedAt === undefined) return false;
    this.orders.push(order);
    return true;
  }
}
