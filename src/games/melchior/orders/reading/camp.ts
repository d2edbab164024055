import { distinct, endOf, once, sizeOf } from '../../../../kit/index.ts';
import type { Situation } from '../../position/situation.ts';
import { freeSlots } from '../../rules/capacity.ts';
import type { Order } from '../../rules/order.ts';
import { type Counts, covers } from '../../world/counts.ts';
import { armyKey, slotOfArmy } from '../../world/pieces.ts';

/** A nation's own forces as the orders above a line would leave them: what that line may leave unsaid. */
export class Camp {
  /** Each army's place, by its slot. */
  readonly armies = once(() => this.followed());

  constructor(
    readonly situation: Situation,
    readonly seat: string,
    readonly above: readonly Order[],
  ) {}

  get slots(): number[] {
    return [...this.armies().keys()].sort();
  }

  /** The armies that the orders above raise. */
  get raised(): number[] {
    return this.slots.filter((slot) => !this.situation.position.armies[armyKey(this.seat, slot)]);
  }

  get freeSlot(): number | undefined {
    return freeSlots(this.situation, this.seat).find((slot) => !this.armies().has(slot));
  }

  get ruler(): string | undefined {
    const { commanders } = this.situation.position;
    return Object.keys(commanders).find((id) => commanders[id]?.nation === this.seat && commanders[id].ruler);
  }

  armiesAt(place: string): number[] {
    return this.slots.filter((slot) => this.armies().get(slot) === place);
  }

  armyLedBy(commander: string): number | undefined {
    const { situation, seat, above } = this;
    const leaders = new Map(situation.armiesOf(seat).map((key) => [slotOfArmy(key), situation.army(key).commander]));
    const slotOf = (id: string): number | undefined => [...leaders].find(([, leader]) => leader === id)?.[0];
    for (const order of above) {
      if (order.verb !== 'assign') continue;
      leaders.delete(slotOf(order.commander) ?? 0);
      leaders.set(order.army, order.commander);
    }
    return slotOf(commander);
  }

  /** Where these warships, or any, may be waiting to sail. */
  anchorages(ships: Readonly<Counts> = {}): string[] {
    const { situation, seat, above } = this;
    const holds = (held: Readonly<Counts>): boolean => sizeOf(held) > 0 && covers(held, ships);
    const launched = above.flatMap((order) =>
      order.verb === 'launch' && holds(situation.world.unitsOfKind(order.units, 'warship')) ? order.city : [],
    );
    return distinct([...situation.world.spaces.filter((space) => holds(situation.warships(seat, space))), ...launched]);
  }

  private followed(): Map<number, string> {
    const { situation, seat, above } = this;
    const armies = new Map(situation.armiesOf(seat).map((key) => [slotOfArmy(key), situation.army(key).at]));
    for (const order of above) {
      const [slot, place] = raisedBy(order) ?? [];
      if (slot && place && !armies.has(slot)) armies.set(slot, place);
      if (order.verb === 'disband') armies.delete(order.army);
      if (order.verb !== 'move') continue;
      for (const army of order.armies.filter((each) => armies.has(each))) armies.set(army, endOf(order.route));
    }
    return armies;
  }
}

function raisedBy(order: Order): [slot: number, place: string | undefined] | undefined {
  if (order.verb === 'raise') return [order.army, order.place];
  if (order.verb === 'recruit' && 'army' in order.into) return [order.into.army, order.at];
  const isFromGarrison = order.verb === 'transfer' && 'army' in order.to && 'garrison' in order.from;
  return isFromGarrison ? [order.to.army, order.from.garrison] : undefined;
}
