import type { Named, Phrase } from '../../base/phrase.ts';
import type { Game } from '../game/game.ts';
import { readTurn } from '../game/turns.ts';
import { seatNames } from './blocks.ts';

/** What people know a turn by: its number, its place in the game's calendar, and the seats that were due. Not for the start. */
export function titleOfTurn(game: Game, n: number): { n: number; title: Phrase; seats: Named[] } {
  const { before, orders } = readTurn(game, n);
  return { n, title: game.rules.calendar(before).title, seats: seatNames(Object.keys(orders)) };
}
