/** The game's own orders in a mail: whose they are, whether they are lawful, and the receipt for them. */

import type { Line } from '../../../base/lines.ts';
import { moment, named, phrase } from '../../../base/phrase.ts';
import type { Seat } from '../../../kit/contract.ts';
import type { Judged } from '../../../kit/submission/judge.ts';
import type { Block } from '../../../report/letter.ts';
import { cutOff, policyOnMiss } from '../../game/alarms.ts';
import { PRICE, priceOfCheck, priceOfOdds } from '../../game/budget.ts';
import type { Game } from '../../game/game.ts';
import { refuse, requireReleased, requireStarted, requireUnlocked, requireUnsealed } from '../../game/guards.ts';
import { hasHeldTurn } from '../../game/held-orders.ts';
import { findSeat } from '../../game/names.ts';
import type { HeldLine } from '../../game/state.ts';
import { paragraph, seatNames } from '../../notify/blocks.ts';
import { faultsOf } from '../../notify/receipts.ts';
import { acceptOrders } from '../../play/turn/accept.ts';
import { isCallUnsent } from '../../play/turn/deadlines.ts';
import { deferOrders } from '../../play/turn/deferred.ts';
import { isPostDown } from '../../play/upkeep/outages.ts';
import { judgeFor } from '../reading/line-kinds.ts';
import type { Section } from '../reading/parse.ts';
import { type Request, requireThisTurn, senderOf } from '../request.ts';
import { otherSeatHeading, outOfOrder } from './doubts.ts';
import { refuseMisspeltPress } from './misspelt-press.ts';

export function takeOrders(request: Request, sections: readonly Section[]): void {
  const { game, answer } = request;
  const bySeat = new Map<Seat, Section>();
  for (const section of sections) {
    answer.noting(section.seat?.line, () => {
      const seat = seatOf(request, section, sections);
      if (seat === undefined) return;
      const earlier = bySeat.get(seat) ?? { lines: [], salts: [] };
      bySeat.set(seat, { lines: [...earlier.lines, ...section.lines], salts: [...earlier.salts, ...section.salts] });
    });
  }
  const afterOrders = answer.blocks.splice(0);
  // A declaration by one of the player's other seats takes effect before the turn is judged.
  const isDue = (seat: Seat): number => Number(!game.life.isInReview && game.dueSeats.includes(seat));
  for (const [seat, section] of [...bySeat].sort(([a], [b]) => isDue(a) - isDue(b))) {
    answer.noting(undefined, () => {
      if (game.life.isSealed) refuseUnjudged(request, seat, section);
      else if (game.life.isInReview) deferSection(request, seat, section);
      else takeSection(request, seat, section);
    });
  }
  answer.say(...afterOrders);
  refuseMisspeltPress(request, sections);
}

/** Nothing for a section that holds only talk and has no seat to go to. */
function seatOf(request: Request, section: Section, sections: readonly Section[]): Seat | undefined {
  const { game, sender, answer } = request;
  if (section.seat) {
    const seat = findSeat(game.rules, section.seat.argument);
    return sender.seats.includes(seat) ? seat : refuse('referee.not-your-seat', { seat: named('seat', seat) });
  }
  if (section.lines.length + section.salts.length === 0) return undefined;
  const due = game.life.isInReview ? [] : game.dueSeatsOf(sender);
  const candidates = sender.seats.length > 1 ? due : sender.seats;
  if (candidates.length === 1) return candidates[0];

  const judged = judgeFor(game, sender, section.lines);
  const [first] = [...ordersTriedIn(judged), ...section.salts].sort((a, b) => a.number - b.number);
  if (!first) {
    noteUnread(request, sender.seats.length > 0 ? judged : asOutsiderTalk(judged, section));
    return undefined;
  }
  const onlyNamed = sections.length === 2 ? sections[1]?.seat : undefined;
  if (onlyNamed) return seatOf(request, { ...section, seat: onlyNamed }, sections);
  if (judged.standing.length === 0) requireReleased(game);
  const [seat] = sender.seats;
  const which = due.length === 0 ? 'referee.which-seat-none-due' : 'referee.which-seat';
  const reason = seat ? phrase(which, { seats: seatNames(sender.seats), seat }) : phrase('referee.no-seat');
  answer.faults.push({ line: first, reason });
  return undefined;
}

function ordersTriedIn({ turn, standing, unread }: Judged): Line[] {
  return [...turn, ...standing, ...unread];
}

/** One who has no seat may talk of the game freely. But an order that was cut off may belong to a `mod order`. */
function asOutsiderTalk({ chat, doubts }: Judged, { lines }: Section): Pick<Judged, 'chat' | 'doubts'> {
  const cutOff = new Set(lines.filter(({ doubt }) => doubt).map(({ number }) => number));
  const isCutOff = ({ number }: Line): boolean => cutOff.has(number);
  return { chat: [...chat, ...doubts.filter((line) => !isCutOff(line))], doubts: doubts.filter(isCutOff) };
}

function noteUnread({ answer }: Request, { chat, doubts }: Pick<Judged, 'chat' | 'doubts'>): void {
  answer.passedOver.push(...chat);
  answer.doubts.push(...doubts.map(({ number, text, reason }) => ({ line: { number, text }, reason })));
}

/** Even a refusal could tell what the seat holds, to someone who may have left it. */
function refuseUnjudged({ game, sender, answer }: Request, seat: Seat, { lines }: Section): void {
  if (judgeFor(game, sender, lines, seat).chat.length < lines.length) requireUnsealed(game);
  answer.passedOver.push(...lines);
}

/** Under review only standing orders are taken, and only from a mail in no doubt, since nothing can be held. */
function deferSection(request: Request, seat: Seat, { lines }: Section): void {
  const { game, sender, answer } = request;
  const judged = judgeFor(game, sender, lines, seat);
  noteUnread(request, judged);
  if (ordersTriedIn(judged).length === 0) return;
  if (judged.turn.length > 0 || judged.standing.length === 0) requireReleased(game);
  answer.faults.push(...faultsOf(ordersTriedIn(judged), judged.refusals), ...answer.doubts.splice(0));
  if (answer.faults.length > 0) return;
  answer.hasEffect = true;
  answer.say(...deferOrders(game, senderOf(request), seat, judged.standing));
}

function takeSection(request: Request, seat: Seat, { lines, salts }: Section): void {
  const { game, sender, answer } = request;
  const judged = judgeFor(game, sender, lines, seat);
  noteUnread(request, judged);
  const hasTurn = judged.turn.length > 0;
  const hasStanding = judged.standing.length > 0;
  if (hasTurn || hasStanding) requireUnlocked(game);
  if (hasTurn && game.status !== 'finished') requireInTime(request);

  answer.faults.push(...faultsOf(ordersTriedIn(judged), judged.refusals));
  if (game.status === 'finished' && (hasTurn || hasStanding) && judged.refusals.length === 0)
    refuse('orders.game-over');
  if (salts.length > 0 && !hasTurn && judged.unread.length + judged.doubts.length === 0)
    answer.faults.push({ line: salts[0], reason: phrase('referee.salt-alone') });
  if (judged.refusals.length > 0 || !(hasTurn || hasStanding)) return;

  noteOrders(request, seat, judged);
  answer.sure.set(seat, sureLines(judged, salts));
  const forecasts: Block[] = request.isTrial && hasTurn ? forecastBlocks(game, seat, judged) : [];
  answer.say(...acceptOrders(game, seat, judged, { salts, by: 'player', isTrial: request.isTrial }), ...forecasts);
}

function noteOrders(request: Request, seat: Seat, judged: Judged): void {
  const { game, answer } = request;
  answer.hasEffect = true;
  answer.misgivings.push(...otherSeatHeading(request, seat, judged));
  if (judged.turn.length > 0) {
    answer.hasTurnOrders = true;
    if (game.state.turn.submissions[seat]) answer.replacesOrders = 'accepted';
    else if (hasHeldTurn(game, seat)) answer.replacesOrders ??= 'held';
  }
  const mayUndoNewer = judged.turn.length === 0 && game.rules.standingOrders(game.position, seat).length > 0;
  if (mayUndoNewer) answer.misgivings.push(...outOfOrder(request));
}

function sureLines({ turn, standing }: Judged, salts: readonly Line[]): HeldLine[] {
  const as = (kind: HeldLine['kind'], lines: readonly Line[]): HeldLine[] =>
    lines.map(({ number, text }) => ({ number, text, kind }));
  const lines = [...as('standing', standing), ...as('turn', turn), ...as('salt', turn.length > 0 ? salts : [])];
  return lines.sort((a, b) => a.number - b.number);
}

function requireInTime(request: Request): void {
  const { game, message } = request;
  requireStarted(game);
  requireThisTurn(request);
  const late = cutOff(game);
  // Where the game only waits for the late, late orders are just what it wants.
  if (!late || policyOnMiss(game) === 'wait' || !message.receivedAt || message.receivedAt <= late) return;
  if (!isPostDown(game.home) && !isCallUnsent(game))
    refuse('time.too-late', { received: moment(message.receivedAt), deadline: moment(late) });
}

function forecastBlocks(game: Game, seat: Seat, judged: Judged): Block[] {
  if (!game.budget.allows(PRICE.forecast)) return [paragraph('referee.no-forecast', { seat: named('seat', seat) })];
  const forecasts = game.rules.forecast(judged.position, seat, judged.turn);
  const price = forecasts.reduce((sum, { odds }) => sum + priceOfOdds(odds), priceOfCheck(judged.turn.length));
  game.budget.charge(Math.min(price, PRICE.forecast));
  return forecasts.length > 0 ? [{ type: 'forecasts', forecasts }] : [];
}
