/** What the game's own parser would make of a line, wherever in the mail it stands. */

import { type Line, MAX_LINE_LENGTH } from '../../../base/lines.ts';
import type { Reading, Seat } from '../../../kit/contract.ts';
import type { Game } from '../../game/game.ts';
import type { Member } from '../../game/state.ts';

function kindOf(game: Game, sender: Member, { text }: Line): Reading<unknown>['is'] {
  if (text.length > MAX_LINE_LENGTH) return 'fault';
  const seat = sender.seats[0] ?? (game.rules.seats[0] as Seat);
  return game.rules.readLine(text, game.position, seat).is;
}

export function isOrder(game: Game, sender: Member, line: Line): boolean {
  return kindOf(game, sender, line) === 'order';
}

/** Whether a line is an order, or may be one. */
export function isOrderLike(game: Game, sender: Member, line: Line): boolean {
  return kindOf(game, sender, line) !== 'chat';
}
