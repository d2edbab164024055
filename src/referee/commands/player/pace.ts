/** What a player can do about the clock. */

import { distinct } from '../../../base/collections.ts';
import { phrase } from '../../../base/phrase.ts';
import { DAY, millisecondsOf, parseDuration } from '../../../files/durations.ts';
import type { Seat } from '../../../kit/contract.ts';
import { refuse, requireOpenTurn } from '../../game/guards.ts';
import { heldSheet } from '../../game/held-orders.ts';
import { notice, paragraph, seatNames, signatureOf } from '../../notify/blocks.ts';
import { announce } from '../../notify/letters.ts';
import { bareLines } from '../../notify/receipts.ts';
import { deadlineNews, spanOf } from '../../notify/times.ts';
import { extendDeadline } from '../../play/time/clock.ts';
import { withdraw } from '../../play/turn/submissions.ts';
import { consentAwaited, holdouts, isCarried } from '../../play/votes/voters.ts';
import type { Command } from '../reading/parse.ts';
import { yesOrNo } from '../reading/words.ts';
import { type Request, requireSeat, requireThisTurn, tellEveryone } from '../request.ts';

const DEFAULT_EXTENSION = DAY;

function ownDueSeats(request: Request): Seat[] {
  requireSeat(request);
  requireOpenTurn(request.game);
  const seats = request.game.dueSeatsOf(request.sender);
  return seats.length > 0 ? seats : refuse('referee.not-due');
}

export function wait(request: Request): void {
  const { turn } = request.game.state;
  const seats = ownDueSeats(request);
  if (request.game.life.isOverdue) refuse('time.too-late-to-wait');
  turn.waiting = distinct([...turn.waiting, ...seats]);
  request.answer.say(paragraph('time.waiting'));
}

export function ready(request: Request): void {
  const { turn } = request.game.state;
  const seats = ownDueSeats(request);
  requireThisTurn(request);
  turn.waiting = turn.waiting.filter((seat) => !seats.includes(seat));
  request.answer.say(paragraph('time.ready'));
}

export function cancel(request: Request): void {
  const { game, sender, answer } = request;
  const { submissions, heldOrders } = game.state.turn;
  const held = sender.seats.filter((seat) => heldOrders[seat]);
  const submitted = (held.length > 0 ? sender.seats : ownDueSeats(request)).filter((seat) => submissions[seat]);
  if (submitted.length > 0) requireOpenTurn(game);
  requireThisTurn(request);
  if (submitted.length + held.length === 0) refuse('referee.nothing-to-cancel');
  for (const seat of distinct([...submitted, ...held])) {
    const lines = [...(submissions[seat]?.lines ?? []), ...heldSheet(game, seat).lines];
    answer.say(paragraph('referee.cancelled', { seats: seatNames([seat]) }), bareLines(lines));
    delete heldOrders[seat];
    if (submissions[seat]) withdraw(game, seat);
  }
}

/** Out of the player's own allowance while that lasts, and otherwise by every player's consent. */
export function extend(request: Request, { argument }: Command): void {
  const { game, sender, answer } = request;
  const { turn } = game.state;
  requireSeat(request);
  requireOpenTurn(request.game);
  if (!turn.deadline) refuse('time.no-deadline');
  if (yesOrNo(argument) === false) {
    declineExtension(request);
    return;
  }
  const asked = yesOrNo(argument)
    ? (turn.extension?.milliseconds ?? DEFAULT_EXTENSION)
    : parseDuration(argument.replace(/^(by|for|на) /i, ''));
  if (!asked) refuse('time.how-to-extend');

  const isAgreeing = turn.extension?.milliseconds === asked;
  const left = millisecondsOf(game.settings.allowance) - sender.allowanceUsed;
  if (!isAgreeing && asked <= left) {
    sender.allowanceUsed += asked;
    grantExtension(request, asked, 'allowance');
    answer.say(paragraph('time.allowance-left', { span: spanOf(left - asked) }));
    return;
  }
  const agreed = distinct([...(isAgreeing ? (turn.extension?.agreed ?? []) : []), sender.id]);
  if (isCarried(game, agreed)) {
    grantExtension(request, asked, 'consent');
    return;
  }
  turn.extension = { milliseconds: asked, agreed };
  answer.say(consentAwaited(holdouts(game, agreed)));
  if (isAgreeing) return;
  const plea = paragraph('time.extension-asked', { who: signatureOf(sender), span: spanOf(asked) });
  announce(game, notice(phrase('time.subject-extension-asked'), plea, deadlineNews(game)), sender);
}

function declineExtension({ game, sender, answer }: Request): void {
  if (!game.state.turn.extension) refuse('table.nothing-proposed');
  game.state.turn.extension = undefined;
  const news = paragraph('time.extension-declined', { who: signatureOf(sender) });
  announce(game, notice(phrase('time.subject-extension-declined'), news, deadlineNews(game)), sender);
  answer.say(news);
}

function grantExtension(request: Request, milliseconds: number, by: 'allowance' | 'consent'): void {
  const { game, sender } = request;
  extendDeadline(game, milliseconds);
  game.recordAtTable('extension', sender.seats, { by, deadline: game.state.turn.deadline ?? '' });
  const news = paragraph(`time.extended-by-${by}`, { who: signatureOf(sender), span: spanOf(milliseconds) });
  tellEveryone(request, phrase('time.subject-new-deadline'), news, deadlineNews(game));
}
