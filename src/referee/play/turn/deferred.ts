/** Standing orders that come during a review. Whether they are lawful now could tell of a held result, so they wait. */

import { named, phrase } from '../../../base/phrase.ts';
import type { Seat } from '../../../kit/contract.ts';
import { asLines, judgeLines } from '../../../kit/submission/judge.ts';
import type { Block } from '../../../report/letter.ts';
import type { Game } from '../../game/game.ts';
import { refuse } from '../../game/guards.ts';
import type { Member } from '../../game/member.ts';
import { releasedPosition } from '../../game/review.ts';
import { heading, notice, paragraph, verdict } from '../../notify/blocks.ts';
import { writeTo } from '../../notify/letters.ts';
import { faultBlocks, faultsOf, type Orders, restated } from '../../notify/receipts.ts';
import { acceptOrders } from './accept.ts';

const MOST_MAILS = 20;

/** For orders that were lawful in the position last released. Gives their receipt. */
export function deferOrders(game: Game, player: Member, seat: Seat, orders: Orders): Block[] {
  if (player.deferred.length >= MOST_MAILS) refuse('referee.in-review');
  player.deferred.push({ seat, lines: orders.map(({ text }) => text) });
  return [
    heading('referee.standing-of', { seat: named('seat', seat) }),
    restated(game, seat, orders, [], releasedPosition(game)),
    paragraph('referee.standing-deferred'),
  ];
}

export function takeDeferredOrders(game: Game): void {
  const { isInReview, isSealed, lock } = game.life;
  if (isInReview || isSealed || lock) return;
  for (const player of game.players) {
    for (const { seat, lines } of player.deferred.splice(0)) {
      if (game.status !== 'finished' && player.seats.includes(seat)) takeOrRefuse(game, player, seat, lines);
    }
  }
}

function takeOrRefuse(game: Game, player: Member, seat: Seat, texts: readonly string[]): void {
  const lines = asLines(texts);
  const judged = judgeLines(game.rules, game.position, seat, lines);
  const who = named('seat', seat);
  const subject = phrase('referee.standing-of', { seat: who });
  const isLawful = judged.refusals.length + judged.turn.length + judged.chat.length + judged.doubts.length === 0;
  const blocks = isLawful
    ? acceptOrders(game, seat, judged, { salts: [], by: 'player', isTrial: false })
    : [verdict('bad', 'referee.deferred-lapsed', { seat: who }), ...faultBlocks(faultsOf(lines, judged.refusals))];
  writeTo(game, player, notice(subject, ...blocks));
}
