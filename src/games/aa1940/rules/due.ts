/** Who is due, and what time it is. Each of a turn's two mails is one step (T2). */

import { type Calendar, type Due, phrase, seatName } from '../../../kit/index.ts';
import type { Position } from '../position/position.ts';
import type { Situation } from '../position/situation.ts';
import { troops } from '../world/names.ts';
import { bidDue } from './bid.ts';

export function due(now: Situation): Due[] {
  const { turn: seat, round, phase, winner, bought } = now.position;
  if (winner) return [];
  if (phase === 'bid') return [bidDue(now.world)];
  const values = { power: seatName(seat), round };
  const task = now.isCombatStep
    ? phrase('aa1940.task-combat', { ...values, money: now.moneyOf(seat), isHomeless: now.hasLostCapital(seat) })
    : phrase('aa1940.task-noncombat', { ...values, bought: bought ? troops(bought) : null });
  return [{ seat, task, fallback: phrase(`aa1940.fallback-${phase}`), question: false }];
}

export function calendar({ round, turn, phase, winner }: Position): Calendar {
  if (phase === 'bid') return { round, title: phrase('aa1940-bid.calendar') };
  const title = winner ? 'axis-allies.calendar-over' : (`aa1940.calendar-${phase}` as const);
  return { round, title: phrase(title, { round, power: seatName(turn) }) };
}
