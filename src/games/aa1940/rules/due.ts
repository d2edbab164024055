/** Who is due, and what time it is. Each of a turn's two mails is one step (T2). */

import { type Calendar, type Due, phrase, seatName } from '../../../kit/index.ts';
import { calendarOf } from '../../axis-allies/index.ts';
import type { Position } from '../position/position.ts';
import type { Situation } from '../position/situation.ts';
import { troops } from '../world/names.ts';

export function due(now: Situation): Due[] {
  const { turn: seat, round, phase, winner, bought } = now.position;
  if (winner) return [];
  const values = { power: seatName(seat), round };
  const task = now.isCombatStep
    ? phrase('aa1940.task-combat', { ...values, money: now.moneyOf(seat), isHomeless: now.hasLostCapital(seat) })
    : phrase('aa1940.task-noncombat', { ...values, bought: bought ? troops(bought) : null });
  return [{ seat, task, fallback: phrase(`aa1940.fallback-${phase}`), question: false }];
}

export function calendar(position: Position): Calendar {
  return calendarOf(position, `aa1940.calendar-${position.phase}`);
}
