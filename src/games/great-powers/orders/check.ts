/** T2: a submission against the position at the start of the stage. No other family's orders reach it. */

import { type Refusal, refusal, refusalOf, refusalsOf, refuse, type Verdict } from '../../../kit/index.ts';
import type { Situation } from '../position/situation.ts';
import { stageName } from '../rules/due.ts';
import type { Lines, Order } from '../rules/order.ts';
import type { Tables } from '../world/scenario.ts';
import { Plan } from './plan.ts';
import { VERBS } from './verbs/index.ts';
import { warningsFor } from './warnings.ts';

export function check(now: Situation, family: string, lines: Lines): Verdict {
  const plan = new Plan(now, family);
  const refusals = refusalsOf(lines, ({ order, number }) => planOrder(plan, order, number));
  refusals.push(...overspending(plan));
  return { refusals, warnings: refusals.length > 0 ? [] : warningsFor(plan, lines) };
}

/** Adds an order to the plan, or refuses it. */
export function planOrder(plan: Plan, order: Order, line: number): void {
  const { stage } = VERBS.get(order.verb);
  const current = plan.now.position.stage;
  plan.orders.push(order);
  if (stage !== 'any' && stage !== current) {
    refuse('great-powers.wrong-stage', { wanted: stageName(stage), current: stageName(current) }, 'T1');
  }
  VERBS.check(plan, order, line);
  plan.talents += costOf(order, plan.tables);
}

export function isInStage({ position }: Situation, verb: Order['verb']): boolean {
  return ['any', position.stage].includes(VERBS.get(verb).stage);
}

/** Whether a family could give this order, were it its only one and the stage the right one. */
export function mayOrder(now: Situation, family: string, order: Order): boolean {
  return !refusalOf(() => VERBS.check(new Plan(now, family), order, 1));
}

export function costOf(order: Order, tables: Tables): number {
  return VERBS.get(order.verb).cost?.(order, tables) ?? 0;
}

function overspending({ now, family, power, talents, assigned }: Plan): Refusal[] {
  const { treasury, hired } = now.family(family);
  const over = (budget: 'talents' | 'hired' | 'levies', spent: number, held: number, ...rules: string[]): Refusal[] =>
    spent > held ? [refusal(`great-powers.overspent-${budget}`, { spent, held }, ...rules)] : [];
  return [
    ...over('talents', talents, treasury, 'T2'),
    ...over('hired', assigned.mercenary ?? 0, hired, 'T2', 'A8'),
    ...over('levies', assigned.militia ?? 0, now.power(power).levies, 'T2', 'A8'),
  ];
}
