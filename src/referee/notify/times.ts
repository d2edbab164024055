import { moment, type Phrase, phrase } from '../../base/phrase.ts';
import { DAY, HOUR, MINUTE, parseDuration } from '../../files/durations.ts';
import type { Block } from '../../report/letter.ts';
import type { Game } from '../game/game.ts';
import { paragraph } from './blocks.ts';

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
  return deadline
    ? paragraph('time.deadline-is', { n: game.state.n, deadline: moment(deadline) })
    : paragraph('time.no-deadline');
}
