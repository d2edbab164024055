/** `away`: days on which a player's deadlines don't fall. */

import { DateTime } from 'luxon';
import { moment, phrase } from '../../../base/phrase.ts';
import { between, DAY, later, millisecondsOf } from '../../../files/durations.ts';
import type { Game } from '../../game/game.ts';
import { refuse, requireLive } from '../../game/guards.ts';
import type { Member } from '../../game/member.ts';
import { paragraph, signatureOf } from '../../notify/blocks.ts';
import { deadlineNews, spanOf } from '../../notify/times.ts';
import { allowForAbsences } from '../../play/time/clock.ts';
import type { Command } from '../reading/parse.ts';
import { yesOrNo } from '../reading/words.ts';
import { type Request, requireSeat, tellEveryone } from '../request.ts';

type Absence = NonNullable<Member['away']>;

/** An absence that begins this soon after another is the same one. */
const SHORTEST_RETURN = DAY;

export function away(request: Request, { argument }: Command): void {
  const { game, sender, answer } = request;
  requireSeat(request);
  requireLive(game);
  if (yesOrNo(argument) === false) {
    sender.away = endedNow(game, sender.away);
    answer.say(paragraph('time.back'));
    return;
  }
  const earlier = sender.away;
  const { from, until } = daysIn(game, argument, sender.timezone);
  sender.away = { from, until, since: countedSince(game, sender, { from, until }) };
  requireShortEnough(game, sender.away);
  const isMoved = allowForAbsences(game);
  game.recordAtTable('away', sender.seats, { from, until });
  const absent = paragraph('time.away', { who: signatureOf(sender), from: moment(from), until: moment(until) });
  tellEveryone(request, phrase('time.subject-away'), absent, ...(isMoved ? [deadlineNews(game)] : []));
  if (earlier && earlier.until > game.now)
    answer.say(paragraph('time.absence-replaced', { until: moment(earlier.until) }));
}

/** What has been taken of it is remembered, since the next may run on from it. */
function endedNow({ now }: Game, absence: Absence | undefined): Absence | undefined {
  if (!absence || absence.from > now) return undefined;
  return absence.until > now ? { ...absence, until: now } : absence;
}

/** Whole days in the player's zone, the last one included. Only year-month-day is taken, since 01/02 has two meanings. */
function daysIn(game: Game, argument: string, zone: string): Absence {
  const days = (argument.match(/\d{4}-\d\d-\d\d/g) ?? []).map((day) => DateTime.fromISO(day, { zone }));
  const last = days.at(-1);
  if (!last || days.length > 2 || days.some((day) => !day.isValid)) refuse('time.how-to-be-away');
  const start = days.length === 2 ? days[0]?.toJSDate().toISOString() : undefined;
  const from = start && start > game.now ? start : game.now;
  const until = last.plus({ days: 1 }).toJSDate().toISOString();
  return until > from ? { from, until } : refuse('time.absence-is-past');
}

/** Two absences count as one where the second runs on from the first, or where both hold the same turn up. */
function countedSince(game: Game, { away: earlier, seats }: Member, { from, until }: Absence): string {
  const { deadline = '', awaySince } = game.state.turn;
  const runsOn = earlier && earlier.from <= game.now && from <= later(earlier.until, SHORTEST_RETURN);
  const holdsTurnUp = from <= deadline && deadline <= until;
  const starts = [
    ...(runsOn ? [earlier.since ?? earlier.from] : []),
    ...(holdsTurnUp ? seats.flatMap((seat) => awaySince[seat] ?? []) : []),
  ];
  return [from, ...starts].sort()[0] as string;
}

function requireShortEnough(game: Game, { from, until, since = from }: Absence): void {
  const longest = millisecondsOf(game.settings.longestAbsence);
  const span = spanOf(longest);
  if (between(from, until) > longest) refuse('time.absence-too-long', { span, isUnmoderated: game.isUnmoderated });
  if (between(since, until) > longest)
    refuse('time.absences-too-long', { span, since: moment(since), until: moment(later(since, longest)) });
}
