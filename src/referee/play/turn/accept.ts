import type { Line } from '../../../base/lines.ts';
import { named, phrase } from '../../../base/phrase.ts';
import type { Seat } from '../../../kit/contract.ts';
import type { Judged } from '../../../kit/submission/judge.ts';
import type { Block } from '../../../report/letter.ts';
import type { Game } from '../../game/game.ts';
import { hashes, heading, notice, paragraph, paragraphOf, verbatim } from '../../notify/blocks.ts';
import { announce } from '../../notify/letters.ts';
import { asWarning, bareLines, type Orders, restated } from '../../notify/receipts.ts';
import { publish } from './publish.ts';
import { submit, takeStandingOrders } from './submissions.ts';

export interface Acceptance {
  readonly salts: readonly Line[];
  readonly by: 'player' | 'moderator';
  readonly isTrial: boolean;
}

/** Takes a seat's lawful orders, and gives the receipt for them, which is for the seat's own eyes. */
export function acceptOrders(game: Game, seat: Seat, judged: Judged, acceptance: Acceptance): Block[] {
  const standing = judged.standing.length > 0 ? acceptStandingOrders(game, seat, judged.standing) : [];
  const turn = judged.turn.length > 0 ? acceptTurnOrders(game, seat, judged, acceptance) : [];
  return [...turn, ...standing];
}

function acceptTurnOrders(game: Game, seat: Seat, judged: Judged, { salts, by, isTrial }: Acceptance): Block[] {
  const title = game.rules.calendar(game.position).title;
  const earlier = game.state.turn.submissions[seat]?.lines ?? [];
  const signed = submit(game, seat, judged.turn, salts, by);
  const blocks: Block[] = [
    heading('referee.orders-of', { seat: named('seat', seat), title }),
    restated(game, seat, judged.turn, judged.warnings),
    ...judged.warnings.filter(({ line }) => line === undefined).map((warning) => paragraphOf(asWarning(warning))),
  ];

  const kept = new Set(judged.turn.map((line) => line.text));
  const dropped = earlier.filter((line) => !kept.has(line.text));
  if (dropped.length > 0)
    blocks.push(paragraph(isTrial ? 'referee.would-drop' : 'referee.dropped'), bareLines(dropped));
  if (isTrial) return blocks;

  if (signed.lines.length > judged.turn.length)
    blocks.push(paragraph('referee.digest-covers'), verbatim(signed.lines.join('\n')));
  return [...blocks, hashes(['referee.digest', signed.digest])];
}

function acceptStandingOrders(game: Game, seat: Seat, orders: Orders): Block[] {
  const who = named('seat', seat);
  const receipt = [heading('referee.standing-of', { seat: who }), restated(game, seat, orders)];
  const dueBefore = game.dueSeats;
  const declarations = takeStandingOrders(game, seat, orders);
  if (declarations.length > 0) {
    const items = declarations.map(({ order }) => game.rules.restate(order, game.position, seat));
    const news: Block[] = [paragraph('referee.declares', { seat: who }), { type: 'list', items }];
    announce(game, notice(phrase('referee.subject-declaration', { seat: who }), ...news), game.holderOf(seat));
  }
  if (needsNewCall(game, dueBefore)) publish(game);
  return receipt;
}

/** A declaration may make another seat due, or end the game. */
function needsNewCall(game: Game, dueBefore: readonly Seat[]): boolean {
  if (game.status === 'forming' || game.life.isInReview) return false;
  return game.dueSeats.length === 0 || game.dueSeats.some((seat) => !dueBefore.includes(seat));
}
