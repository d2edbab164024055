/** Who plays, who is due, what time it is, and who has won. */

import type { Calendar, Due, Outcome, Phrase, Result } from '../../../kit/index.ts';
import { failure, holderName, phrase, success, turnOf } from '../../../kit/index.ts';
import type { Position } from '../position/position.ts';
import type { Situation } from '../position/situation.ts';
import type { World } from '../world/world.ts';

/** One nation a player, since each has its own secrets. */
export function seating({ seats }: World, players: number): Result<string[][]> {
  if (players < 1 || players > seats.length) return failure(phrase('melchior.seating', { most: seats.length }));
  return success(seats.slice(0, players).map((seat) => [seat]));
}

export function due(situation: Situation): Due[] {
  const { turn, winners } = situation.position;
  if (winners) return [];
  const task = phrase('melchior.task', { turn, year: situation.world.yearOf(turn) });
  return turnOf(situation.players(), task, phrase('melchior.fallback'));
}

export function calendar(world: World, { turn }: Position): Calendar {
  return { round: turn, title: phrase('melchior.title', { turn, year: world.yearOf(turn) }) };
}

export function outcome({ winners }: Position): Outcome | undefined {
  return winners && { winners, credit: winners, verdict: verdictOf(winners) };
}

export function verdictOf(winners: readonly string[]): Phrase {
  const [winner, ...others] = winners.map(holderName);
  if (!winner) return phrase('melchior.news-no-winner');
  if (others.length === 0) return phrase('melchior.news-victory', { nation: winner });
  return phrase('melchior.news-shared-victory', { nations: [winner, ...others] });
}
