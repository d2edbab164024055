/** Who is due, and what time it is. Each of a turn's two mails is one step (T2). */

import { type Calendar, type Due, phrase, seatName } from '../../../kit/index.ts';
import type { Position } from '../position/position.ts';
import type { Situation } from '../position/situation.ts';
import { bidDue } from './bid.ts';
import type { Choices } from './choices.ts';
import { turnTask } from './task.ts';
import { COMBAT, pausedCombat } from './turn/battles.ts';

export function due(now: Situation, choices: Choices): Due[] {
  const { turn: seat, winner, question } = now.position;
  if (winner) return [];
  if (now.isBidStep) return [bidDue(now.world)];
  if (question) {
    const combat = pausedCombat(now, choices);
    return COMBAT.due(combat, combat, question.seats);
  }
  return [{ seat, ...turnTask(now), question: false }];
}

export function calendar({ round, turn, phase, winner }: Position): Calendar {
  if (phase === 'bid') return { round, title: phrase('aa1940-bid.calendar') };
  const title = winner ? 'axis-allies.calendar-over' : (`aa1940.calendar-${phase}` as const);
  return { round, title: phrase(title, { round, power: seatName(turn) }) };
}
