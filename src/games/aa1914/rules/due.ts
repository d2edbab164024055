/** Who plays, who is due, what time it is, and who has won. */

import {
  type Calendar,
  type Due,
  failure,
  type Outcome,
  phrase,
  type Result,
  seatName,
  sideName,
} from '../../../kit/index.ts';
import { seatsFor } from '../../axis-allies/index.ts';
import type { Position } from '../position/position.ts';
import type { Situation } from '../position/situation.ts';
import type { Power } from '../world/pieces.ts';
import type { World } from '../world/world.ts';
import { mustAttackSerbia } from './plan/whole-turn.ts';

/** G1. With the revolution, Russia's player needs another power to go on with (section R). */
export function seating({ files, options, powers }: World, players: number): Result<readonly (readonly Power[])[]> {
  const seats = seatsFor(players, powers, files.powers.seats);
  const isTooMany = options.revolution !== 'none' && players === powers.length;
  return seats.ok && isTooMany ? failure(phrase('aa1914.seating-revolution')) : seats;
}

export function due(situation: Situation): Due[] {
  const { turn: seat, round, winner, treasury } = situation.position;
  if (winner) return [];
  const opensTheWar = mustAttackSerbia(situation, seat);
  const task = phrase('aa1914.task', { power: seatName(seat), round, money: treasury[seat], opensTheWar });
  return [{ seat, task, fallback: phrase('aa1914.fallback'), question: false }];
}

export function calendar({ round, turn, winner }: Position): Calendar {
  const code = winner ? 'axis-allies.calendar-over' : 'aa1914.calendar';
  return { round, title: phrase(code, { round, power: seatName(turn) }) };
}

export function outcome(world: World, { winner, round }: Position): Outcome | undefined {
  if (!winner) return undefined;
  const verdict = phrase('aa1914.verdict', { side: sideName(winner), round });
  return { winners: world.powersOf(winner), credit: [winner], verdict };
}
