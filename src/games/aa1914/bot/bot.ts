import type { Language } from '../../../base/phrase.ts';
import { type Chance, seededChance } from '../../../dice/chance.ts';
import type { OrderLine } from '../../../kit/contract.ts';
import type { Position } from '../board/position.ts';
import type { World } from '../board/world.ts';
import type { Order } from '../orders/order.ts';
import { planTurn } from '../plan/planner.ts';
import { directArmy, pressAttacks } from './army.ts';
import { ferryTroops, huntFleets } from './navy.ts';
import { goShopping } from './shopping.ts';
import { type BotOrder, Staff } from './staff.ts';
import { writeOrder } from './writing.ts';

function decide(world: World, view: Position, chance: Chance): BotOrder[] {
  const staff = new Staff(planTurn(world, view, []).plan, chance);
  if (staff.now.isAtWar(staff.power)) {
    directArmy(staff);
    ferryTroops(staff);
    huntFleets(staff);
    pressAttacks(staff);
  }
  const campaign = staff.orders.length;
  goShopping(staff);
  const orders = [...staff.orders.slice(campaign), ...staff.orders.slice(0, campaign)];
  if (orders.length === 0) orders.push({ verb: 'pass' });
  return loosesSubmarines(staff) ? [...orders, { verb: 'declare' }] : orders;
}

/** U1: once it can no longer provoke the United States, it costs nothing. */
function loosesSubmarines({ power, now, world }: Staff): boolean {
  if (power !== 'germany' || now.position.submarine_warfare || !now.isAtWar('usa')) return false;
  return world.files.map.submarine_warfare_zones.some((zone) => now.forceOf(power, zone).submarine);
}

export function botOrders(world: World, view: Position, chance: Chance): string[] {
  return decide(world, view, chance).map((order) => writeOrder(world, order, 'en'));
}

/** A purchase of infantry and artillery, and the first of the bot's moves that is lawful by itself. */
export function sampleOrders(world: World, view: Position, language: Language): string[] {
  const lawful = (orders: readonly BotOrder[]): boolean =>
    planTurn(world, view, numbered(orders)).refusals.length === 0;
  const moves = decide(world, view, seededChance('sample')).filter((order) => order.verb === 'move');
  const move = moves.find((order) => lawful([order]));
  const turn: BotOrder[] = move ? [move] : [];
  const purchase = plainPurchase(world, view.treasury[view.turn]);
  if (purchase && lawful([purchase, ...turn])) turn.unshift(purchase);
  if (turn.length === 0) turn.push({ verb: 'pass' });
  return turn.map((order) => writeOrder(world, order, language));
}

/** About three infantry to a gun. */
function plainPurchase(world: World, money: number): BotOrder | undefined {
  const artillery = Math.floor(money / world.price({ infantry: 3, artillery: 1 }));
  const infantry = Math.floor((money - world.price({ artillery })) / world.figures('infantry').cost);
  return infantry > 0 ? { verb: 'buy', units: { infantry, artillery } } : undefined;
}

function numbered(orders: readonly Order[]): OrderLine<Order>[] {
  return orders.map((order, index) => ({ number: index + 1, text: '', order }));
}
