/** Ending a game by agreement. Bots have no say, and nor has a seat that is up for substitution. */

import { distinct } from '../../../base/collections.ts';
import { phrase } from '../../../base/phrase.ts';
import type { Seat } from '../../../kit/contract.ts';
import { refuse, requireOpenTurn, requireUnhindered } from '../../game/guards.ts';
import { findSeatsInList } from '../../game/names.ts';
import type { Ending } from '../../game/state.ts';
import { notice, paragraph, seatNames, signatureOf } from '../../notify/blocks.ts';
import { announce } from '../../notify/letters.ts';
import { finish } from '../../play/turn/publish.ts';
import { consentAwaited, holdouts, isCarried, losersIn } from '../../play/votes/voters.ts';
import type { Command } from '../reading/parse.ts';
import { yesOrNo } from '../reading/words.ts';
import { type Request, requirePassword, requireSeat, tellEveryone } from '../request.ts';

export function offerDraw(request: Request, { argument }: Command): void {
  const isAgreeing = yesOrNo(argument) ?? refuse('table.how-to-draw');
  if (isAgreeing) agree(request, { how: 'draw', winners: [] });
  else decline(request);
}

/** `concede [to WHOM]`. Where two sides play, or a concession is on the table, WHOM goes without saying. */
export function concede(request: Request, { argument }: Command): void {
  if (yesOrNo(argument) === false) decline(request);
  else agree(request, { how: 'concession', winners: winnersIn(request, argument) });
}

function winnersIn(request: Request, argument: string): Seat[] {
  const { game, sender } = request;
  const named = yesOrNo(argument) ? [] : findSeatsInList(game.rules, argument.replace(/^to /i, ''));
  const winners = named.length > 0 ? named : obviousWinners(request);
  if (winners.length === 0 || sender.seats.every((seat) => winners.includes(seat))) refuse('table.how-to-concede');
  return game.rules.seats.filter((seat) => winners.includes(seat));
}

function obviousWinners({ game, sender }: Request): readonly Seat[] {
  const { proposal } = game.state;
  if (proposal?.how === 'concession') return proposal.winners;
  const sides = Object.values(game.rules.sides);
  const camps = sides.length > 0 ? sides : game.rules.seats.map((seat) => [seat]);
  const rivals = camps.filter((seats) => !seats.some((seat) => sender.seats.includes(seat)));
  return rivals.length === 1 ? (rivals[0] ?? []) : [];
}

function agree(request: Request, ending: Ending & { how: 'draw' | 'concession' }): void {
  const { game, sender, answer } = request;
  requireSeat(request);
  requirePassword(request);
  requireOpenTurn(game);
  requireUnhindered(game);

  const { round } = game.rules.calendar(game.position);
  const { proposal } = game.state;
  const isSame =
    proposal?.round === round && proposal.how === ending.how && proposal.winners.join() === ending.winners.join();
  const agreed = distinct([...(isSame ? proposal.agreed : []), sender.id]);
  game.recordAtTable(`agrees-to-${ending.how}`, sender.seats, { winners: ending.winners.join(' ') });

  const losers = losersIn(game, ending);
  if (isCarried(game, agreed, losers)) {
    answer.say(paragraph('table.all-agree'));
    finish(game, ending);
    return;
  }
  game.state.proposal = { ...ending, round, agreed };
  const awaited = consentAwaited(holdouts(game, agreed, losers));
  answer.say(awaited);
  const winners = seatNames(ending.winners);
  const offer = paragraph(`table.proposes-${ending.how}`, { who: signatureOf(sender), winners });
  if (!isSame) announce(game, notice(phrase('table.subject-proposal'), offer, awaited), sender);
}

function decline(request: Request): void {
  const { game, sender } = request;
  requireSeat(request);
  if (!game.state.proposal) refuse('table.nothing-proposed');
  game.state.proposal = undefined;
  game.recordAtTable('declines-to-end', sender.seats);
  tellEveryone(request, phrase('table.subject-declined'), paragraph('table.declines', { who: signatureOf(sender) }));
}
