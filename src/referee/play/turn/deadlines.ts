/** What happens when a reminder or a deadline comes. */

import { moment, phrase } from '../../../base/phrase.ts';
import type { Seat } from '../../../kit/contract.ts';
import type { Block, Notice } from '../../../report/letter.ts';
import { cutOff, nextReminder, policyOnMiss } from '../../game/alarms.ts';
import type { Game } from '../../game/game.ts';
import { notice, paragraph, seatNames, verdict } from '../../notify/blocks.ts';
import { announce, tellModerator, writeTo } from '../../notify/letters.ts';
import { invitation } from '../../notify/welcome.ts';
import { noteReminder } from '../time/clock.ts';
import { advance } from './advance.ts';
import { letBotPlay } from './submissions.ts';

/** `drainedAt` is when the mailbox was last found empty: every mail that was on time by then has been read. */
export function runClock(game: Game, drainedAt: string | undefined): void {
  const late = cutOff(game);
  const reminder = nextReminder(game);
  if (drainedAt && late && !isCallUnsent(game)) {
    if (late <= drainedAt) fireDeadline(game);
    else if (reminder && reminder <= drainedAt) remind(game);
  }
  advance(game);
}

/** Nobody is late for a turn that they were never told of. */
export function isCallUnsent(game: Game): boolean {
  const { outbox } = game.home.store;
  return game.holdersOf(game.silentSeats).some((player) => outbox.isCallUnsent(game.id, game.state.n, player.address));
}

function remind(game: Game): void {
  const { n, turn } = game.state;
  noteReminder(game);
  const silent = game.silentSeats;
  for (const player of game.holdersOf(silent)) {
    const owed = game.due.filter(({ seat }) => silent.includes(seat) && player.seats.includes(seat));
    const seats = seatNames(owed.map(({ seat }) => seat));
    const opening = verdict('plain', 'time.reminder', { n, seats, deadline: moment(turn.deadline ?? game.now) });
    const tasks: Block = { type: 'list', items: owed.map(({ task }) => task) };
    const advice = [paragraph('time.reminder-how'), paragraph(`time.policy-${policyOnMiss(game)}`)];
    const reminder = notice(phrase('time.subject-reminder', { n }), opening, tasks, ...advice);
    writeTo(game, player, { ...reminder, isCall: true });
  }
}

function fireDeadline(game: Game): void {
  const { n } = game.state;
  const missed = policyOnMiss(game);
  const late = game.silentSeats;
  game.life.passDeadline();
  if (late.length === 0) return;

  game.recordAtTable('missed-deadline', late, { n: String(n), policy: missed });
  tellOfMiss(game, late);
  countMisses(game, late);
  if (missed === 'wait') return;
  if (missed === 'bot') {
    for (const seat of late) letBotPlay(game, seat, { mayStand: false });
  }
  game.life.force();
}

function tellOfMiss(game: Game, late: readonly Seat[]): void {
  const { n } = game.state;
  const missed = policyOnMiss(game);
  const letter = (seats: readonly Seat[], next: Block): Notice =>
    notice(phrase('time.subject-missed', { n }), verdict('bad', 'time.missed', { n, seats: seatNames(seats) }), next);
  for (const player of game.holdersOf(late)) {
    const own = player.seats.filter((seat) => late.includes(seat));
    writeTo(game, player, letter(own, paragraph(`time.missed-${missed}`)));
  }
  if (missed === 'wait') tellModerator(game, letter(late, paragraph('time.missed-choices')));
}

function countMisses(game: Game, late: readonly Seat[]): void {
  const { misses, offered } = game.state;
  const { substituteAfter } = game.settings;
  for (const seat of late) misses[seat] = (misses[seat] ?? 0) + 1;
  const hasGone = (seat: Seat): boolean => substituteAfter > 0 && (misses[seat] ?? 0) >= substituteAfter;
  const forsaken = late.filter((seat) => hasGone(seat) && !offered.includes(seat));
  if (forsaken.length === 0) return;
  offered.push(...forsaken);
  game.recordAtTable('seat-offered', forsaken);
  const news = paragraph('table.seat-offered', { seats: seatNames(forsaken), misses: substituteAfter });
  announce(game, notice(phrase('table.subject-seat-free'), news, invitation(game, forsaken)));
}
