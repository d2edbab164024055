import { type Chance, type Language, seededChance } from '../../../kit/index.ts';
import { VERBS } from '../orders/verbs/index.ts';
import { IDS } from '../orders/writing.ts';
import type { Draft } from '../position/draft.ts';
import { musterPlaces } from '../rules/capacity.ts';
import type { Order } from '../rules/order.ts';
import { slotOfArmy } from '../world/pieces.ts';
import { leadArmies, leadFleets } from './army.ts';
import { buildMerchant, raiseForces, spendSurplus } from './shopping.ts';
import { Staff } from './staff.ts';
import { conductAffairs } from './statecraft.ts';

/** One turn's orders, from the nation's own guess at the position. */
export function botOrders(guessed: Draft, seat: string, chance: Chance): string[] {
  const staff = new Staff(guessed, seat, chance);
  conductAffairs(staff);
  buildMerchant(staff);
  raiseForces(staff);
  spendSurplus(staff);
  leadArmies(staff);
  leadFleets(staff);
  return orPass(staff.orders).map((order) => VERBS.write(order, 'en', IDS, guessed));
}

function orPass(orders: readonly Order[]): readonly Order[] {
  return orders.length > 0 ? orders : [{ verb: 'pass' }];
}

/** A recruit that can be paid for, and a step within the nation's own lands. */
export function sampleOrders(known: Draft, seat: string, language: Language): string[] {
  const { world } = known;
  const staff = new Staff(known, seat, seededChance('sample'));
  const garrison = musterPlaces(known, seat).find((place) => world.isCity(place));
  if (garrison)
    world.unitOrder.some((unit) => staff.give({ verb: 'recruit', units: { [unit]: 1 }, into: { garrison } }));
  const [key] = known.armiesOf(seat);
  const goal = key && world.neighbours(known.army(key).at).find((place) => known.isHome(seat, place));
  if (key && goal) staff.orders.push({ verb: 'move', armies: [slotOfArmy(key)], route: [goal] });
  return orPass(staff.orders).map((order) => VERBS.write(order, language, world.names, known));
}
