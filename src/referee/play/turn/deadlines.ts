/** What happens when a reminder or a deadline comes. */

import { moment, phrase } from '../../../base/phrase.ts';
import type { Seat } from '../../../kit/contract.ts';
import { fallbacksOf } from '../../../report/layout/call.ts';
import type { Block, Notice } from '../../../report/letter.ts';
import { cutOff, nextReminder, policyOnMiss } from '../../game/alarms.ts';
import type { Game } from '../../game/game.ts';
import { hasHeldTurn, heldSeatsOf } from '../../game/held-orders.ts';
import { notice, paragraph, paragraphOf, seatNames, verdict } from '../../notify/blocks.ts';
import { heldOrderBlocks } from '../../notify/held-orders.ts';
import { announce, tellModerator, writeTo } from '../../notify/letters.ts';
import { deadlineNews, policyNews, vacancyNews } from '../../notify/times.ts';
import { callForSubstitute } from '../../notify/welcome.ts';
import { noteReminder, startClock } from '../time/clock.ts';
import { advance } from './advance.ts';
import { letAcceptedOrdersStand, playHeldOrders } from './held-orders.ts';
import { letBotPlay } from './submissions.ts';

/** `drainedAt` is when the mailbox was last found empty: every mail that was on time by then has been read. */
export function runClock(game: Game, drainedAt: string | undefined): void {
  const late = cutOff(game);
  const reminder = nextReminder(game);
  if (drainedAt && late && !isCallUnsent(game)) {
    const isLate = late <= drainedAt;
    if (isLate && game.vacantDueSeats.length > 0) awaitSubstitute(game);
    else if (isLate) fireDeadline(game);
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
  const unsent = game.silentSeats.filter((seat) => !hasHeldTurn(game, seat));
  for (const player of game.holdersOf([...unsent, ...heldSeatsOf(game)])) {
    const owed = game.due.filter(({ seat }) => unsent.includes(seat) && player.seats.includes(seat));
    const deadline = moment(turn.deadline ?? game.now);
    const held = heldOrderBlocks(game, player);
    const reminder = (...blocks: Block[]): Notice => {
      return { ...notice(phrase('time.subject-reminder', { n }), ...blocks, ...held), isCall: true };
    };
    if (owed.length === 0) {
      writeTo(game, player, reminder(verdict('plain', 'doubt.reminder', { n, deadline })));
      continue;
    }
    const opening = verdict('plain', 'time.reminder', { n, seats: seatNames(owed.map(({ seat }) => seat)), deadline });
    const tasks: Block = { type: 'list', items: owed.map(({ task }) => task) };
    const advice = [paragraph('time.reminder-how'), paragraphOf(policyNews(game, policyOnMiss(game)))];
    writeTo(game, player, reminder(opening, tasks, ...advice));
  }
}

/** The turn can't be played without the seat, so nobody has missed it yet. */
function awaitSubstitute(game: Game): void {
  game.life.passDeadline();
  const news = [vacancyNews(game), ...callForSubstitute(game, game.vacantDueSeats)];
  const subject = phrase('time.subject-awaits-substitute', { n: game.state.n });
  announce(game, notice(subject, ...news), game.moderator);
  tellModerator(game, notice(subject, ...news, paragraph('time.vacancy-choices')));
}

function fireDeadline(game: Game): void {
  const { n } = game.state;
  const missed = policyOnMiss(game);
  game.life.passDeadline();
  letAcceptedOrdersStand(game);
  // Where the game waits for the late, it waits for a `confirm` too, and no die is thrown on a guess.
  if (missed === 'wait') tellOfHeld(game);
  else playHeldOrders(game);
  // With no moderator to force them, held orders must not stop the game for ever.
  const late = game.silentSeats.filter((seat) => game.isUnmoderated || !hasHeldTurn(game, seat));
  // A held declaration may have called another seat, with a deadline of its own.
  if (late.length === 0 || !game.life.isOverdue) return;

  game.recordAtTable('missed-deadline', late, { n: String(n), policy: missed });
  if (missed === 'wait' && game.isUnmoderated) callAgain(game, late);
  else tellOfMiss(game, late);
  countMisses(game, late);
  if (missed === 'wait') return;
  if (missed === 'bot') {
    for (const seat of late) letBotPlay(game, seat, { mayStand: false });
  }
  game.life.force();
}

function tellOfHeld(game: Game): void {
  const { n } = game.state;
  const seats = heldSeatsOf(game).filter((seat) => hasHeldTurn(game, seat));
  if (seats.length === 0) return;
  const subject = phrase('time.subject-missed', { n });
  const opening = verdict('plain', 'doubt.past-deadline', { n, seats: seatNames(seats) });
  for (const player of game.holdersOf(seats))
    writeTo(game, player, notice(subject, opening, ...heldOrderBlocks(game, player)));
  tellModerator(game, notice(subject, opening, paragraph('doubt.past-deadline-choices')));
}

function tellOfMiss(game: Game, late: readonly Seat[]): void {
  const { n } = game.state;
  const missed = policyOnMiss(game);
  const letter = (seats: readonly Seat[], ...next: Block[]): Notice =>
    notice(
      phrase('time.subject-missed', { n }),
      verdict('bad', 'time.missed', { n, seats: seatNames(seats) }),
      ...next,
    );
  for (const player of game.holdersOf(late)) {
    const own = player.seats.filter((seat) => late.includes(seat));
    const asked = missed === 'fallback' ? game.due.filter(({ seat, question }) => question && own.includes(seat)) : [];
    const defaults = fallbacksOf(asked, 'report.default-answer').map(paragraphOf);
    writeTo(game, player, letter(own, paragraph(`time.missed-${missed}`), ...defaults));
  }
  if (missed === 'wait') tellModerator(game, letter(late, paragraph('time.missed-choices')));
}

/** With no moderator to step in, the deadline comes round again, until enough misses offer the seat to a substitute. */
function callAgain(game: Game, late: readonly Seat[]): void {
  const { n, misses, turn } = game.state;
  const isStillTheirs = late.some((seat) => (misses[seat] ?? 0) + 1 < game.settings.substituteAfter);
  if (isStillTheirs) {
    turn.waiting = [];
    startClock(game);
  }
  const missed = verdict('bad', 'time.missed', { n, seats: seatNames(late) });
  const next = [paragraph('time.missed-wait-alone'), ...(isStillTheirs ? [deadlineNews(game)] : [])];
  for (const player of game.players)
    writeTo(game, player, notice(phrase('time.subject-missed', { n }), missed, ...next));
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
  announce(game, notice(phrase('table.subject-seat-free'), news, ...callForSubstitute(game, forsaken)));
}
