/** `board`: the board page as one file, for a player with no server to reach. */

import { byKey } from '../../../base/collections.ts';
import { boardEnclosure } from '../../../report/board/file.ts';
import { PRICE } from '../../game/budget.ts';
import { requireReleased, requireStarted } from '../../game/guards.ts';
import { paragraph } from '../../notify/blocks.ts';
import { cutBoard, voiceFor } from '../../notify/board/board.ts';
import { menuBookOf, ROOM_IN_A_FILE } from '../../notify/board/menu-book.ts';
import type { Command } from '../reading/parse.ts';
import { mayAnswer, type Request } from '../request.ts';

export function board(request: Request, command: Command): void {
  const { game, sender, answer } = request;
  requireStarted(game);
  requireReleased(game);
  const filename = `${game.id}-${game.state.n}-board.html`;
  const isEnclosed = answer.enclosures.some((enclosure) => enclosure.filename === filename);
  if (isEnclosed || !mayAnswer(request, command, PRICE.board)) return;
  game.budget.charge(PRICE.board);

  const cut = cutBoard(game, sender, sender.language);
  const voice = voiceFor(game, sender, sender.language);
  const room = { ...ROOM_IN_A_FILE };
  const due = game.dueSeatsOf(sender);
  // The seats that are due come first, and so get their room first.
  const seats = cut.board.takesOrders ? [...due, ...sender.seats.filter((seat) => !due.includes(seat))] : [];
  const books = byKey(seats, (seat) => menuBookOf(game, seat, voice, room));
  answer.enclosures.push(boardEnclosure(filename, { cut, books, needsPassword: sender.passwordAlways }));
  answer.say(paragraph('web.board-enclosed'));
}
