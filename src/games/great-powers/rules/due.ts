/** Who is due, what time it is, and who has won. */

import {
  type Calendar,
  type Due,
  distinct,
  holderName,
  type Outcome,
  type Phrase,
  phrase,
  seatName,
} from '../../../kit/index.ts';
import type { Position, StageName } from '../position/position.ts';
import type { Situation } from '../position/situation.ts';
import { scoreOf } from './economy.ts';
import { agendaOf } from './politics/motions.ts';

export function stageName(stage: StageName): Phrase {
  return phrase(`great-powers.stage-${stage}`);
}

export function calendar({ turn, stage }: Position): Calendar {
  return { round: turn, title: phrase('great-powers.calendar', { turn, stage: stageName(stage) }) };
}

/** Every family still in is due in every stage. */
export function due(now: Situation): Due[] {
  const { stage } = now.position;
  if (stage === 'over') return [];
  const fallback = phrase(`great-powers.fallback-${stage}`);
  return now.familiesInGame.map((seat) => ({ seat, task: taskOf(now, seat), fallback, question: false }));
}

function taskOf(now: Situation, family: string): Phrase {
  const { stage } = now.position;
  const { motions, ruler, levies } = now.power(now.world.powerOf(family));
  const { treasury, hired } = now.family(family);
  const rules = ruler === family;
  if (stage === 'decisions') return phrase('great-powers.task-decisions', { treasury, rules });
  if (stage === 'actions') return phrase('great-powers.task-actions', { treasury, hired, levies: rules ? levies : 0 });
  return phrase('great-powers.task-council', { treasury, agenda: agendaOf(motions) });
}

export function outcome(now: Situation): Outcome | undefined {
  const { stage, winners } = now.position;
  if (stage !== 'over') return undefined;
  const [first] = winners;
  if (first === undefined) return { winners, credit: [], verdict: phrase('great-powers.verdict-none') };
  const credit = distinct(winners.map((family) => now.world.powerOf(family)));
  const values = { families: winners.map(seatName), powers: credit.map(holderName), score: scoreOf(now, first) };
  return { winners, credit, verdict: phrase('great-powers.verdict', values) };
}
