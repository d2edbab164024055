/** Coming to the table and leaving it. An address counts only once it has answered a mail of ours. */

import { phrase } from '../../base/phrase.ts';
import { DAY, later } from '../../files/durations.ts';
import { addressSchema, timezoneOf } from '../../files/fields.ts';
import type { Seat } from '../../kit/contract.ts';
import { advance } from '../advance.ts';
import type { Command, ParsedMail } from '../commands/parse.ts';
import { languageOf } from '../commands/personal.ts';
import { type Request, requireLive, requirePassword } from '../commands/request.ts';
import type { Game } from '../game.ts';
import { generatePassword } from '../keyring.ts';
import { findSeat } from '../names.ts';
import { announce, notice, paragraph, seatNames, verdict, writeTo } from '../post/letters.ts';
import type { StoredMail } from '../post/stored-mail.ts';
import { type Handling, mayAnswerStranger, TOO_MANY_UNPROVEN, turnAway } from '../post/strangers.ts';
import { Refusal, refuse } from '../refusal.ts';
import type { Member, MemberDetails } from '../state.ts';
import { dismiss, isTaken, readdress, seat, vacate } from './seating.ts';
import { passwordBlocks, welcome } from './welcome.ts';

const APPLICATION_LASTS = 14 * DAY;

/** An outsider's `join [SEAT]` or `observe`. */
export function apply(game: Game, mail: StoredMail, command: Command, parsed: ParsedMail): Handling {
  const { office } = game;
  let seats: Seat[];
  try {
    seats = seatsAskedFor(game, command);
  } catch (error) {
    if (!(error instanceof Refusal) || !error.reasons[0]) throw error;
    return turnAway(office, mail, error.reasons[0], game.id);
  }
  if (!mayAnswerStranger(office, mail.from, 'application')) return TOO_MANY_UNPROVEN;

  const argumentOf = (word: string): string => parsed.commands.find((each) => each.word === word)?.argument ?? '';
  const password = generatePassword();
  const applicant = addApplicant(game, mail.from, {
    seats,
    password: office.keyring.hashPassword(password),
    language: languageOf(argumentOf('language')) ?? game.moderator.language,
    timezone: timezoneOf(argumentOf('timezone')),
  });
  const asked = verdict('plain', seats.length > 0 ? 'table.asked-to-join' : 'table.asked-to-observe', {
    game: game.id,
    seats: seatNames(seats),
  });
  writeTo(
    game,
    applicant,
    notice(
      phrase('table.subject-confirm-address'),
      asked,
      paragraph('table.confirm-address'),
      ...passwordBlocks(password),
    ),
    mail,
  );
  return { verdict: 'stranger', note: 'an application' };
}

/** None for an observer. */
function seatsAskedFor(game: Game, { word, argument }: Command): Seat[] {
  requireLive(game);
  if (word === 'observe') return game.settings.public ? [] : refuse('table.not-public');
  const { offered } = game.state;
  if (offered.length === 0) refuse('table.no-free-seat');
  const asked = offered.find((seat) => argument === '' || isNameOf(game, argument, seat));
  return asked ? [asked] : refuse('table.free-seats', { seats: offered });
}

/** A stranger's words are never quoted back, so an unknown name gets the same answer as a taken seat. */
function isNameOf(game: Game, text: string, seat: Seat): boolean {
  try {
    return findSeat(game.rules, text.replace(/^(as|за) /i, '')) === seat;
  } catch (error) {
    if (error instanceof Refusal) return false;
    throw error;
  }
}

function addApplicant(game: Game, address: string, details: Omit<MemberDetails, 'role'>): Member {
  const lapsed = later(game.now, -APPLICATION_LASTS);
  const isSuperseded = (other: Member): boolean =>
    other.address === address ||
    (other.appliedAt ?? '') < lapsed ||
    (other.replaces !== undefined && other.replaces === details.replaces);
  game.members = game.members.filter((other) => other.role !== 'applicant' || !isSuperseded(other));
  return game.addMember(address, { ...details, role: 'applicant', appliedAt: game.now });
}

/** An applicant has answered `confirm` from the address. */
export function admit(game: Game, applicant: Member, mail: StoredMail): Handling {
  const moving = game.readers.find((member) => member.id === applicant.replaces);
  const isSeatGone = applicant.seats.some((asked) => !game.state.offered.includes(asked));
  const isLapsed =
    (applicant.appliedAt ?? '') < later(game.now, -APPLICATION_LASTS) || (applicant.replaces !== undefined && !moving);
  if (isLapsed || isSeatGone || (!moving && game.status === 'finished')) {
    game.members = game.members.filter((member) => member !== applicant);
    const reason = isSeatGone && game.state.offered.length > 0 ? 'table.seat-gone' : 'table.application-lapsed';
    writeTo(
      game,
      applicant,
      notice(phrase('referee.subject-refused'), verdict('bad', reason, { seats: game.state.offered })),
      mail,
    );
    return { verdict: 'refused' };
  }
  if (moving) {
    readdress(game, moving, applicant.address);
    writeTo(game, moving, notice(phrase('referee.subject-done'), verdict('good', 'table.address-changed')), mail);
  } else if (applicant.seats.length === 0) {
    applicant.role = 'observer';
    welcome(game, applicant);
  } else {
    takeSeats(game, applicant, applicant.seats);
    advance(game);
  }
  return { verdict: 'answered' };
}

function takeSeats(game: Game, member: Member, seats: readonly Seat[]): void {
  const news = notice(phrase('table.subject-new-player'), paragraph('table.new-player', { seats: seatNames(seats) }));
  announce(game, news, member);
  seat(game, member, seats);
}

/** An observer or the moderator takes a free seat. A player who wants a second one asks the moderator. */
export function join(request: Request, command: Command): void {
  const { game, sender, answer } = request;
  // A former member here has resigned in this very mail, which may be only a trial.
  if (sender.role === 'player' || sender.role === 'former') refuse('table.already-seated');
  requirePassword(request);
  const seats = seatsAskedFor(game, command);
  const { password, language, timezone } = sender;
  takeSeats(
    game,
    sender.role === 'moderator'
      ? game.addMember(sender.address, { role: 'applicant', password, language, timezone })
      : sender,
    seats,
  );
  answer.say(paragraph('table.new-player', { seats: seatNames(seats) }));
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
  const invitation = paragraph('table.how-to-join', {
    address: game.office.config.address,
    game: game.id,
    seat: seats[0],
  });
  announce(
    game,
    notice(phrase('table.subject-seat-free'), paragraph('table.resigns', { seats: seatNames(seats) }), invitation),
    sender,
  );
}

/** A free address for a member, or the reason why this one won't do. */
export function vacantAddress(game: Game, text: string): string {
  const address = addressOf(game, text);
  return isTaken(game, address) ? refuse('table.address-taken') : address;
}

export function addressOf(game: Game, text: string): string {
  const parsed = addressSchema.safeParse(text.replace(/^<|>$/g, ''));
  if (!parsed.success || parsed.data === game.office.config.address) refuse('table.bad-address', { word: text });
  return parsed.data;
}

export function changeAddress(request: Request, { argument }: Command): void {
  const { game, sender, answer } = request;
  requirePassword(request);
  const address = addressOf(game, argument);
  answer.say(paragraph('table.address-asked', { address }));
  // The answer is the same for an address that has a part already, or it would tell who plays.
  if (isTaken(game, address)) return;
  const { password, language, timezone } = sender;
  const applicant = addApplicant(game, address, { password, language, timezone, replaces: sender.id });
  const asked = verdict('plain', 'table.asked-to-move', { game: game.id });
  writeTo(game, applicant, notice(phrase('table.subject-confirm-address'), asked, paragraph('table.confirm-address')));
}
