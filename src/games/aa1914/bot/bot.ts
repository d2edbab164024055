import { type Chance, type Language, seededChance } from '../../../kit/index.ts';
import { numbered } from '../../axis-allies/index.ts';
import { planTurn } from '../orders/check.ts';
import { VERBS } from '../orders/verbs/index.ts';
import type { Situation } from '../position/situation.ts';
import type { Order } from '../rules/order.ts';
import { attackersDefault, defendersDefault } from '../rules/turn/questions.ts';
import type { World } from '../world/world.ts';
import { directArmy, pressAttacks } from './army.ts';
import { ferryTroops, huntFleets } from './navy.ts';
import { goShopping } from './shopping.ts';
import { Staff } from './staff.ts';

function decide(view: Situation, chance: Chance): Order[] {
  const staff = new Staff(VERBS, planTurn(view, []).plan, chance);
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

/** Q18, Q19: a bot answers as the default would. */
function answerIn({ world, position: { question, combat } }: Situation): Order | undefined {
  if (!question || !combat) return undefined;
  return (question.kind === 'retreat' ? attackersDefault : defendersDefault)({ world, battle: combat.battle });
}

export function botOrders(view: Situation, chance: Chance): string[] {
  const answer = answerIn(view);
  return (answer ? [answer] : decide(view, chance)).map((order) => VERBS.write(order, 'en', view.world.names, view));
}

/** A purchase of infantry and artillery, and the first of the bot's moves that is lawful by itself. */
export function sampleOrders(view: Situation, language: Language): string[] {
  const answer = answerIn(view);
  if (answer) return [VERBS.write(answer, language, view.world.names, view)];
  const lawful = (orders: readonly Order[]): boolean => planTurn(view, numbered(orders)).refusals.length === 0;
  const moves = decide(view, seededChance('sample')).filter((order) => order.verb === 'move');
  const move = moves.find((order) => lawful([order]));
  const turn: Order[] = move ? [move] : [];
  const purchase = plainPurchase(view.world, view.position.treasury[view.position.turn]);
  if (purchase && lawful([purchase, ...turn])) turn.unshift(purchase);
  if (turn.length === 0) turn.push({ verb: 'pass' });
  return turn.map((order) => VERBS.write(order, language, view.world.names, view));
}

/** About three infantry to a gun. */
function plainPurchase(world: World, money: number): Order | undefined {
  const artillery = Math.floor(money / world.price({ infantry: 3, artillery: 1 }));
  const infantry = Math.floor((money - world.price({ artillery })) / world.cost('infantry'));
  return infantry > 0 ? { verb: 'buy', units: { infantry, artillery } } : undefined;
}
