/** A bot's bid: submarines beside the enemy's fleets for up to half of it, and troops on the fronts for the rest. */

import { type Chance, forceOf, rankedBy, refusalOf, sumOf, worthOf } from '../../../kit/index.ts';
import type { Situation } from '../position/situation.ts';
import { Bid } from '../rules/bid.ts';
import type { Order } from '../rules/order.ts';
import { type Force, otherSide, type Unit } from '../world/pieces.ts';

export function botBid(view: Situation, chance: Chance): Order[] {
  const bid = new Bid(view);
  const { world } = bid;
  const orders: Order[] = [];
  const put = (unit: Unit, place: string): void => {
    const [power] = rankedBy(bid.powersIn(place), (each) => worth(view, view.forceOf(each, place)));
    const order = { verb: 'bid', goods: forceOf(unit), place, power } as const;
    if (!refusalOf(() => bid.take(order, orders.length + 1))) orders.push(order);
  };

  const fronts = frontsOf(bid, chance);
  for (const zone of fronts.filter((id) => world.isSea(id))) {
    if (bid.left - world.cost('submarine') >= world.options.bid / 2) put('submarine', zone);
  }
  const territories = fronts.filter((id) => !world.isSea(id));
  for (const [index, place] of territories.entries()) {
    const isRich = bid.left > world.cost('infantry') * (territories.length - index);
    put(isRich || bid.left % world.cost('infantry') === 1 ? 'artillery' : 'infantry', place);
  }
  return orders.length > 0 ? orders : [{ verb: 'pass' }];
}

/** The spaces where the side faces the other, the most evenly matched first: there one unit tells most. */
function frontsOf({ world, board, powers }: Bid, chance: Chance): string[] {
  const rivals = world.powersOf(otherSide(world.options.bid_side));
  const strength = (id: string, side: readonly string[]): number =>
    worth(board, sumOf(side.map((power) => board.forceOf(power, id))));
  const fronts = world.spaces.map(({ id }) => {
    const near = world.isSea(id) ? world.zonesBy(id) : world.territoriesBy(id);
    const [ours, theirs] = [strength(id, powers), Math.max(0, ...near.map((next) => strength(next, rivals)))];
    const evenness = Math.min(ours, theirs) / Math.max(ours, theirs, 1);
    return { id, urgency: evenness > 0 ? evenness * Math.sqrt(ours) * (1 + chance() / 2) : 0 };
  });
  const open = fronts.filter(({ urgency }) => urgency > 0);
  return rankedBy(open, ({ urgency }) => urgency).map(({ id }) => id);
}

function worth({ world }: Situation, force: Force): number {
  return worthOf(force, (unit) => world.cost(unit));
}
