import type { Block } from '../../report/letter.ts';
import type { Game } from '../game/game.ts';
import { paragraph, seatNames, verbatim } from './blocks.ts';

/** The news of a moderator's act, its reason, and a mark on a moderator who also plays, or is only the host. */
export function explained(game: Game, news: readonly Block[], reason?: string): Block[] {
  const { moderatorSeats } = game;
  const mark = moderatorSeats.length > 0 ? [paragraph('mod.also-plays', { seats: seatNames(moderatorSeats) })] : [];
  const standIn = game.isUnmoderated ? [paragraph('mod.by-host')] : [];
  return [...news, ...(reason === undefined ? [] : reasonGiven(reason)), ...mark, ...standIn];
}

export function reasonGiven(reason: string): Block[] {
  return [paragraph('mod.reason'), verbatim(reason)];
}
