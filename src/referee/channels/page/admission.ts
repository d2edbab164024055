/** Who a page's request is from. The gate weighs its ticket as it would the token of the letter that carried it. */

import { type Phrase, phrase } from '../../../base/phrase.ts';
import type { Caller, DraftRequest, Refusal } from '../../../browser/protocol/requests.ts';
import { parseText } from '../../commands/reading/parse.ts';
import type { Game } from '../../game/game.ts';
import type { Home } from '../../game/home.ts';
import type { Member } from '../../game/member.ts';
import { readGame } from '../../game/transactions.ts';
import { readTicket, type Ticket, tokenOf } from '../../notify/tickets.ts';
import { changeGame } from '../../play/upkeep/change-game.ts';
import type { Arrival } from '../gate/arrival.ts';
import { weighProof, whatIsLacking } from '../gate/proof.ts';

export class TurnedAway extends Error {
  constructor(
    readonly why: Refusal['why'],
    readonly reason: Phrase,
  ) {
    super(reason.code);
  }
}

/** What a request claims, with its ticket's signature proved. */
export interface Claim {
  readonly gameId: string;
  readonly ticket: Ticket;
  /** The HMAC of the password that it gave, if any. */
  readonly passwords: readonly string[];
}

const deadTicket = (): TurnedAway => new TurnedAway('ticket', phrase('web.board-dead-link'));

export function claimOf({ keyring, store }: Home, caller: Caller): Claim {
  const ticket = readTicket(keyring, caller.ticket);
  const gameId = ticket && store.games.gameOfMember(ticket.memberId);
  if (!ticket || gameId === undefined) throw deadTicket();
  return { gameId, ticket, passwords: caller.password ? [keyring.hashPassword(caller.password)] : [] };
}

/** Looks at the game as the member whose ticket it is. Nothing changes, but that a wrong password is counted. */
export function readAs<T>(home: Home, claim: Claim, look: (game: Game, member: Member) => T): T {
  try {
    return readGame(home, claim.gameId, (game) => look(game, admitted(game, claim)));
  } catch (error) {
    const wasGuess = error instanceof TurnedAway && error.why === 'password' && claim.passwords.length > 0;
    if (wasGuess) changeGame(home, claim.gameId, (game) => weighProof(game, holderOf(game, claim), bare(claim)));
    throw error;
  }
}

export function admitted(game: Game, claim: Claim): Member {
  const member = holderOf(game, claim);
  const proof = weighProof(game, member, bare({ ...claim, passwords: [] }));
  // A ticket from a turn that the game has yet to reach shows that the database is behind.
  if (proof.token !== 'live' || claim.ticket.n > game.state.n) throw deadTicket();
  if (game.life.isSealed || game.state.restoring)
    throw new TurnedAway('closed', phrase('referee.is-sealed', { isUnmoderated: game.isUnmoderated }));
  if (claim.passwords.length > 0) requireRightPassword(game, member, claim);
  else if (whatIsLacking(member, proof)) throw new TurnedAway('password', phrase('web.board-needs-password'));
  if (game.life.isInReview) throw new TurnedAway('closed', phrase('referee.in-review'));
  if (game.status === 'forming') throw new TurnedAway('closed', phrase('web.forming'));
  return member;
}

/** A draft that was written for one turn is never judged in another, nor for a seat that is not the member's. */
export function requireCurrent(game: Game, member: Member, { turn, seat }: DraftRequest): void {
  const isOwnSeat = seat === undefined || member.seats.includes(seat);
  if (turn !== game.state.n || !isOwnSeat) throw new TurnedAway('moved', phrase('web.board-moved'));
}

function requireRightPassword(game: Game, member: Member, claim: Claim): void {
  if (weighProof(game, member, bare(claim)).wrongPassword)
    throw new TurnedAway('password', phrase('web.board-wrong-password'));
}

function holderOf(game: Game, { ticket }: Claim): Member {
  const named = game.members.find(({ id }) => id === ticket.memberId);
  const holder = named && game.readerAt(named.address);
  if (!holder) throw deadTicket();
  return holder;
}

/** An arrival that says nothing, and only proves. */
function bare({ ticket, passwords }: Claim): Arrival {
  return { from: '', text: parseText(''), passwords, tokens: [tokenOf(ticket)] };
}
