/** Whose consent a vote needs. */

import type { Seat } from '../../../kit/contract.ts';
import type { Block } from '../../../report/letter.ts';
import type { Game } from '../../game/game.ts';
import type { Member } from '../../game/member.ts';
import type { Ending } from '../../game/state.ts';
import { paragraph, seatNames } from '../../notify/blocks.ts';

/** Those with one of these seats who have yet to agree. A seat that is up for substitution blocks nothing by silence. */
export function holdouts(game: Game, agreed: readonly string[], seats: readonly Seat[] = game.rules.seats): Member[] {
  const withSay = seats.filter((seat) => !game.state.offered.includes(seat));
  return game.holdersOf(withSay).filter((player) => !agreed.includes(player.id));
}

/** Nothing is carried by nobody: one of those concerned must have agreed, and still be at the table. */
export function isCarried(game: Game, agreed: readonly string[], seats: readonly Seat[] = game.rules.seats): boolean {
  const hasAgreed = game.holdersOf(seats).some((player) => agreed.includes(player.id));
  return hasAgreed && holdouts(game, agreed, seats).length === 0;
}

export function consentAwaited(players: readonly Member[]): Block {
  return paragraph('table.awaiting-consent', { seats: seatNames(players.flatMap((player) => player.seats)) });
}

export function losersIn({ rules }: Game, { winners }: Ending): Seat[] {
  return rules.seats.filter((seat) => !winners.includes(seat));
}
