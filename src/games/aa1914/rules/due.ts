/** Who plays, who is due, and what time it is. */

import { type Calendar, type Due, failure, phrase, type Rules, seatName } from '../../../kit/index.ts';
import { seatsFor } from '../../axis-allies/index.ts';
import type { Position } from '../position/position.ts';
import type { Situation } from '../position/situation.ts';
import type { World } from '../world/world.ts';
import { mustAttackSerbia } from './plan/whole-turn.ts';
import { AGENDA } from './turn/questions.ts';

/** G1. With the revolution, Russia's player needs another power to go on with (section R). */
export function seating(world: World, players: number): ReturnType<Rules['seating']> {
  const seats = seatsFor(world, players);
  const isTooMany = world.options.revolution !== 'none' && players === world.powers.length;
  return seats.ok && isTooMany ? failure(phrase('aa1914.seating-revolution')) : seats;
}

export function due(situation: Situation): Due[] {
  const { turn: seat, round, winner, treasury, question, combat } = situation.position;
  if (winner) return [];
  if (question && combat) return AGENDA.due({ world: situation.world, battle: combat.battle }, combat, question.seats);
  const opensTheWar = mustAttackSerbia(situation, seat);
  const task = phrase('aa1914.task', { power: seatName(seat), round, money: treasury[seat], opensTheWar });
  return [{ seat, task, fallback: phrase('aa1914.fallback'), question: false }];
}

export function calendar({ round, turn, winner }: Position): Calendar {
  const title = winner ? 'axis-allies.calendar-over' : 'aa1914.calendar';
  return { round, title: phrase(title, { round, power: seatName(turn) }) };
}
