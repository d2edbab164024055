/** An answer is worded before the turn resolves, so what then came of the turn is added to it. */

import { phrase } from '../../../base/phrase.ts';
import type { Block } from '../../../report/letter.ts';
import type { Game } from '../../game/game.ts';
import type { Member } from '../../game/member.ts';
import { notice, paragraph, seatNames } from '../../notify/blocks.ts';
import { writeTo } from '../../notify/letters.ts';
import { advance } from './advance.ts';
import { isMidAction } from './publish.ts';

/** Moves the game on after a message from this address has had its answer. */
export function advanceAfterAnswer(game: Game, address: string): void {
  const { n } = game.state;
  const wasHeld = game.life.isHeld;
  advance(game);

  const sender = game.readerAt(address);
  if (!sender) return;
  if (game.state.n > n) addToAnswer(game, sender, whereTheReportIs(game, sender, n));
  else if (game.life.isHeld && !wasHeld) addToAnswer(game, sender, paragraph('referee.next-held'));
}

function addToAnswer(game: Game, sender: Member, block: Block): void {
  writeTo(game, sender, { ...notice(phrase('referee.subject-done'), block), isPostscript: true });
}

function whereTheReportIs(game: Game, sender: Member, n: number): Block {
  if (game.life.isInReview) return paragraph('referee.resolved-for-review', { n });
  if (game.dueSeatsOf(sender).length > 0) return paragraph('referee.resolved-due-again', { n, next: game.state.n });
  if (sender.reportedThrough >= n) return paragraph('referee.next-resolving');
  if (isMidAction(game)) return paragraph('referee.resolved-to-question', { seats: seatNames(game.dueSeats) });
  return paragraph('referee.next-digest');
}
