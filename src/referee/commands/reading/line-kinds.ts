/** What the game's own parser would make of a line, wherever in the mail it stands. */

import { type Line, MAX_LINE_LENGTH } from '../../../base/lines.ts';
import { seededDice, sha256 } from '../../../dice/protocol.ts';
import type { Reading, Rules, Seat } from '../../../kit/contract.ts';
import type { Game } from '../../game/game.ts';
import type { Member } from '../../game/state.ts';
import { meteredRules } from './metered-rules.ts';

const openings = new WeakMap<Rules, unknown>();

function kindOf(game: Game, sender: Member, { text }: Line): Reading<unknown>['is'] {
  if (text.length > MAX_LINE_LENGTH) return 'fault';
  const { rules } = game;
  const [seat] = sender.seats;
  if (seat !== undefined) return meteredRules(game).readLine(text, game.position, seat).is;
  // How a line reads may depend on what a seat holds, so one who has no seat is read in a game of nobody's.
  const opening = openings.get(rules) ?? rules.start(seededDice(sha256('nobody'))).position;
  openings.set(rules, opening);
  return meteredRules(game).readLine(text, opening, rules.seats[0] as Seat).is;
}

export function isOrder(game: Game, sender: Member, line: Line): boolean {
  return kindOf(game, sender, line) === 'order';
}

/** Whether a line is an order, or may be one. */
export function isOrderLike(game: Game, sender: Member, line: Line): boolean {
  return kindOf(game, sender, line) !== 'chat';
}
