/** Setting and moving a game's deadline. Nothing else changes a turn's times. */

import { moment, phrase } from '../../../base/phrase.ts';
import { between, later, MINUTE, millisecondsOf } from '../../../files/durations.ts';
import type { Block } from '../../../report/letter.ts';
import type { Game } from '../../game/game.ts';
import { deadlineAfter, parseSchedule } from '../../game/schedule.ts';
import type { Times } from '../../game/state.ts';
import { notice, paragraph } from '../../notify/blocks.ts';
import { writeTo } from '../../notify/letters.ts';
import { deadlineNews } from '../../notify/times.ts';

/** A restart or a slow server costs nobody anything, and is not worth a mail. */
export const SHORTEST_OUTAGE = 10 * MINUTE;

function timesOf(game: Game): Times {
  return game.state.turn;
}

export function startClock(game: Game): void {
  const times = timesOf(game);
  times.calledAt = game.now;
  times.creditedUntil = game.now;
  if (game.status === 'paused') game.life.pause(game.now);
  setDeadline(game, game.dueHumanSeats.length > 0 ? deadlineFrom(game, game.now) : undefined);
}

function deadlineFrom(game: Game, instant: string): string | undefined {
  const { deadline, questionDeadline, notice } = game.settings;
  const isQuestion = game.due.every((due) => due.question);
  const schedule = parseSchedule((isQuestion && questionDeadline) || deadline);
  return schedule && deadlineAfter(schedule, instant, millisecondsOf(notice));
}

export function setDeadline(game: Game, deadline: string | undefined): void {
  const times = timesOf(game);
  times.deadline = deadline && pastAbsences(game, deadline);
  times.remindedUntil = game.now;
  game.life.renewDeadline();
  game.state.turn.extension = undefined;
}

export function stopClock(game: Game): void {
  timesOf(game).deadline = undefined;
}

export function noteReminder(game: Game): void {
  timesOf(game).remindedUntil = game.now;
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
  const { deadline = game.now } = game.state.turn;
  setDeadline(game, later(game.life.isOverdue && deadline < game.now ? game.now : deadline, milliseconds));
}

/** The players get back the time that they had left. */
export function resumeClock(game: Game): void {
  const times = timesOf(game);
  const { isOverdue, pausedAt = game.now } = game.life;
  game.life.resume();
  if (times.deadline && !isOverdue) setDeadline(game, later(times.deadline, between(pausedAt, game.now)));
  times.creditedUntil = game.now;
}

/** Gives back the time since `since`, in which the post was down, and tells those who are due. */
export function giveTimeBack(game: Game, since: string): void {
  const times = timesOf(game);
  if (!game.life.isInPlay || game.life.isOverdue || !times.deadline) return;
  const from = [since, times.creditedUntil ?? since].sort()[1] as string;
  const lost = between(from, game.now);
  if (lost < SHORTEST_OUTAGE) return;

  const deadline = later(times.deadline, lost);
  times.deadline = pastAbsences(game, deadline);
  times.remindedUntil = later(times.remindedUntil ?? from, lost);
  times.creditedUntil = game.now;
  game.recordAtTable('time-given-back', [], { since: from, deadline: times.deadline });
  tellOfDeadline(game, paragraph('time.given-back', { since: moment(from) }));
}

/** For a deadline that a wrong clock has left far in the future. */
export function restartClock(game: Game): void {
  if (!game.life.isInPlay || game.life.isOverdue || !game.state.turn.deadline) return;
  startClock(game);
  tellOfDeadline(game, paragraph('time.clock-was-wrong'));
}

function tellOfDeadline(game: Game, why: Block): void {
  const letter = notice(phrase('time.subject-new-deadline'), why, deadlineNews(game));
  for (const player of game.holdersOf(game.dueSeats)) writeTo(game, player, letter);
}
