/** What happens when a reminder or a deadline comes. */

import { moment, phrase } from '../../../base/phrase.ts';
import type { Seat } from '../../../kit/contract.ts';
import type { Block } from '../../../report/letter.ts';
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
    const blocks: Block[] = [
      verdict('plain', 'time.reminder', {
        n,
        seats: seatNames(owed.map(({ seat }) => seat)),
        deadline: moment(turn.deadline ?? game.now),
      }),
      { type: 'list', items: owed.map(({ task }) => task) },
      paragraph('time.reminder-how'),
      paragraph(`time.policy-${policyOnMiss(game)}`),
    ];
    writeTo(game, player, notice(phrase('time.subject-reminder', { n }), ...blocks));
  }
}

function fireDeadline(game: Game): void {
  const { n } = game.state;
  const missed = policyOnMiss(game);
  const late = game.silentSeats;
  game.life.passDeadline();
  if (late.length === 0) return;

  game.record({
    type: 'table',
    fields: { act: 'missed-deadline', seats: late, details: { n: String(n), policy: missed } },
  });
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
  const subject = phrase('time.subject-missed', { n });
  for (const player of game.holdersOf(late)) {
    const seats = seatNames(player.seats.filter((seat) => late.includes(seat)));
    writeTo(
      game,
      player,
      notice(subject, verdict('bad', 'time.missed', { n, seats }), paragraph(`time.missed-${missed}`)),
    );
  }
  if (missed !== 'wait') return;
  tellModerator(
    game,
    notice(subject, verdict('bad', 'time.missed', { n, seats: seatNames(late) }), paragraph('time.missed-choices')),
  );
}

function countMisses(game: Game, late: readonly Seat[]): void {
  const { misses, offered } = game.state;
  const { substituteAfter } = game.settings;
  for (const seat of late) misses[seat] = (misses[seat] ?? 0) + 1;
  const forsaken = late.filter(
    (seat) => substituteAfter > 0 && (misses[seat] ?? 0) >= substituteAfter && !offered.includes(seat),
  );
  if (forsaken.length === 0) return;
  offered.push(...forsaken);
  game.record({ type: 'table', fields: { act: 'seat-offered', seats: forsaken, details: {} } });
  const blocks = [
    paragraph('table.seat-offered', { seats: seatNames(forsaken), misses: substituteAfter }),
    invitation(game, forsaken),
  ];
  announce(game, notice(phrase('table.subject-seat-free'), ...blocks));
}
