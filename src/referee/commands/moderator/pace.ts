/** The moderator's hand on the clock and on the turn. */

import { DateTime } from 'luxon';
import { moment, named, phrase } from '../../../base/phrase.ts';
import { between, DAY, parseDuration } from '../../../files/durations.ts';
import { judgeLines } from '../../../kit/submission/judge.ts';
import type { Game } from '../../game/game.ts';
import {
  RequestRefused,
  refuse,
  requireImpartial,
  requireLive,
  requireOpenTurn,
  requireStarted,
  requireUnlocked,
} from '../../game/guards.ts';
import { findSeat, findSeatsInList } from '../../game/names.ts';
import { heldTurns } from '../../game/review.ts';
import { notice, paragraph, seatNames } from '../../notify/blocks.ts';
import { explained } from '../../notify/explained.ts';
import { writeTo } from '../../notify/letters.ts';
import { faultsOf, passedOver, restated } from '../../notify/receipts.ts';
import { deadlineNews } from '../../notify/times.ts';
import { extendDeadline, resumeClock, setDeadline } from '../../play/time/clock.ts';
import { acceptOrders } from '../../play/turn/accept.ts';
import { letAcceptedOrdersStand, playHeldOrders } from '../../play/turn/held-orders.ts';
import { finish, publish, releaseReports } from '../../play/turn/publish.ts';
import { meteredRules } from '../reading/metered-rules.ts';
import { proclaim, recordAct } from './proclaim.ts';
import type { ModAnswer, ModRequest } from './request.ts';

/**
 * The seat's own player gets the receipt. The moderator is told nothing of what it replaced.
 * The desk and the command line have no `confirm`, so a line in doubt is refused.
 */
export function orderFor(game: Game, { argument, text, reason, isTrial }: ModRequest): ModAnswer {
  requireOpenTurn(game);
  requireImpartial(game);
  const seat = findSeat(game.rules, argument.replace(/:$/, ''));
  const judged = judgeLines(meteredRules(game), game.position, seat, text);
  const faults = faultsOf([...text, ...judged.unread], judged.refusals);
  if (faults.length > 0)
    throw new RequestRefused(faults.map(({ line, reason }) => phrase('mod.bad-order', { text: line?.text, reason })));
  const orders = [...judged.turn, ...judged.standing].sort((a, b) => a.number - b.number);
  if (orders.length === 0) refuse('mod.no-orders');

  const understood = restated(game, seat, orders, judged.warnings);
  const news = [paragraph('mod.ordered', { seat: named('seat', seat), n: game.state.n })];
  proclaim(game, { act: 'order', reason, details: { seat }, news });
  const receipt = acceptOrders(game, seat, judged, { salts: [], by: 'moderator', isTrial });
  const holder = game.holderOf(seat);
  if (holder) writeTo(game, holder, notice(phrase('mod.subject-ordered'), ...news, ...receipt));
  return { blocks: [...news, understood, ...passedOver(judged.chat)] };
}

export function force(game: Game, { reason }: ModRequest): ModAnswer {
  requireOpenTurn(game);
  if (game.status === 'paused') refuse('mod.resume-first');
  letAcceptedOrdersStand(game);
  playHeldOrders(game);
  const { silentSeats, state } = game;
  game.life.force();
  const news = [paragraph('mod.forced', { n: state.n, silent: seatNames(silentSeats) })];
  return proclaim(game, { act: 'force', reason, details: { n: String(state.n) }, news });
}

export function hold(game: Game, { reason }: ModRequest): ModAnswer {
  requireLive(game);
  requireUnlocked(game);
  if (game.life.isHeld) refuse('mod.held');
  game.life.hold();
  return proclaim(game, { act: 'hold', reason, news: [paragraph('mod.held')] });
}

/** Sends out reports that wait for review; where none wait, lifts a hold. */
export function release(game: Game, { reason }: ModRequest): ModAnswer {
  if (game.life.isInReview) {
    recordAct(game, { act: 'release', reason, details: { reports: heldTurns(game).join(', ') } });
    releaseReports(game, explained(game, [paragraph('mod.released')], reason));
    return { blocks: [paragraph('mod.released')] };
  }
  if (!game.life.isHeld) refuse('mod.nothing-to-release');
  game.life.release();
  return proclaim(game, { act: 'release', reason, news: [paragraph('mod.hold-lifted'), deadlineNews(game)] });
}

export function pauseGame(game: Game, { reason }: ModRequest): ModAnswer {
  requireLive(game);
  requireStarted(game);
  if (game.status === 'paused') refuse('time.clock-stopped');
  game.life.pause(game.now);
  return proclaim(game, { act: 'pause', reason, news: [paragraph('mod.paused')] });
}

export function resumeGame(game: Game, { reason }: ModRequest): ModAnswer {
  if (game.life.isSealed) return unseal(game, reason);
  if (game.status !== 'paused') refuse('mod.not-paused');
  resumeClock(game);
  return proclaim(game, { act: 'resume', reason, news: [paragraph('mod.resumed'), deadlineNews(game)] });
}

/** The moderator vouches for the members, who now get the reports that were kept from them. */
function unseal(game: Game, reason: string): ModAnswer {
  const news = [paragraph('referee.unsealed')];
  game.life.unseal();
  if (game.status === 'forming') return proclaim(game, { act: 'resume', reason, news });
  game.life.resume();
  recordAct(game, { act: 'resume', reason });
  publish(game, explained(game, [...news, paragraph('mod.rekeyed')], reason));
  return { blocks: news };
}

/** A longer extension is more often a slip of the unit or the year. */
const MOST_DAYS_UNASKED = 60;

/** `extend 2d`, or `extend to 2027-01-05 21:00` in the moderator's zone. */
export function extend(game: Game, { argument, reason }: ModRequest): ModAnswer {
  requireOpenTurn(game);
  const { deadline: before = game.now } = game.state.turn;
  const milliseconds = parseDuration(argument.replace(/^(by|на) /i, ''));
  const written = argument.replace(/^(to|until|до) /i, '').replace(' ', 'T');
  const time = DateTime.fromISO(written, { zone: game.locale.timezone });
  const instant = /^\d{4}-\d\d-\d\dT\d/.test(written) && time.isValid ? time.toJSDate().toISOString() : undefined;
  if (milliseconds) extendDeadline(game, milliseconds);
  else if (instant && instant > game.now) setDeadline(game, instant);
  else refuse('mod.how-to-extend');
  if (game.status === 'paused' && instant) game.life.pause(game.now);
  const { deadline = game.now } = game.state.turn;
  const moved =
    deadline < before ? paragraph('time.brought-forward', { was: moment(before) }) : paragraph('mod.extended');
  const answer = proclaim(game, { act: 'extend', reason, details: { deadline }, news: [moved, deadlineNews(game)] });
  const days = Math.floor(Math.min(between(before, deadline), between(game.now, deadline)) / DAY);
  if (days <= MOST_DAYS_UNASKED) return answer;
  return { ...answer, question: phrase('time.long-extension', { days, deadline: moment(deadline) }) };
}

/** `end`, `end draw` or `end WINNERS`. */
export function endGame(game: Game, { argument, reason }: ModRequest): ModAnswer {
  requireLive(game);
  requireUnlocked(game);
  const isDraw = /^(draw|ничья|무승부)$/i.test(argument);
  const winners = isDraw ? [] : findSeatsInList(game.rules, argument);
  const withoutWinners = isDraw ? 'draw' : 'none';
  const result = winners.length > 0 ? 'win' : withoutWinners;
  const ended = paragraph('mod.ended');
  const ruling = paragraph(`results.result-${result}`, { how: 'moderator', winners: seatNames(winners) });
  recordAct(game, { act: 'end', reason, details: { winners: winners.join(' '), ...(isDraw && { result: 'draw' }) } });
  // The closing report names any winners by itself.
  finish(game, { how: 'moderator', winners }, explained(game, isDraw ? [ended, ruling] : [ended], reason));
  return { blocks: [ended, ruling] };
}
