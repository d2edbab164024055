/** Propaganda and diplomacy, which move only VP and war status. */

import { phrase, type Step } from '../../../../../kit/index.ts';
import type { ActionTask } from '../../../position/action.ts';
import { throwPeaceDie } from '../../peace.ts';
import type { Plan } from '../../plan.ts';
import { after, byDeck, byTurn, only, statusAtLeast } from '../conditions.ts';
import type { EventCard } from '../hooks.ts';

/** P62: always on the row of the early war. */
export const SIXTUS_DIE: Step<Plan, ActionTask> = { run: (plan, _, dice) => throwPeaceDie(plan, dice, 0) };

export const OPINION: readonly EventCard[] = [
  {
    id: 'ap13',
    rule: 'P13',
    conditions: [
      after('cp01'),
      only(({ position }) => position.ap.commitment === 'mobilization', 'paths-of-glory-events.needs-mobilization'),
    ],
    vp: -1,
  },
  {
    id: 'cp09',
    rule: 'Z9',
    conditions: [
      only(({ position }) => position.cp.commitment !== 'total', 'paths-of-glory-events.needs-no-total-war'),
    ],
    vp: 1,
  },
  {
    id: 'ap62',
    rule: 'P62',
    summary: phrase('paths-of-glory-events.sixtus-affair'),
    conditions: [byDeck({ valiant: byTurn(16) })],
    onPlay: (plan) => plan.action.agenda.push({ task: 'sixtus' }),
  },
  { id: 'cp65', rule: 'Z65', conditions: [byDeck({ valiant: statusAtLeast(30), usual: byTurn(16) })] },
];
