/** Who sits where, and what follows when that changes. */

import { distinct } from '../../base/collections.ts';
import { phrase } from '../../base/phrase.ts';
import type { Seat } from '../../kit/contract.ts';
import type { Game } from '../game/game.ts';
import type { Member } from '../game/member.ts';
import { recordSeating } from '../game/seatings.ts';
import { timeOnMove } from '../game/time-on-move.ts';
import { lastTurn } from '../game/turns.ts';
import { notice, paragraph, seatNames } from '../notify/blocks.ts';
import { announce } from '../notify/letters.ts';
import { welcome } from '../notify/welcome.ts';
import { formerSelves, leftAt } from './past-seats.ts';
import { forgetAbsences, startClock, tellOfDeadline } from './time/clock.ts';
import { withdraw } from './turn/submissions.ts';

/** Their password and tokens stop working. The record stays, to tell them so if they write. */
export function dismiss(member: Member): void {
  if (member.role === 'moderator') member.hasModerated = true;
  member.role = 'former';
  member.seats = [];
  member.password = '';
  member.resetPassword = undefined;
  member.drafts = [];
  member.deferred = [];
  member.recentMails = [];
  member.epoch += 1;
}

/** Takes seats from whoever or whatever plays them. Their pending orders go too, unless a lock has frozen those. */
function clearSeats(game: Game, seats: readonly Seat[]): void {
  const { state } = game;
  const without = (list: readonly Seat[]): Seat[] => list.filter((seat) => !seats.includes(seat));
  for (const holder of game.holdersOf(seats)) {
    holder.seats = without(holder.seats);
    if (holder.seats.length === 0) dismiss(holder);
  }
  state.bots = without(state.bots);
  state.offered = without(state.offered);
  state.turn.waiting = without(state.turn.waiting);
  for (const seat of seats) {
    delete state.turn.heldOrders[seat];
    if (state.turn.submissions[seat] && !game.life.lock) withdraw(game, seat);
  }
}

export function vacate(game: Game, seats: readonly Seat[]): void {
  clearSeats(game, seats);
  game.state.offered.push(...seats);
  recordSeating(game, 'vacated', seats);
}

/** For a game that goes on after its end, since which a player could leave with no seat being offered. */
export function vacateUnfilled(game: Game): void {
  const { bots, offered } = game.state;
  const unfilled = game.rules.seats.filter((seat) => !game.holderOf(seat) && ![...bots, ...offered].includes(seat));
  if (unfilled.length > 0) vacate(game, unfilled);
}

export function giveToBots(game: Game, seats: readonly Seat[]): void {
  const wasAwaited = game.life.isOverdue && game.vacantDueSeats.length > 0;
  clearSeats(game, seats);
  game.state.bots.push(...seats);
  recordSeating(game, 'bot', seats);
  forgetMisses(game, seats);
  if (wasAwaited && game.silentSeats.length > 0) giveWholeTime(game);
  startIfFull(game);
}

/** The member who is to be seated. A moderator takes seats as a second member, with the same password. */
export function asPlayer(game: Game, member: Member): Member {
  const { role, address, password, language, timezone } = member;
  return role === 'moderator' ? game.addMember(address, { role: 'applicant', password, language, timezone }) : member;
}

/** Seats a member, who gets the whole picture and, if due, the whole time. `password` is one that they don't know yet. */
export function seat(game: Game, member: Member, seats: readonly Seat[], password?: string): void {
  sitDown(game, member, seats);
  forgetMisses(game, seats);
  if (startIfFull(game, new Map(password === undefined ? [] : [[member.address, password]]))) return;
  if (isCalled(game, seats)) giveWholeTime(game, member);
  welcome(game, member, password);
}

/** Leaving and coming back buys no time. Only a call that came and went unseen is made again. */
function reseat(game: Game, member: Member, seats: readonly Seat[], left: string): void {
  const { calledAt = '', deadline } = game.state.turn;
  const wasNeverCalled = left < calledAt && deadline !== undefined && deadline <= game.now;
  sitDown(game, member, seats);
  if (isCalled(game, seats) && wasNeverCalled) giveWholeTime(game, member);
  else if (isCalled(game, seats)) game.life.renewDeadline();
  welcome(game, member);
}

function isCalled(game: Game, seats: readonly Seat[]): boolean {
  return game.status !== 'forming' && !game.life.isInReview && game.dueSeats.some((due) => seats.includes(due));
}

function giveWholeTime(game: Game, newcomer?: Member): void {
  const { deadline } = game.state.turn;
  startClock(game);
  if (game.state.turn.deadline !== deadline) tellOfDeadline(game, paragraph('time.seat-filled'), newcomer);
}

function forgetMisses(game: Game, seats: readonly Seat[]): void {
  for (const seat of seats) delete game.state.misses[seat];
  forgetAbsences(game, seats);
}

function sitDown(game: Game, member: Member, seats: readonly Seat[]): void {
  const kept = member.role === 'player' ? member.seats : [];
  clearSeats(game, seats);
  if (member.role !== 'player') carryOverTimes(game, member);
  member.role = 'player';
  member.seats = distinct([...kept, ...seats]);
  const isEarlierSelf = (other: Member): boolean => other !== member && other.address === member.address;
  game.members = game.members.filter((other) => !isEarlierSelf(other) || ['moderator', 'former'].includes(other.role));
  recordSeating(game, 'seated', seats, member.address);
}

/** Whoever comes back has spent what they had spent. */
function carryOverTimes(game: Game, member: Member): void {
  for (const former of formerSelves(game, member.address).filter((self) => self !== member)) {
    member.allowanceUsed = Math.max(member.allowanceUsed, former.allowanceUsed);
    member.timeOnMove = Math.max(member.timeOnMove, timeOnMove(former, game.now));
    member.away = former.away ?? member.away;
  }
}

/** `passwords` are those to be told, by address. */
export function startIfFull(game: Game, passwords?: ReadonlyMap<string, string>): boolean {
  if (game.status !== 'forming' || game.state.offered.length > 0) return false;
  game.life.start();
  game.state.publishedThrough = lastTurn(game) ?? 0;
  startClock(game);
  for (const reader of game.readers) welcome(game, reader, passwords?.get(reader.address));
  return true;
}

/** Mail to the old address no longer proves anything. */
export function readdress(game: Game, member: Member, address: string): void {
  const old = member.address;
  game.members = game.members.filter((other) => other.address !== address);
  for (const each of game.members.filter((other) => other.address === old)) each.address = address;
  retireTokens(game, address);
  recordSeating(game, 'readdressed', member.seats, address);
}

export function takeSeats(game: Game, member: Member, seats: readonly Seat[]): void {
  const news = notice(phrase('table.subject-new-player'), paragraph('table.new-player', { seats: seatNames(seats) }));
  announce(game, news, member);
  const left = game.status === 'forming' ? undefined : leftAt(game, member.address, seats);
  if (left === undefined) seat(game, member, seats);
  else reseat(game, member, seats, left);
}

/** No reply to a letter that this address has had so far proves anything. */
export function retireTokens(game: Game, address: string): void {
  for (const member of game.members) {
    if (member.address === address) member.epoch += 1;
  }
}
