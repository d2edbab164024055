/** What a game is waiting for, and until when. */

import { later, millisecondsOf } from '../../files/durations.ts';
import { roundTime } from '../../ledger/beacon.ts';
import type { Game } from '../game.ts';
import type { Settings } from '../settings.ts';

/** Whether the turn can be resolved now. */
export function isReady(game: Game): boolean {
  const { held, inReview, turn } = game.state;
  if (game.status !== 'active' || inReview || turn.lock || game.due.length === 0) return false;
  if (turn.forced) return true;
  return !held && game.silentSeats.length === 0 && (turn.waiting.length === 0 || turn.overdue);
}

/** When orders become late: the deadline and its grace. Nothing while the clock isn't running. */
export function cutOff(game: Game): string | undefined {
  const { held, inReview, turn } = game.state;
  const isRunning = game.status === 'active' && !held && !inReview && !turn.lock && !turn.overdue;
  return isRunning && turn.deadline ? later(turn.deadline, millisecondsOf(game.settings.grace)) : undefined;
}

/** What a missed deadline brings. A question in mid-combat has a default, and never holds a game up. */
export function policyOnMiss(game: Game): Settings['missed'] {
  const { missed } = game.settings;
  return missed === 'wait' && game.due.every((due) => due.question) ? 'fallback' : missed;
}

export function nextReminder(game: Game): string | undefined {
  const { deadline, remindedUntil = '' } = game.state.turn;
  if (!deadline || !cutOff(game)) return undefined;
  const leads = game.settings.reminders.map(millisecondsOf).filter((lead) => lead > 0);
  const times = leads.map((lead) => later(deadline, -lead));
  return times.filter((time) => time > remindedUntil).sort()[0];
}

export function nextWake(game: Game): string | undefined {
  const { held, turn } = game.state;
  if (turn.lock) return held ? undefined : (turn.lock.retryAt ?? roundTime(turn.lock.round));
  if (isReady(game)) return game.now;
  return nextReminder(game) ?? cutOff(game);
}
