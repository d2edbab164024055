/** What is lawful, but likely a slip. */

import { distinct, groupBy, placeName, type Remark, refusal, sizeOf } from '../../../kit/index.ts';
import { refusalAt } from '../../axis-allies/index.ts';
import type { Plan } from '../rules/plan/plan.ts';
import { vesselsOf } from '../rules/turn/movement.ts';

export function warningsFor(plan: Plan): Remark[] {
  const war = plan.prelude.provokesAmerica ? [refusal('aa1914.warn-america', {}, 'US4')] : [];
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
  const entries = vesselsOf(plan).flatMap(({ route, lines }) =>
    lines.map((line, step) => ({ line, zone: route[step + 1] as string })),
  );
  const mined = entries.filter(({ zone }) => plan.start.minelayer(zone, plan.mover));
  return [...groupBy(mined, ({ line }) => line)].map(([line, own]) => {
    const zones = distinct(own.map(({ zone }) => zone)).map(placeName);
    return { line, ...refusal('aa1914.warn-mines', { zones }, 'M1') };
  });
}

function idleAborts(plan: Plan): Remark[] {
  return [...plan.aborts]
    .filter(([id]) => !plan.isOpposed(id))
    .map(([id, { line }]) => ({ line, ...refusalAt('aa1914.warn-abort', id, 'M4') }));
}
