/** Orders that are lawful, but likely a slip. */

import {
  countOf,
  eventsOf,
  idsOf,
  named,
  type OrderLine,
  placeName,
  type Remark,
  refusal,
  seatName,
} from '../../../kit/index.ts';
import { refusalAt } from '../../axis-allies/index.ts';
import type { Situation } from '../position/situation.ts';
import type { Order } from '../rules/order.ts';
import { levyGrounds } from '../rules/plan/levies.ts';
import type { Plan } from '../rules/plan/plan.ts';
import { waysBack } from '../rules/plan/tactics.ts';
import { forfeitedBy } from '../rules/politics/forfeits.ts';
import { estrangesMongolia, mongolianRising, sparesMongolia } from '../rules/politics/mongolia.ts';
import { objectivePay } from '../rules/turn/objectives.ts';
import type { Economy } from '../world/economies.ts';
import { economyName, troops } from '../world/names.ts';
import { isLand, UNITS } from '../world/pieces.ts';

export function warningsFor(before: Situation, plan: Plan, orders: readonly OrderLine<Order>[]): Remark[] {
  const lines = orders.flatMap(({ number, order }) =>
    lineWarnings(before, plan, order).map((each) => ({ line: number, ...each })),
  );
  if (!before.isCombatStep) return [...lines, ...leftoverWarnings(plan)];
  const budgets = plan.economies.flatMap((economy) => budgetWarnings(plan, economy));
  return [...lines, ...budgets, ...attackWarnings(plan), ...politicalWarnings(before, plan)];
}

function lineWarnings(before: Situation, plan: Plan, order: Order): Remark[] {
  if (order.verb === 'declare' && order.power && before.areEnemies(plan.mover, order.power)) {
    return [refusal('aa1940.warn-already-at-war', { power: seatName(order.power) }, 'P2')];
  }
  if (order.verb === 'declare' && order.place) {
    const isMongoliaSpared = sparesMongolia(before, order.place);
    return [
      isMongoliaSpared
        ? refusal('aa1940-global.warn-strict', {}, 'N5', 'G13')
        : refusal('aa1940.warn-strict', {}, 'N5'),
    ];
  }
  if (order.verb === 'ask' && !plan.board.asks) return [refusal('aa1940-questions.warn-no-questions', {}, 'Q9')];
  if (order.verb === 'retreat' && 'when' in order && waysBack(plan, order.place).length === 0) {
    return [refusalAt('aa1940.warn-no-way-back', order.place, 'C9')];
  }
  if (order.verb === 'bombard' && order.ships.length > 0 && plan.fightsIn(order.zone)) {
    return [refusal('aa1940.warn-no-bombardment', { zone: placeName(order.zone) }, 'A3')];
  }
  return [];
}

function budgetWarnings({ board, world }: Plan, economy: Economy): Remark[] {
  const bought = board.boughtBy(economy);
  const money = board.moneyOf(economy.id);
  const count = countOf(bought, UNITS);
  const capacity = levyGrounds(board).length > 0 ? Infinity : board.totalOutput(board.factories([economy]));
  const isHoarding = !bought && capacity > 0 && money >= world.cost('infantry');
  if (!economy.board) {
    if (count > capacity) return [refusal('aa1940.warn-over-capacity', { count, capacity }, 'U1')];
    return isHoarding ? [refusal('aa1940.warn-nothing-bought', { money }, 'B1')] : [];
  }
  const whose = { economy: economyName(economy.id) };
  if (count > capacity)
    return [refusal('aa1940-global.warn-over-capacity', { ...whose, count, capacity }, 'U1', 'G24')];
  const values = { ...whose, money, isPacific: economy.board === 'pacific' };
  return isHoarding ? [refusal('aa1940-global.warn-nothing-bought', values, 'G24')] : [];
}

/** What can't be undone, and no line spells out. */
function politicalWarnings(before: Situation, plan: Plan): Remark[] {
  const { board, world } = plan;
  const targets = plan.targets();
  const lost = [...idsOf(eventsOf(plan.events, 'forfeited')), ...forfeitedBy(board, 'attacking', targets)];
  const paying = world.objectives.filter(
    (objective) => lost.includes(objective.id) && objectivePay(before, objective) > 0,
  );
  return [
    ...eventsOf(plan.events, 'provoked').map(({ power }) =>
      refusal('aa1940-global.warn-provokes', { power: seatName(power) }, 'G14'),
    ),
    ...paying.map(({ id, ipc }) =>
      refusal('aa1940-global.warn-forfeit', { objective: named('objective', id), ipc }, 'G33'),
    ),
    ...(mongolianRising(board, targets) ? [refusal('aa1940-global.warn-mongolia-joins', {}, 'G11')] : []),
    ...(estrangesMongolia(board, targets) ? [refusal('aa1940-global.warn-mongolia-lapses', {}, 'G12')] : []),
  ];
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
