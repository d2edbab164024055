import { sum } from '../../../base/collections.ts';
import type { Chance } from '../../../dice/chance.ts';
import { orderObjection, refusalsOf } from '../checks/check.ts';
import type { Standpoint } from '../checks/objection.ts';
import { sizeOf } from '../forces.ts';
import { costOf, type Order } from '../order.ts';
import { armyOf, familyOf } from '../position.ts';

/** A submission in the making, which takes only what the rules allow. */
export class Plan {
  readonly orders: Order[] = [];

  constructor(
    readonly at: Standpoint,
    readonly chance: Chance,
  ) {}

  get talents(): number {
    const { world, position, family } = this.at;
    return familyOf(position, family).treasury - sum(this.orders.map((order) => costOf(world.tables, order)));
  }

  get turnsLeft(): number {
    return this.at.world.tables.lastTurn - this.at.position.turn;
  }

  /** Says whether the order was lawful, and so taken. */
  add(order: Order): boolean {
    if (costOf(this.at.world.tables, order) > this.talents || orderObjection(this.at, order)) return false;
    const lines = [...this.orders, order].map((each, index) => ({ number: index + 1, text: '', order: each }));
    if (refusalsOf(this.at, lines).length > 0) return false;
    this.orders.push(order);
    return true;
  }

  addFirst(orders: readonly Order[]): boolean {
    return orders.some((order) => this.add(order));
  }

  /** Free places in an army, less what this plan has sent it. */
  roomIn(army: string): number {
    const sent = sum(
      this.orders.map((order) => (order.type === 'assign' && order.army === army ? sizeOf(order.units) : 0)),
    );
    return Math.max(0, this.at.world.tables.unitsPerArmy - sizeOf(armyOf(this.at.position, army).units) - sent);
  }
}

/** Highest first. */
export function rankedBy<T>(items: readonly T[], worth: (item: T) => number): T[] {
  const rated = items.map((item) => ({ item, worth: worth(item) }));
  return rated.sort((a, b) => b.worth - a.worth).map(({ item }) => item);
}
