/** The first mail that a member gets, which must be enough to play from. */

import { type BareCode, phrase } from '../../base/phrase.ts';
import { commitmentTo } from '../../dice/protocol.ts';
import type { Seat } from '../../kit/contract.ts';
import type { Block, Letter } from '../../report/letter.ts';
import type { Game } from '../game/game.ts';
import type { Member } from '../game/member.ts';
import { turnsAfter } from '../game/turns.ts';
import { hashes, heading, notice, paragraph, paragraphOf, seatNames, verbatim, verdict } from './blocks.ts';
import { writeTo } from './letters.ts';
import { reportOf } from './reports.ts';
import { paceOf, policyNews } from './times.ts';
import { readsByRound } from './turn-reports.ts';

/** A newcomer to a running game gets about a round of its history. */
const CHAPTERS_FOR_A_NEWCOMER = 8;

/** `password` is given only where the member doesn't know it yet. */
export function welcome(game: Game, member: Member, password?: string, news: readonly Block[] = []): void {
  writeTo(game, member, welcomeLetter(game, member, password, news));
  if (!game.life.isSealed) member.reportedThrough = game.state.publishedThrough;
}

function welcomeLetter(game: Game, member: Member, password: string | undefined, news: readonly Block[]): Letter {
  const opening = [introduction(game, member), ...passwordBlocks(password), ...news];
  const subject = phrase('table.subject-welcome');
  const secretHash = hashes(['referee.game-secret-hash', commitmentTo(game.gameSecret)]);
  if (game.status === 'forming') {
    const { offered } = game.state;
    const forming = [paragraph('table.forming', { seats: seatNames(offered) }), invitation(game, offered)];
    return notice(subject, ...opening, ...forming, paragraph(beaconCode(game)), secretHash);
  }
  if (game.life.isSealed)
    return notice(
      subject,
      ...opening,
      paragraph('referee.is-sealed', { isUnmoderated: game.isUnmoderated }),
      ...houseRules(game),
      secretHash,
    );
  if (game.life.isInReview)
    return notice(subject, ...opening, paragraph('referee.in-review'), ...lesson(game, member), secretHash);
  const turns = turnsAfter(game, -1, CHAPTERS_FOR_A_NEWCOMER);
  return reportOf(game, member, 'welcome', turns, [...opening, ...lesson(game, member)]);
}

function introduction(game: Game, { role, seats }: Member): Block {
  if (role === 'player') return verdict('plain', 'table.welcome-player', { game: game.id, seats: seatNames(seats) });
  return verdict('plain', `table.welcome-${role === 'moderator' ? role : 'observer'}`, { game: game.id });
}

export function passwordBlocks(password: string | undefined): Block[] {
  return password === undefined ? [] : [paragraph('table.your-password'), verbatim(`password ${password}`)];
}

function lesson(game: Game, member: Member): Block[] {
  const isModerator = game.isModerator(member.address);
  const desk = game.home.config.web ? [paragraph('mod.welcome-desk')] : [];
  const forModerator = isModerator ? [paragraph('mod.welcome'), ...desk] : [];
  const [seat, ...others] = member.seats;
  const digest = member.digestOnly && readsByRound(game, member) ? [paragraph('referee.round-digest')] : [];
  if (!seat) return [...forModerator, ...digest, ...houseRules(game)];
  return [
    heading('table.how-to-play'),
    paragraph('table.how-to-reply'),
    ...sampleBlocks(game, member),
    ...game.rules.primer(seat, others).map(paragraphOf),
    paragraph('table.how-to-check'),
    ...(member.seats.length > 1 ? [paragraph('table.several-seats', { seat })] : []),
    paragraph('table.never-forward', { game: game.id }),
    ...(game.settings.public ? [paragraph('results.listed-as', { name: member.name })] : []),
    ...forModerator,
    ...houseRules(game),
  ];
}

function sampleBlocks(game: Game, member: Member): Block[] {
  const [seat] = game.dueSeatsOf(member);
  if (!seat || game.life.isInReview) return [];
  const sample = game.rules.sampleOrders(game.rules.view(game.position, [seat]), seat, member.language);
  return [paragraph('table.sample'), verbatim(sample.join('\n'))];
}

function beaconCode({ settings }: Game): BareCode {
  return settings.beacon ? 'table.beacon' : 'table.no-beacon';
}

function houseRules(game: Game): Block[] {
  const { settings, moderatorSeats, state } = game;
  const items = [
    paceOf(settings.deadline),
    policyNews(game, settings.missed),
    phrase(`table.press-${settings.press}`),
    ...(state.bots.length > 0 ? [phrase('table.bots-play', { seats: seatNames(state.bots) })] : []),
    ...(moderatorSeats.length > 0 ? [phrase('mod.also-plays', { seats: seatNames(moderatorSeats) })] : []),
    ...(game.moderator ? [] : [phrase('table.has-no-moderator')]),
    ...(settings.providence ? [phrase('table.providence')] : []),
    phrase(beaconCode(game)),
  ];
  return [heading('table.house-rules'), { type: 'list', items }];
}

/** How an outsider takes the first of these seats. */
export function invitation(game: Game, [seat = '']: readonly Seat[]): Block {
  return paragraph('table.how-to-join', { address: game.home.config.address, game: game.id, seat });
}

/** For a game under way. With no moderator to decide it, the players are told how the wait can end. */
export function callForSubstitute(game: Game, seats: readonly Seat[]): Block[] {
  return [invitation(game, seats), ...(game.isUnmoderated ? [paragraph('time.vacancy-choices-alone')] : [])];
}
