/** Whose the practice post office's mailboxes are. Its host may play as any of them. */

import type { Seat } from '../../../kit/contract.ts';
import type { Config } from '../../game/config.ts';
import type { Home } from '../../game/home.ts';
import { readGame, tryReadGame } from '../../game/transactions.ts';
import { EVERY_TURN, writeTicket } from '../../notify/tickets.ts';
import type { SentMail } from './sent-mail.ts';

export function usesFolders({ imap, smtp }: Config): boolean {
  return !imap && !smtp;
}

interface Recipient {
  readonly seats: readonly Seat[];
  readonly isModerator: boolean;
  readonly isDue: boolean;
}

/** Nothing where the game is gone, or can't be opened. */
export function recipientOf(home: Home, { game: id, to }: SentMail): Recipient | undefined {
  if (id === undefined) return undefined;
  const found = tryReadGame(home, id, (game) => {
    const member = game.readerAt(to);
    if (!member) return undefined;
    const isDue = !game.life.isInReview && game.dueSeatsOf(member).length > 0;
    return { seats: member.seats, isModerator: game.isModerator(to), isDue };
  });
  return found.ok ? found.value : undefined;
}

/** For the reader at an address, or else for the game's first. */
export function practiceTicket(
  home: Home,
  id: string,
  address?: string,
): { address: string; ticket: string } | undefined {
  if (!home.store.games.exists(id)) return undefined;
  return readGame(home, id, (game) => {
    const member = address === undefined ? game.readers[0] : game.readerAt(address);
    if (!member) return undefined;
    const ticket = { memberId: member.id, n: game.state.n, epoch: member.epoch, through: EVERY_TURN };
    return { address: member.address, ticket: writeTicket(home.keyring, ticket) };
  });
}
