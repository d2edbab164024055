/** What a status says above its report: what the turn waits for, and the reader's own orders for it. */

import type { Block } from '../../report/letter.ts';
import type { Game } from '../game/game.ts';
import type { Member } from '../game/member.ts';
import { hashes, heading, paragraph, seatNames } from './blocks.ts';
import { confirmAwaited, heldOrderBlocks } from './held-orders.ts';
import { bareLines } from './receipts.ts';
import { openSuggestion } from './suggestions.ts';
import { timesOnMove, vacancyNews } from './times.ts';

export function statusBlocks(game: Game, reader: Member): Block[] {
  return [
    ...whatIsAwaited(game),
    ...ordersIn(game, reader),
    ...heldOrderBlocks(game, reader),
    ...openSuggestion(game, reader),
    ...timesOnMove(game),
  ];
}

function whatIsAwaited(game: Game): Block[] {
  const { waiting } = game.state.turn;
  const blocks: Block[] = [];
  if (game.status === 'paused') blocks.push(paragraph('time.clock-stopped'));
  if (game.life.isHeld) blocks.push(paragraph('referee.next-held'));
  if (game.life.lock) blocks.push(paragraph('referee.is-locked', { n: game.state.n }));
  if (game.silentSeats.length > 0) blocks.push(paragraph('referee.awaited', { seats: seatNames(game.silentSeats) }));
  if (game.vacantDueSeats.length > 0) blocks.push(vacancyNews(game));
  blocks.push(...confirmAwaited(game));
  if (waiting.length > 0) blocks.push(paragraph('referee.next-waiting', { seats: seatNames(waiting) }));
  return blocks;
}

function ordersIn(game: Game, { seats }: Member): Block[] {
  return seats.flatMap((seat) => {
    const submission = game.state.turn.submissions[seat];
    if (!submission) return [];
    const title = heading('referee.orders-in', { seats: seatNames([seat]) });
    return [title, bareLines(submission.lines), hashes(['referee.digest', submission.digest])];
  });
}
