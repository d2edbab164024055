/** Outsiders who ask for a part in a game. */

import { type Phrase, phrase } from '../../../base/phrase.ts';
import { timezoneOf } from '../../../files/fields.ts';
import type { Seat } from '../../../kit/contract.ts';
import { referIfUnfair, seatsAskedFor } from '../../commands/player/joining.ts';
import { languageOf } from '../../commands/player/personal.ts';
import type { Command } from '../../commands/reading/parse.ts';
import type { Game } from '../../game/game.ts';
import { reasonsIn } from '../../game/guards.ts';
import { generatePassword } from '../../game/keyring.ts';
import type { Member } from '../../game/member.ts';
import { notice, paragraph, seatNames, verdict } from '../../notify/blocks.ts';
import { writeTo } from '../../notify/letters.ts';
import { passwordBlocks, welcome } from '../../notify/welcome.ts';
import { addApplicant, hasLapsed } from '../../play/applications.ts';
import { readdress, takeSeats } from '../../play/seating.ts';
import { advance } from '../../play/turn/advance.ts';
import type { Arrival, Handling } from './arrival.ts';
import { mayAnswerStranger, TOO_MANY_UNPROVEN, turnAway } from './strangers.ts';

/** An outsider's `join [SEAT]` or `observe`. */
export function apply(game: Game, arrival: Arrival, command: Command): Handling {
  const { home } = game;
  let seats: Seat[];
  try {
    seats = seatsAskedFor(game, arrival.from, command);
  } catch (error) {
    return turnAway(home, arrival, reasonsIn(error)[0] as Phrase, game.id);
  }
  if (!mayAnswerStranger(home, arrival.from, 'application')) return TOO_MANY_UNPROVEN;

  const argumentOf = (word: string): string => arrival.text.commands.find((each) => each.word === word)?.argument ?? '';
  const password = generatePassword();
  const applicant = addApplicant(game, arrival.from, {
    seats,
    password: home.keyring.hashPassword(password),
    language: languageOf(argumentOf('language')) ?? game.locale.language,
    timezone: timezoneOf(argumentOf('timezone')),
  });
  const code = seats.length > 0 ? 'table.asked-to-join' : 'table.asked-to-observe';
  const asked = verdict('plain', code, { game: game.id, seats: seatNames(seats) });
  const blocks = [asked, paragraph('table.confirm-address'), ...passwordBlocks(password)];
  writeTo(game, applicant, notice(phrase('table.subject-confirm-address'), ...blocks), arrival);
  return { verdict: 'stranger', note: 'an application' };
}

/** An applicant has answered `confirm` from the address. */
export function admit(game: Game, applicant: Member, arrival: Arrival): Handling {
  const moving = game.readers.find((member) => member.id === applicant.replaces);
  const isSeatGone = applicant.seats.some((asked) => !game.state.offered.includes(asked));
  const isLapsed = hasLapsed(game, applicant) || (applicant.replaces !== undefined && !moving);
  if (isLapsed || isSeatGone || (!moving && game.status === 'finished')) {
    game.members = game.members.filter((member) => member !== applicant);
    const reason = isSeatGone && game.state.offered.length > 0 ? 'table.seat-gone' : 'table.application-lapsed';
    const refusal = verdict('bad', reason, { seats: game.state.offered });
    writeTo(game, applicant, notice(phrase('referee.subject-refused'), refusal), arrival);
    return { verdict: 'refused' };
  }
  const referral = referIfUnfair(game, applicant.address, applicant.seats);
  if (referral) {
    game.members = game.members.filter((member) => member !== applicant);
    writeTo(game, applicant, notice(phrase('referee.subject-refused'), referral), arrival);
    return { verdict: 'refused' };
  }
  if (moving) {
    readdress(game, moving, applicant.address);
    writeTo(game, moving, notice(phrase('referee.subject-done'), verdict('good', 'table.address-changed')), arrival);
  } else if (applicant.seats.length === 0) {
    applicant.role = 'observer';
    welcome(game, applicant);
  } else {
    takeSeats(game, applicant, applicant.seats);
    advance(game);
  }
  return { verdict: 'answered' };
}
