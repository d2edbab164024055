/** Telling a player of their held orders, and the table that there are some. */

import { named } from '../../base/phrase.ts';
import type { Seat } from '../../kit/contract.ts';
import type { Block } from '../../report/letter.ts';
import { policyOnMiss } from '../game/alarms.ts';
import type { Game } from '../game/game.ts';
import { hasHeldTurn, heldSeatsOf, heldSheet } from '../game/held-orders.ts';
import type { Member } from '../game/member.ts';
import { heading, paragraph, seatNames } from './blocks.ts';
import { bareLines } from './receipts.ts';

export function heldSeatsOfMember(game: Game, { seats }: Member): Seat[] {
  return game.status === 'finished' ? [] : seats.filter((seat) => game.state.turn.heldOrders[seat]);
}

/** For the member's own eyes: what is held, and what will come of it. */
export function heldOrderBlocks(game: Game, member: Member): Block[] {
  return heldSeatsOfMember(game, member).flatMap((seat) => {
    const { lines } = heldSheet(game, seat);
    if (lines.length === 0) return [fateOfHeld(game, seat)];
    const title = heading('doubt.orders-held', { seat: named('seat', seat) });
    return [title, bareLines(lines), paragraph('doubt.how-to-send-in'), fateOfHeld(game, seat)];
  });
}

/** What happens if no `confirm` comes. */
export function fateOfHeld(game: Game, seat: Seat): Block {
  const { n, turn } = game.state;
  const who = named('seat', seat);
  if (turn.submissions[seat]) {
    const isEmpty = heldSheet(game, seat).lines.length === 0;
    return paragraph(isEmpty ? 'doubt.fate-waits-on-line' : 'doubt.fate-earlier-stand', { seat: who });
  }
  if (!hasHeldTurn(game, seat)) return paragraph('doubt.fate-lapse', { seat: who, n });
  const willBePlayed = turn.deadline !== undefined && !game.life.isOverdue && policyOnMiss(game) !== 'wait';
  if (willBePlayed) return paragraph('doubt.fate-played', { seat: who });
  return paragraph('doubt.fate-game-waits', { seat: who, isUnmoderated: game.isUnmoderated });
}

/** All that the others are told. */
export function confirmAwaited(game: Game): Block[] {
  const seats = heldSeatsOf(game);
  return seats.length > 0 ? [paragraph('doubt.confirm-awaited', { seats: seatNames(seats) })] : [];
}
