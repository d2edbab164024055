import { moment, type Phrase, phrase } from '../../base/phrase.ts';
import { DAY, HOUR, MINUTE, parseDuration } from '../../files/durations.ts';
import type { Block } from '../../report/letter.ts';
import type { Game } from '../game/game.ts';
import type { Settings } from '../game/settings.ts';
import { timeOnMove } from '../game/time-on-move.ts';
import { paragraph, seatNames, signatureOf } from './blocks.ts';

/** A length of time, in the largest unit that it is a whole number of. */
export function spanOf(milliseconds: number): Phrase {
  if (milliseconds % DAY === 0) return phrase('time.days', { count: milliseconds / DAY });
  if (milliseconds % HOUR === 0) return phrase('time.hours', { count: milliseconds / HOUR });
  return phrase('time.minutes', { count: Math.round(milliseconds / MINUTE) });
}

/** A game's `deadline` setting in words. A weekly schedule is shown as the moderator wrote it. */
export function paceOf(deadline: string): Phrase {
  const milliseconds = parseDuration(deadline);
  if (milliseconds === 0) return phrase('time.no-pace');
  return phrase('time.pace', { deadline: milliseconds === undefined ? deadline : spanOf(milliseconds) });
}

export function deadlineNews(game: Game): Block {
  const { deadline } = game.state.turn;
  if (game.status === 'paused') return paragraph('time.clock-stopped');
  if (game.life.isInReview) return paragraph('referee.in-review');
  return deadline
    ? paragraph('time.deadline-is', { n: game.state.n, deadline: moment(deadline) })
    : paragraph('time.no-deadline');
}

/** What a missed deadline brings, in words. */
export function policyNews(game: Game, policy: Settings['missed']): Phrase {
  return phrase(policy === 'wait' && game.isUnmoderated ? 'time.policy-wait-alone' : `time.policy-${policy}`);
}

/** Each player's total. */
export function timesOnMove(game: Game): Block[] {
  const { createdAt, timedSince = game.now } = game.state;
  const title = phrase('time.on-the-move', { since: timedSince > createdAt ? moment(timedSince) : undefined });
  const rows = game.players.map((player) => [signatureOf(player), lengthOf(timeOnMove(player, game.now))]);
  return rows.length > 0 ? [{ type: 'table', table: { title, columns: [], rows } }] : [];
}

function lengthOf(milliseconds: number): Phrase {
  const days = Math.floor(milliseconds / DAY);
  const hours = Math.floor((milliseconds % DAY) / HOUR);
  const minutes = Math.floor((milliseconds % HOUR) / MINUTE);
  const parts = [
    ...(days > 0 ? [phrase('time.days', { count: days })] : []),
    ...(hours > 0 ? [phrase('time.hours', { count: hours })] : []),
    ...(minutes > 0 || days + hours === 0 ? [phrase('time.minutes', { count: minutes })] : []),
  ];
  const [first, second, third] = parts;
  return phrase('time.length', { first: first as Phrase, second, third });
}

export function vacancyNews(game: Game): Block {
  return paragraph('time.awaits-substitute', { n: game.state.n, seats: seatNames(game.vacantDueSeats) });
}
