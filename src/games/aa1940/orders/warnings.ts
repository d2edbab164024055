/** Orders that are lawful, but likely a slip. */

import { countOf, type OrderLine, placeName, type Remark, refusal, seatName } from '../../../kit/index.ts';
import { refusalAt } from '../../axis-allies/index.ts';
import type { Situation } from '../position/situation.ts';
import type { Order } from '../rules/order.ts';
import type { Plan } from '../rules/plan/plan.ts';
import { troops } from '../world/names.ts';
import { isLand, UNITS } from '../world/pieces.ts';

export function warningsFor(before: Situation, plan: Plan, orders: readonly OrderLine<Order>[]): Remark[] {
  const lines = orders.flatMap(({ number, order }) =>
    lineWarnings(before, plan, order).map((each) => ({ line: number, ...each })),
  );
  const others = before.isCombatStep ? [...budgetWarnings(plan), ...attackWarnings(plan)] : leftoverWarnings(plan);
  return [...lines, ...others];
}

function lineWarnings(before: Situation, plan: Plan, order: Order): Remark[] {
  if (order.verb === 'declare' && order.power && before.areEnemies(plan.mover, order.power)) {
    return [refusal('aa1940.warn-already-at-war', { power: seatName(order.power) }, 'P2')];
  }
  if (order.verb === 'declare' && order.place) return [refusal('aa1940.warn-strict', {}, 'N5')];
  if (order.verb === 'retreat' && plan.waysBack(order.place).length === 0) {
    return [refusalAt('aa1940.warn-no-way-back', order.place, 'C9')];
  }
  if (order.verb === 'bombard' && order.ships.length > 0 && plan.fightsIn(order.zone)) {
    return [refusal('aa1940.warn-no-bombardment', { zone: placeName(order.zone) }, 'A3')];
  }
  return [];
}

function budgetWarnings({ board, world, mover }: Plan): Remark[] {
  const { bought } = board.position;
  const money = board.moneyOf(mover);
  const count = countOf(bought, UNITS);
  const capacity = board.totalOutput();
  if (count > capacity) return [refusal('aa1940.warn-over-capacity', { count, capacity }, 'U1')];
  const isHoarding = !bought && capacity > 0 && money >= world.cost('infantry');
  return isHoarding ? [refusal('aa1940.warn-nothing-bought', { money }, 'B1')] : [];
}

function attackWarnings(plan: Plan): Remark[] {
  return plan.landBattles().flatMap((place) => {
    const attackers = plan.attackingForce(place);
    if (attackers.some((piece) => isLand(piece.unit))) return [];
    return [{ line: attackers[0]?.line, ...refusalAt('aa1940.warn-aircraft-alone', place, 'C12') }];
  });
}

function leftoverWarnings({ events }: Plan): Remark[] {
  return events.flatMap((event) => {
    if (event.kind === 'refunded') return [refusal('aa1940.warn-refund', { force: troops(event.goods) }, 'U4')];
    if (event.kind !== 'ditched' && (event.kind !== 'placed' || event.line !== null)) return [];
    const place = placeName(event.place);
    if (event.kind === 'ditched') return [refusal('aa1940.warn-ditching', { force: troops(event.force), place }, 'K4')];
    return [refusal('aa1940.warn-unplaced', { force: troops(event.goods), place }, 'U4')];
  });
}
