/** Setting and moving a game's deadline. */

import { moment, phrase } from '../../base/phrase.ts';
import { between, later, MINUTE, millisecondsOf } from '../../files/durations.ts';
import type { Block } from '../../report/letter.ts';
import type { Game } from '../game.ts';
import { notice, paragraph, writeTo } from '../post/letters.ts';
import { deadlineAfter, parseSchedule } from './schedule.ts';

/** A restart or a slow server costs nobody anything, and is not worth a mail. */
export const SHORTEST_OUTAGE = 10 * MINUTE;

export function startClock(game: Game): void {
  const { turn } = game.state;
  turn.calledAt = game.now;
  turn.creditedUntil = game.now;
  if (game.status === 'paused') game.state.pausedAt = game.now;
  setDeadline(game, game.dueHumanSeats.length > 0 ? deadlineFrom(game, game.now) : undefined);
}

function deadlineFrom(game: Game, instant: string): string | undefined {
  const { deadline, questionDeadline, notice } = game.settings;
  const isQuestion = game.due.every((due) => due.question);
  const schedule = parseSchedule((isQuestion && questionDeadline) || deadline);
  return schedule && deadlineAfter(schedule, instant, millisecondsOf(notice));
}

export function setDeadline(game: Game, deadline: string | undefined): void {
  const { turn } = game.state;
  turn.deadline = deadline && pastAbsences(game, deadline);
  turn.remindedUntil = game.now;
  turn.overdue = false;
  turn.extension = undefined;
}

/** A deadline that falls while a silent player is away starts to run when they are back. */
export function pastAbsences(game: Game, deadline: string): string {
  const absences = game.holdersOf(game.silentSeats).flatMap((player) => player.away ?? []);
  let result = deadline;
  for (const { from, until } of absences.sort((a, b) => a.from.localeCompare(b.from))) {
    if (from <= result && result <= until) result = deadlineFrom(game, until) ?? until;
  }
  return result;
}

/** An extension of a deadline that has already fired counts from now. */
export function extendDeadline(game: Game, milliseconds: number): void {
  const { deadline = game.now, overdue } = game.state.turn;
  setDeadline(game, later(overdue && deadline < game.now ? game.now : deadline, milliseconds));
}

export function deadlineNews(game: Game): Block {
  const { deadline } = game.state.turn;
  if (game.status === 'paused') return paragraph('time.clock-stopped');
  return deadline
    ? paragraph('time.deadline-is', { n: game.state.n, deadline: moment(deadline) })
    : paragraph('time.no-deadline');
}

export function pause(game: Game): void {
  game.status = 'paused';
  game.state.pausedAt = game.now;
}

/** The players get back the time that they had left. */
export function resume(game: Game): void {
  const { state } = game;
  const { deadline, overdue } = state.turn;
  game.status = 'active';
  if (deadline && !overdue) setDeadline(game, later(deadline, between(state.pausedAt ?? game.now, game.now)));
  state.turn.creditedUntil = game.now;
  state.pausedAt = undefined;
}

/** Gives back the time since `since`, in which the post was down, and tells those who are due. */
export function giveTimeBack(game: Game, since: string): void {
  const { turn, inReview } = game.state;
  if (game.status !== 'active' || !turn.deadline || turn.overdue || turn.lock || inReview) return;
  const from = [since, turn.creditedUntil ?? since].sort()[1] as string;
  const lost = between(from, game.now);
  if (lost < SHORTEST_OUTAGE) return;

  const deadline = later(turn.deadline, lost);
  turn.deadline = pastAbsences(game, deadline);
  turn.remindedUntil = later(turn.remindedUntil ?? from, lost);
  turn.creditedUntil = game.now;
  game.record({
    type: 'table',
    fields: { act: 'time-given-back', seats: [], details: { since: from, deadline: turn.deadline } },
  });
  const letter = notice(
    phrase('time.subject-new-deadline'),
    paragraph('time.given-back', { since: moment(from) }),
    deadlineNews(game),
  );
  for (const player of game.holdersOf(game.dueSeats)) writeTo(game, player, letter);
}
