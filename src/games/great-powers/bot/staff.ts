import { type Chance, refusalOf, sizeOf, sumOf } from '../../../kit/index.ts';
import { costOf, planOrder } from '../orders/check.ts';
import { Plan } from '../orders/plan.ts';
import type { Situation } from '../position/situation.ts';
import type { Order } from '../rules/order.ts';
import { revoltChance } from '../rules/turn/revolts.ts';
import type { Force, Troop } from '../world/pieces.ts';

/** A bot at work on one stage: a plan that keeps only what the rules allow. */
export class Staff extends Plan {
  constructor(
    view: Situation,
    family: string,
    readonly chance: Chance,
  ) {
    super(view, family);
  }

  get turnsLeft(): number {
    return this.tables.lastTurn - this.now.position.turn;
  }

  get commands(): string[] {
    return this.now.commandsOf(this.family);
  }

  get hasGuardInReserve(): boolean {
    return this.now.family(this.family).guard && !this.now.guardPost(this.family);
  }

  /** Gives an order if it is lawful, and says whether it was. */
  give(order: Order): boolean {
    if (costOf(order, this.tables) > this.talentsLeft) return false;
    const isRefused = refusalOf(() => planOrder(this, order, this.orders.length + 1)) !== undefined;
    if (isRefused) this.orders.pop();
    return !isRefused;
  }

  giveFirst(orders: readonly Order[]): void {
    orders.some((order) => this.give(order));
  }

  /** An army's units, with what this plan has sent it. */
  unitsOf(army: string): Force {
    const sent = this.orders.map((order) => (order.verb === 'assign' && order.army === army ? order.units : {}));
    return sumOf<Troop>([this.now.army(army).units, ...sent]);
  }

  roomIn(army: string): number {
    return Math.max(0, this.tables.unitsPerArmy - sizeOf(this.unitsOf(army)));
  }

  unrestIn(place: string): number {
    return revoltChance(this.tables, this.now.province(place));
  }
}
