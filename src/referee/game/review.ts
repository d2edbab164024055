/** What a review holds back. */

import { kept, oncePer } from '../../base/collections.ts';
import type { Game } from './game.ts';
import { readTurn, recordedPosition, turnsAfter } from './turns.ts';

/** The turns that stand, and whose reports have yet to go out. */
export function heldTurns(game: Game): number[] {
  return turnsAfter(game, game.state.publishedThrough);
}

/** The ledger is public up to this entry, and whole where there is none. */
export function firstWithheldSeq(game: Game): number | undefined {
  const [first] = heldTurns(game);
  return game.state.review.firstSeq ?? (first === undefined ? undefined : readTurn(game, first).seq);
}

function lastSeenSeq(game: Game): number | undefined {
  const [first] = heldTurns(game);
  return game.state.review.seenSeq ?? (first === undefined ? undefined : readTurn(game, first).baseSeq);
}

const positionsSeen = oncePer((_: Game) => new Map<number, unknown>());

/** What the players' lines are read against. Under review it has no standing orders, since a held turn may use them up. */
export function releasedPosition(game: Game): unknown {
  const seq = game.life.isInReview ? lastSeenSeq(game) : undefined;
  if (seq === undefined) return game.position;
  const { rules } = game;
  const read = (): unknown => rules.withoutStandingOrders(rules.readPosition(recordedPosition(game, seq)));
  return kept(positionsSeen(game), seq, read);
}

/** For just before a rollback under review, which must lose no text and show no turn that was held. */
export function keepThroughRollback(game: Game, voided: readonly number[]): void {
  const { review } = game.state;
  review.firstSeq = firstWithheldSeq(game);
  review.seenSeq = lastSeenSeq(game);
  // Release 0.1.0 kept a review's texts with their turn.
  const held = heldTurns(game).filter((n) => voided.includes(n));
  review.additions.unshift(...held.flatMap((n) => readTurn(game, n).additions));
}

/** Whether a release would have nothing to send. */
export function isReviewEmpty(game: Game): boolean {
  const { additions, news } = game.state.review;
  return heldTurns(game).length + additions.length + news.length === 0;
}
