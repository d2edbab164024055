/** T2: a submission against the position at the start of the stage. No other family's orders reach it. */

import { sum } from '../../../base/collections.ts';
import type { OrderLine, Remark } from '../../../kit/contract.ts';
import { STAGE_NAMES } from '../mentions.ts';
import { costOf, type Order, STAGE_OF } from '../order.ts';
import { familyOf, powerOf, type Unit } from '../position.ts';
import {
  assignObjection,
  buildObjection,
  disbandObjection,
  fleetObjection,
  moveObjection,
  recallObjection,
} from './actions.ts';
import { claimsOf } from './claims.ts';
import { motionObjection } from './motions.ts';
import { type Accepted, notOwnAndCalm, type Objection, objection, type Standpoint } from './objection.ts';
import {
  annexObjection,
  ballotObjection,
  bidObjection,
  guardObjection,
  paymentObjection,
  sphereObjection,
  vetoObjection,
} from './politics.ts';

export function refusalsOf(at: Standpoint, lines: readonly OrderLine<Order>[]): Remark[] {
  const refusals: Remark[] = [];
  const accepted: OrderLine<Order>[] = [];
  const claimed = new Map<string, number>();
  const motionLines = lines.filter(({ order }) => order.type === 'propose');
  const surplusMotions = new Set(motionLines.slice(at.world.tables.motionsPerFamily));
  for (const line of lines) {
    const fault =
      wrongStage(at, line.order) ??
      (surplusMotions.has(line) ? tooManyMotions(at) : undefined) ??
      orderObjection(at, line.order, accepted) ??
      claim(claimed, line);
    if (fault) refusals.push({ line: line.number, ...fault });
    else accepted.push(line);
  }
  return [...refusals, ...overspending(at, accepted)];
}

function wrongStage({ position }: Standpoint, order: Order): Objection | undefined {
  if (order.type === 'pass' || STAGE_OF[order.type] === position.stage) return undefined;
  const values = { wanted: STAGE_NAMES[STAGE_OF[order.type]], current: STAGE_NAMES[position.stage] };
  return objection('great-powers.wrong-stage', ['T1'], values);
}

function tooManyMotions({ world }: Standpoint): Objection {
  return objection('great-powers.too-many-motions', ['D1'], { most: world.tables.motionsPerFamily });
}

export function orderObjection(at: Standpoint, order: Order, accepted: Accepted = []): Objection | undefined {
  switch (order.type) {
    case 'pass':
      return undefined;
    case 'propose':
      return motionObjection(at, order.motion);
    case 'create':
      return guardObjection(at);
    case 'pay':
      return paymentObjection(at, order.family);
    case 'annex':
      return annexObjection(at, order.place);
    case 'sphere':
      return sphereObjection(at, order.place);
    case 'vote':
      return ballotObjection(at, order.motions);
    case 'veto':
      return vetoObjection(at, order.motions);
    case 'bid':
      return bidObjection(at, order, accepted);
    case 'disband':
      return disbandObjection(at, order, accepted);
    case 'recall':
      return recallObjection(at, order.army);
    case 'assign':
      return assignObjection(at, order);
    case 'build':
      return buildObjection(at, order);
    case 'games':
      return notOwnAndCalm(at, order.place, 'E4');
    case 'fleet':
      return fleetObjection(at, order.place);
    case 'move':
      return moveObjection(at, order);
  }
}

/** Notes what a line settles, unless an earlier line has settled it. */
function claim(claimed: Map<string, number>, { order, number }: OrderLine<Order>): Objection | undefined {
  const claims = claimsOf(order);
  for (const subject of claims) {
    const earlier = claimed.get(JSON.stringify(subject));
    if (earlier !== undefined) return objection('great-powers.repeats', ['T2'], { earlier, subject });
  }
  for (const subject of claims) claimed.set(JSON.stringify(subject), number);
  return undefined;
}

export function unitsAssigned(lines: Accepted, unit: Unit): number {
  return sum(lines.map(({ order }) => (order.type === 'assign' ? (order.units[unit] ?? 0) : 0)));
}

function overspending({ world, position, family, power }: Standpoint, lines: Accepted): Objection[] {
  const { treasury, hired } = familyOf(position, family);
  const talents = sum(lines.map(({ order }) => costOf(world.tables, order)));
  const budgets = [
    { code: 'great-powers.overspent-talents', rules: ['T2'], spent: talents, held: treasury },
    {
      code: 'great-powers.overspent-hired',
      rules: ['T2', 'A8'],
      spent: unitsAssigned(lines, 'mercenary'),
      held: hired,
    },
    {
      code: 'great-powers.overspent-levies',
      rules: ['T2', 'A8'],
      spent: unitsAssigned(lines, 'militia'),
      held: powerOf(position, power).levies,
    },
  ];
  return budgets
    .filter(({ spent, held }) => spent > held)
    .map(({ code, rules, spent, held }) => objection(code, rules, { spent, held }));
}
