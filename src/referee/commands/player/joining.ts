/** Coming to the table and leaving it. */

import { phrase } from '../../../base/phrase.ts';
import type { Seat } from '../../../kit/contract.ts';
import type { Block } from '../../../report/letter.ts';
import type { Game } from '../../game/game.ts';
import { RequestRefused, refuse, requireLive } from '../../game/guards.ts';
import { addressOf, findSeat } from '../../game/names.ts';
import { notice, paragraph, seatNames, verdict } from '../../notify/blocks.ts';
import { announce, tellModerator, writeTo } from '../../notify/letters.ts';
import { callForSubstitute } from '../../notify/welcome.ts';
import { addApplicant } from '../../play/applications.ts';
import { fairSeats } from '../../play/past-seats.ts';
import { asPlayer, dismiss, takeSeats, vacate } from '../../play/seating.ts';
import type { Command } from '../reading/parse.ts';
import { type Request, requirePassword } from '../request.ts';

/** None for an observer. */
export function seatsAskedFor(game: Game, address: string, { word, argument }: Command): Seat[] {
  requireLive(game);
  if (word === 'observe')
    return game.settings.public ? [] : refuse('table.not-public', { isUnmoderated: game.isUnmoderated });
  const { offered } = game.state;
  if (offered.length === 0) refuse('table.no-free-seat');
  const asked =
    argument === ''
      ? (fairSeats(game, address, offered)[0] ?? offered[0])
      : offered.find((seat) => isNameOf(game, argument, seat));
  return asked ? [asked] : refuse('table.free-seats', { seats: offered });
}

/** A stranger's words are never quoted back, so an unknown name gets the same answer as a taken seat. */
function isNameOf(game: Game, text: string, seat: Seat): boolean {
  try {
    return findSeat(game.rules, text.replace(/^(as|за) /i, '')) === seat;
  } catch (error) {
    if (error instanceof RequestRefused) return false;
    throw error;
  }
}

/** An observer or the moderator takes a free seat. A player who wants a second one asks the moderator. */
export function join(request: Request, command: Command): void {
  const { game, sender, answer } = request;
  // A former member here has resigned in this very mail, which may be only a trial.
  if (sender.role === 'player' || sender.role === 'former')
    refuse('table.already-seated', { isUnmoderated: game.isUnmoderated });
  requirePassword(request);
  if (answer.faults.length > 0) refuse('table.join-first');
  const seats = seatsAskedFor(game, sender.address, command);
  const referral = sender.role === 'moderator' ? undefined : referIfUnfair(game, sender.address, seats);
  if (referral) {
    answer.say(referral);
    return;
  }
  takeSeats(game, asPlayer(game, sender), seats);
  answer.say(paragraph('table.new-player', { seats: seatNames(seats) }));
}

/** Only the moderator can seat someone who has seen a rival's secrets. Gives what they are to be told, if so. */
export function referIfUnfair(game: Game, address: string, seats: readonly Seat[]): Block | undefined {
  if (fairSeats(game, address, seats).length === seats.length) return undefined;
  const asked = paragraph('table.knows-too-much', { address, seats: seatNames(seats), seat: seats.join(', ') });
  tellModerator(game, notice(phrase('table.subject-needs-leave'), asked));
  return verdict('bad', game.moderator ? 'table.needs-leave' : 'table.needs-hosts-leave', { seats: seatNames(seats) });
}

export function resign(request: Request): void {
  const { game, sender, answer } = request;
  requirePassword(request);
  if (sender.role === 'moderator') refuse('table.moderator-stays');
  const { seats } = sender;
  answer.say(paragraph('table.resigned'));
  if (seats.length === 0 || game.status === 'finished') {
    dismiss(sender);
    return;
  }
  vacate(game, seats);
  const news = paragraph('table.resigns', { seats: seatNames(seats) });
  const next = [paragraph('table.vacancy-waits'), ...callForSubstitute(game, seats)];
  announce(game, notice(phrase('table.subject-seat-free'), news, ...next), sender);
}

export function changeAddress(request: Request, { argument }: Command): void {
  const { game, sender, answer } = request;
  requirePassword(request);
  const address = addressOf(game, argument);
  answer.say(paragraph('table.address-asked', { address }));
  // The answer is the same for an address that has a part already, or it would tell who plays.
  game.budget.noteOutsider(address);
  if (game.readerAt(address)) return;
  const { password, language, timezone } = sender;
  const applicant = addApplicant(game, address, { password, language, timezone, replaces: sender.id });
  const asked = verdict('plain', 'table.asked-to-move', { game: game.id });
  writeTo(game, applicant, notice(phrase('table.subject-confirm-address'), asked, paragraph('table.confirm-address')));
}
