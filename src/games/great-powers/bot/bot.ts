import type { Language } from '../../../base/phrase.ts';
import type { Chance } from '../../../dice/chance.ts';
import type { Standpoint } from '../checks/objection.ts';
import { Scribe } from '../language/write.ts';
import type { Order } from '../order.ts';
import { planActions } from './actions.ts';
import { Plan } from './plan.ts';
import { planCouncil, planDecisions } from './politics.ts';

export function botOrders(at: Standpoint, chance: Chance, language: Language): string[] {
  const plan = new Plan(at, chance);
  if (at.position.stage === 'decisions') planDecisions(plan);
  if (at.position.stage === 'council') planCouncil(plan);
  if (at.position.stage === 'actions') planActions(plan);
  const orders: readonly Order[] = plan.orders.length > 0 ? plan.orders : [{ type: 'pass' }];
  const scribe = new Scribe(at.world, language);
  return orders.map((order) => scribe.write(order));
}
