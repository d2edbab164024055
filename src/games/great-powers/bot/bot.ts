import { type Chance, type Language, seededChance } from '../../../kit/index.ts';
import { VERBS } from '../orders/verbs/index.ts';
import type { Situation } from '../position/situation.ts';
import { planActions } from './actions.ts';
import { planCouncil, planDecisions } from './politics.ts';
import { Staff } from './staff.ts';

const SAMPLE_LINES = 4;

export function botOrders(view: Situation, family: string, chance: Chance, language: Language = 'en'): string[] {
  const staff = new Staff(view, family, chance);
  if (view.position.stage === 'decisions') planDecisions(staff);
  if (view.position.stage === 'council') planCouncil(staff);
  if (view.position.stage === 'actions') planActions(staff);
  if (staff.orders.length === 0) staff.give({ verb: 'pass' });
  return staff.orders.map((order) => VERBS.write(order, language, view.world.names, view));
}

export function sampleOrders(view: Situation, family: string, language: Language): string[] {
  return botOrders(view, family, seededChance(`sample ${family}`), language).slice(0, SAMPLE_LINES);
}
