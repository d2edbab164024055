/** Setting and moving a game's deadline. Nothing else changes a turn's times. */

import { moment, phrase } from '../../../base/phrase.ts';
import { between, later, MINUTE, millisecondsOf } from '../../../files/durations.ts';
import type { Seat } from '../../../kit/contract.ts';
import type { Block } from '../../../report/letter.ts';
import type { Game } from '../../game/game.ts';
import type { Member } from '../../game/member.ts';
import type { Schedule } from '../../game/schedule.ts';
import { atUsualHour, deadlineAfter, onSchedule, parseSchedule } from '../../game/schedule.ts';
import type { Times } from '../../game/state.ts';
import { stopWatch } from '../../game/time-on-move.ts';
import { notice, paragraph } from '../../notify/blocks.ts';
import { writeTo } from '../../notify/letters.ts';
import { deadlineNews } from '../../notify/times.ts';

/** A restart or a slow server costs nobody anything, and is not worth a mail. */
export const SHORTEST_OUTAGE = 10 * MINUTE;

function timesOf(game: Game): Times {
  return game.state.turn;
}

/** Gives the due seats the whole time. A later deadline that was announced stands. */
export function startClock(game: Game): void {
  const times = timesOf(game);
  const announced = deadlineOnResuming(game) ?? game.state.keptDeadline;
  const isForPeople = game.dueHumanSeats.length > 0;
  const fresh = isForPeople ? deadlineFrom(game, game.now) : undefined;
  game.state.keptDeadline = isForPeople ? undefined : announced;
  times.calledAt = game.now;
  times.creditedUntil = game.now;
  if (game.status === 'paused') game.life.pause(game.now);
  setDeadline(game, fresh && announced && announced > fresh ? announced : fresh);
}

function scheduleOf(game: Game): Schedule | undefined {
  const { deadline, questionDeadline } = game.settings;
  const isQuestion = game.due.every((due) => due.question);
  return parseSchedule((isQuestion && questionDeadline) || deadline);
}

function deadlineFrom(game: Game, instant: string): string | undefined {
  const schedule = scheduleOf(game);
  return schedule && deadlineAfter(schedule, instant, millisecondsOf(game.settings.notice));
}

export function setDeadline(game: Game, deadline: string | undefined): void {
  const times = timesOf(game);
  times.deadline = deadline && pastAbsences(game, deadline);
  times.remindedUntil = game.now;
  game.life.renewDeadline();
  game.state.turn.extension = undefined;
}

/** For a turn that is over. */
export function stopClock(game: Game): void {
  Object.assign(timesOf(game), { deadline: undefined, awaySince: {} });
}

export function noteReminder(game: Game): void {
  timesOf(game).remindedUntil = game.now;
}

/** A deadline that falls while a silent player is away starts to run when they are back. */
function pastAbsences(game: Game, deadline: string): string {
  const { awaySince } = timesOf(game);
  const absences = game.holdersOf(game.silentSeats).flatMap(({ seats, away }) => (away ? { seats, ...away } : []));
  let result = deadline;
  for (const { seats, from, until, since = from } of absences.sort((a, b) => a.from.localeCompare(b.from))) {
    const [back = until] = [until, ...endsOfLeave(game, seats)].sort();
    if (result < from || result > back) continue;
    result = deadlineFrom(game, back) ?? back;
    for (const seat of seats) awaySince[seat] ??= since;
  }
  return result;
}

/** However many absences a seat's players declare, they hold one turn up no longer than one absence may. */
function endsOfLeave(game: Game, seats: readonly Seat[]): string[] {
  const starts = seats.flatMap((seat) => timesOf(game).awaySince[seat] ?? []);
  return starts.map((start) => later(start, millisecondsOf(game.settings.longestAbsence)));
}

/** A newcomer doesn't answer for the absences of whoever sat there before. */
export function forgetAbsences(game: Game, seats: readonly Seat[]): void {
  for (const seat of seats) delete timesOf(game).awaySince[seat];
}

/** For an absence that was just declared. Says whether the deadline has moved. */
export function allowForAbsences(game: Game): boolean {
  const { deadline } = timesOf(game);
  const moved = deadline && pastAbsences(game, deadline);
  if (moved !== deadline) setDeadline(game, moved);
  return moved !== deadline;
}

/** An extension of a deadline that has already fired counts from now. */
export function extendDeadline(game: Game, milliseconds: number): void {
  const { deadline = game.now } = game.state.turn;
  setDeadline(game, later(game.life.isOverdue && deadline < game.now ? game.now : deadline, milliseconds));
}

export function resumeClock(game: Game): void {
  const deadline = deadlineOnResuming(game);
  game.life.resume();
  if (deadline) setDeadline(game, deadline);
  timesOf(game).creditedUntil = game.now;
}

/** The players get back the time that they had left, and a game on a schedule keeps to it. */
function deadlineOnResuming(game: Game): string | undefined {
  const { deadline } = timesOf(game);
  const { isOverdue, pausedAt = game.now } = game.life;
  if (!deadline || isOverdue) return undefined;
  return pausedAt < game.now ? onSchedule(scheduleOf(game), later(deadline, between(pausedAt, game.now))) : deadline;
}

/** Gives back the time since `since`, in which the post was down, and tells those who are due. */
export function giveTimeBack(game: Game, since: string): void {
  const times = timesOf(game);
  const from = [since, times.creditedUntil ?? since].sort()[1] as string;
  const lost = between(from, game.now);
  if (!game.life.isInPlay || lost < SHORTEST_OUTAGE) return;
  for (const player of game.players) stopWatch(player, from);
  if (game.life.isOverdue || !times.deadline) return;

  const deadline = atUsualHour(scheduleOf(game), later(times.deadline, lost));
  times.remindedUntil = later(times.remindedUntil ?? from, between(times.deadline, deadline));
  times.deadline = pastAbsences(game, deadline);
  times.creditedUntil = game.now;
  game.recordAtTable('time-given-back', [], { since: from, deadline: times.deadline });
  tellOfDeadline(game, paragraph('time.given-back', { since: moment(from) }));
}

/** For a deadline that a wrong clock has left far in the future. */
export function restartClock(game: Game): void {
  if (!game.life.isInPlay || game.life.isOverdue || !game.state.turn.deadline) return;
  stopClock(game);
  startClock(game);
  tellOfDeadline(game, paragraph('time.clock-was-wrong'));
}

/** Tells those who are due, less one who gets a letter of their own. */
export function tellOfDeadline(game: Game, why: Block, except?: Member): void {
  const letter = notice(phrase('time.subject-new-deadline'), why, deadlineNews(game));
  for (const player of game.holdersOf(game.dueSeats)) if (player !== except) writeTo(game, player, letter);
}
