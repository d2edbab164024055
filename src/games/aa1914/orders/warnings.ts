/** What is lawful, but likely a slip. */

import { placeName, type Remark, type Route, refusal, sizeOf } from '../../../kit/index.ts';
import { refusalAt } from '../../axis-allies/index.ts';
import type { Plan } from '../rules/plan/plan.ts';

export function warningsFor(plan: Plan, provokesAmerica: boolean): Remark[] {
  const war = provokesAmerica ? [refusal('aa1914.warn-america', {}, 'US4')] : [];
  return [...war, ...hoarding(plan), ...territoryWarnings(plan), ...mineWarnings(plan), ...idleAborts(plan)];
}

function hoarding(plan: Plan): Remark[] {
  const money = plan.unspentMoney;
  const couldBuy = money >= plan.world.cost('infantry') && !plan.start.hasLostCapital(plan.mover);
  return couldBuy && plan.purchases.length === 0 ? [refusal('aa1914.warn-nothing-bought', { money }, 'P1')] : [];
}

function territoryWarnings(plan: Plan): Remark[] {
  const { start, mover } = plan;
  const beaches = new Set(plan.landings().map((landing) => landing.to));
  return [...plan.touched()].flatMap((id): Remark[] => {
    const isJoined = beaches.has(id) || sizeOf(plan.arriving(id)) > 0;
    if (isJoined && start.isDormant(id) && !start.patronOf(id)) return [refusalAt('aa1914.warn-neutral', id, 'N3')];
    if (!start.at(id).contested) return [];
    if (isJoined) return plan.attacks.has(id) ? [] : [refusalAt('aa1914.warn-no-attack', id, 'V4')];
    const isHeldByAlly = start.powersIn(id).some((power) => power !== mover && start.areFriends(mover, power));
    const isGivenUp = sizeOf(plan.unmoved(id)) === 0 && !isHeldByAlly;
    return isGivenUp ? [refusalAt('aa1914.warn-walk-out', id, 'L8')] : [];
  });
}

function mineWarnings(plan: Plan): Remark[] {
  const zonesByLine = new Map<number, Set<string>>();
  const note = (line: number, route: Route): void => {
    for (const zone of plan.traveller('transport').minefieldsOn(route)) {
      zonesByLine.set(line, (zonesByLine.get(line) ?? new Set<string>()).add(zone));
    }
  };
  for (const { line, path } of plan.voyages) note(line, path);
  for (const { route, sailingLines } of plan.transports) {
    for (const [index, line] of sailingLines.entries()) note(line, route.slice(index, index + 2));
  }
  const warn = (zones: Set<string>): Remark => refusal('aa1914.warn-mines', { zones: [...zones].map(placeName) }, 'M1');
  return [...zonesByLine].map(([line, zones]) => ({ line, ...warn(zones) }));
}

function idleAborts(plan: Plan): Remark[] {
  return [...plan.aborts]
    .filter(([id]) => !plan.isOpposed(id))
    .map(([id, { line }]) => ({ line, ...refusalAt('aa1914.warn-abort', id, 'M4') }));
}
