/** Orders that are lawful, but likely a slip. */

import { type Phrase, phrase } from '../../../base/phrase.ts';
import { countOf } from '../../../kit/board/counts.ts';
import type { OrderLine, Remark } from '../../../kit/contract.ts';
import type { Situation } from '../board/situation.ts';
import { isLand, UNITS } from '../board/units.ts';
import { troops } from '../board/words.ts';
import type { Order } from '../orders/order.ts';
import { placeName, powerName } from '../shared/report-parts.ts';
import { attackersIn, landBattles, seaBattles, troopsLandingIn, waysBack } from './attacks.ts';
import type { Plan } from './plan.ts';

function warning(reason: Phrase, rule: string, line?: number): Remark {
  return line === undefined ? { reason, rules: [rule] } : { line, reason, rules: [rule] };
}

export function warningsFor(before: Situation, plan: Plan, orders: readonly OrderLine<Order>[]): Remark[] {
  const lines = orders.flatMap(({ number, order }) => lineWarnings(before, plan, number, order));
  return [
    ...lines,
    ...(before.isCombatStep ? [...budgetWarnings(plan), ...attackWarnings(plan)] : leftoverWarnings(plan)),
  ];
}

function lineWarnings(before: Situation, plan: Plan, line: number, order: Order): Remark[] {
  if (order.verb === 'declare' && order.power && before.areEnemies(plan.mover, order.power)) {
    return [warning(phrase('aa1940.warn-already-at-war', { power: powerName(order.power) }), 'P2', line)];
  }
  if (order.verb === 'declare' && order.place) return [warning(phrase('aa1940.warn-strict'), 'N5', line)];
  if (order.verb === 'retreat' && waysBack(plan, order.place).length === 0) {
    return [warning(phrase('aa1940.warn-no-way-back', { place: placeName(order.place) }), 'C9', line)];
  }
  if (order.verb === 'bombard' && order.ships.length > 0 && seaBattles(plan).includes(order.zone)) {
    return [warning(phrase('aa1940.warn-no-bombardment', { zone: placeName(order.zone) }), 'A3', line)];
  }
  return [];
}

function budgetWarnings({ board, world, mover }: Plan): Remark[] {
  const { bought } = board.position;
  const money = board.moneyOf(mover);
  const count = countOf(bought, UNITS);
  const capacity = board.factories().reduce((sum, id) => sum + board.outputOf(id), 0);
  if (count > capacity) return [warning(phrase('aa1940.warn-over-capacity', { count, capacity }), 'U1')];
  const isHoarding = !bought && capacity > 0 && money >= world.cost('infantry');
  return isHoarding ? [warning(phrase('aa1940.warn-nothing-bought', { money }), 'B1')] : [];
}

function attackWarnings(plan: Plan): Remark[] {
  return landBattles(plan).flatMap((place) => {
    const attackers = [...attackersIn(plan, place), ...troopsLandingIn(plan, place)];
    if (attackers.some((piece) => isLand(piece.unit))) return [];
    return [warning(phrase('aa1940.warn-aircraft-alone', { place: placeName(place) }), 'C12', attackers[0]?.line)];
  });
}

function leftoverWarnings({ events }: Plan): Remark[] {
  return events.flatMap((event) => {
    if (event.kind === 'refunded') return [warning(phrase('aa1940.warn-refund', { force: troops(event.goods) }), 'U4')];
    if (event.kind !== 'ditched' && (event.kind !== 'placed' || event.line !== null)) return [];
    const place = placeName(event.place);
    if (event.kind === 'ditched')
      return [warning(phrase('aa1940.warn-ditching', { force: troops(event.force), place }), 'K4')];
    return [warning(phrase('aa1940.warn-unplaced', { force: troops(event.goods), place }), 'U4')];
  });
}
