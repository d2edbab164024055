/** What an event or an offer of peace leaves to a die or to the opponent, before the action ends. */

import { Agenda, type Dice } from '../../../../kit/index.ts';
import type { ActionTask } from '../../position/action.ts';
import type { Situation } from '../../position/situation.ts';
import { EVENT_TASKS } from '../cards/index.ts';
import type { Order } from '../order.ts';
import { PEACE_OFFER, throwPeaceDie } from '../peace.ts';
import type { Plan } from '../plan.ts';

export const AFTERMATH = new Agenda<Situation, Plan, ActionTask, Order>({
  ...EVENT_TASKS,
  peace: PEACE_OFFER,
  'peace-die': { run: (plan, _, dice) => throwPeaceDie(plan, dice) },
});

/** Runs to the end, or to a question. */
export function followUp(plan: Plan, dice: Dice): void {
  AFTERMATH.run(plan, plan.action, dice);
  const open = plan.action.agenda[0]?.task;
  if (open === 'africa' || open === 'peace') plan.ask(plan.enemy, open);
}
