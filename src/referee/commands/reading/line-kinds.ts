/** What the game's own parser would make of a line, wherever in the mail it stands. */

import { oncePer } from '../../../base/collections.ts';
import { type Line, MAX_LINE_LENGTH } from '../../../base/lines.ts';
import { seededDice, sha256 } from '../../../dice/protocol.ts';
import type { Reading, Rules, Seat } from '../../../kit/contract.ts';
import type { Game } from '../../game/game.ts';
import type { Member } from '../../game/member.ts';
import { meteredRules } from './metered-rules.ts';

/** How a line reads may depend on what a seat holds, so one who has no seat is read in a game of nobody's. */
const nobodysStart = oncePer((rules: Rules) => rules.start(seededDice(sha256('nobody'))));

function kindOf(game: Game, sender: Member, { text }: Line): Reading<unknown>['is'] {
  if (text.length > MAX_LINE_LENGTH) return 'fault';
  const [seat] = sender.seats;
  const { position } = seat === undefined ? nobodysStart(game.rules) : game;
  return meteredRules(game).readLine(text, position, seat ?? (game.rules.seats[0] as Seat)).is;
}

export function isOrder(game: Game, sender: Member, line: Line): boolean {
  return kindOf(game, sender, line) === 'order';
}

/** Whether a line is an order, or may be one. */
export function isOrderLike(game: Game, sender: Member, line: Line): boolean {
  return kindOf(game, sender, line) !== 'chat';
}
