/** What becomes of held orders when the turn can wait for `confirm` no longer. */

import { named, phrase } from '../../../base/phrase.ts';
import type { Seat } from '../../../kit/contract.ts';
import { judgeLines } from '../../../kit/submission/judge.ts';
import type { Notice } from '../../../report/letter.ts';
import type { Game } from '../../game/game.ts';
import { heldSeatsOf, heldSheet, seatsHeldBy } from '../../game/held-orders.ts';
import { notice, verdict } from '../../notify/blocks.ts';
import { writeTo } from '../../notify/letters.ts';
import { bareLines, faultBlocks, faultsOf } from '../../notify/receipts.ts';
import { acceptOrders } from './accept.ts';

/** Orders that were accepted are surer than any that are held. */
export function letAcceptedOrdersStand(game: Game): void {
  const { n, turn } = game.state;
  for (const seat of heldSeatsOf(game).filter((each) => turn.submissions[each])) {
    const { lines } = heldSheet(game, seat);
    delete turn.heldOrders[seat];
    const news = verdict('plain', 'doubt.earlier-stood', { seat: named('seat', seat), n });
    const inForce = bareLines(turn.submissions[seat]?.lines ?? []);
    if (lines.length > 0) tell(game, seat, notice(phrase('doubt.subject-unplayed', { n }), news, inForce));
  }
}

/** For the seats that would otherwise get a fallback or a bot. */
export function playHeldOrders(game: Game): void {
  const { heldOrders } = game.state.turn;
  const silent = game.silentSeats.filter((seat) => heldOrders[seat]);
  // The orders may rest on what the same mail declared for another of the player's seats.
  const mails = silent.flatMap((seat) => heldOrders[seat]?.mails ?? []);
  const beside = mails.flatMap((mail) => seatsHeldBy(game, mail)).filter((seat) => !game.dueSeats.includes(seat));
  for (const seat of [...beside, ...silent]) play(game, seat);
}

function play(game: Game, seat: Seat): void {
  const { n, turn } = game.state;
  const { lines, salts } = heldSheet(game, seat);
  delete turn.heldOrders[seat];
  if (lines.length === 0 || game.status === 'finished') return;
  const who = named('seat', seat);
  const judged = judgeLines(game.rules, game.position, seat, lines);
  if (judged.refusals.length > 0) {
    const news = verdict('bad', 'doubt.held-unlawful', { seat: who });
    const reasons = faultBlocks(faultsOf(lines, judged.refusals));
    tell(game, seat, notice(phrase('doubt.subject-unplayed', { n }), news, ...reasons));
    return;
  }
  const receipt = acceptOrders(game, seat, judged, { salts, by: 'player', isTrial: false });
  const news = verdict('plain', 'doubt.played', { seat: who, n });
  tell(game, seat, notice(phrase('doubt.subject-played', { n }), news, ...receipt));
}

function tell(game: Game, seat: Seat, letter: Notice): void {
  const holder = game.holderOf(seat);
  if (holder) writeTo(game, holder, letter);
}
