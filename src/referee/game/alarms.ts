/** What a game is waiting for, and until when. */

import { later, millisecondsOf } from '../../files/durations.ts';
import { roundTime } from '../../ledger/beacon.ts';
import type { Game } from './game.ts';
import { heldSeatsOf } from './held-orders.ts';
import type { Settings } from './settings.ts';

/** Whether the turn can be resolved now. */
export function isReady(game: Game): boolean {
  const { life, state } = game;
  if (!life.isInPlay || game.due.length === 0) return false;
  if (life.isForced) return true;
  const hasAllOrders = game.silentSeats.length === 0 && heldSeatsOf(game).length === 0;
  return !life.isHeld && hasAllOrders && (state.turn.waiting.length === 0 || life.isOverdue);
}

/** When orders become late: the deadline and its grace. Nothing while the clock isn't running. */
export function cutOff({ life, state, settings }: Game): string | undefined {
  const { deadline } = state.turn;
  const isRunning = life.isInPlay && !life.isHeld && !life.isOverdue;
  return isRunning && deadline ? later(deadline, millisecondsOf(settings.grace)) : undefined;
}

/** What a missed deadline brings. A question in mid-combat has a default, and holds a game up only for a substitute. */
export function policyOnMiss(game: Game): Settings['missed'] {
  const { missed } = game.settings;
  if (game.vacantDueSeats.length > 0) return 'wait';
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
  const { isHeld, lock } = game.life;
  if (lock) return isHeld ? undefined : (lock.retryAt ?? roundTime(lock.round));
  if (isReady(game)) return game.now;
  return nextReminder(game) ?? cutOff(game);
}
