/** Sends out what has been resolved, and calls the next turn or closes the game. */

import type { Block } from '../../../report/letter.ts';
import type { Game } from '../../game/game.ts';
import { refuse } from '../../game/guards.ts';
import { heldTurns } from '../../game/review.ts';
import { reviewSchema } from '../../game/review-state.ts';
import type { Ending } from '../../game/state.ts';
import { lastTurn, readTurn, saveTurn } from '../../game/turns.ts';
import { paragraph, verdict } from '../../notify/blocks.ts';
import { writeTo } from '../../notify/letters.ts';
import { timesOnMove } from '../../notify/times.ts';
import {
  additionBlocks,
  isRoundDigestDue,
  sendQuestion,
  sendReport,
  unpublishedReport,
} from '../../notify/turn-reports.ts';
import { startClock, stopClock } from '../time/clock.ts';

/** `news` opens every report, and takes it to those who read only digests too. Under review it waits for the release. */
export function publish(game: Game, news: readonly Block[] = []): void {
  const outcome = game.rules.outcome(game.position);
  if (game.life.isInReview) addToReview(game, news);
  else if (outcome) finish(game, { how: 'rules', winners: [...outcome.winners] }, news);
  else if (news.length === 0 && isMidAction(game)) ask(game, news);
  else callTurn(game, news);
}

/** After a review. That the moderator let a step pass is no reason to write to those whom it doesn't concern. */
export function releaseReports(game: Game, news: readonly Block[]): void {
  const waiting = [...game.state.review.news, ...recordAdditions(game)];
  game.life.endReview();
  if (waiting.length === 0 && isMidAction(game)) ask(game, news);
  else publish(game, [...waiting, ...news]);
}

/** The moderator's texts go on record, and into the last turn that was held. Where there is none, they are news. */
function recordAdditions(game: Game): Block[] {
  const { additions } = game.state.review;
  const n = heldTurns(game).at(-1);
  const details: Record<string, string> = n === undefined ? {} : { n: String(n) };
  for (const { kind, text } of additions)
    game.record({ type: 'moderation', fields: { act: kind, reason: text, details } });
  if (n === undefined || additions.length === 0) return additionBlocks(additions);
  const turn = readTurn(game, n);
  saveTurn(game, { ...turn, additions: [...turn.additions, ...additions] });
  return [];
}

/** Whether all that is due is an answer in the middle of someone's action. */
export function isMidAction({ due }: Game): boolean {
  return due.length > 0 && due.every(({ question }) => question);
}

function ask(game: Game, news: readonly Block[]): void {
  markPublished(game);
  startClock(game);
  for (const reader of game.holdersOf(game.dueSeats)) sendQuestion(game, reader, news);
}

function callTurn(game: Game, news: readonly Block[]): void {
  markPublished(game);
  startClock(game);
  for (const reader of game.readers) {
    const isCalled = game.dueSeatsOf(reader).length > 0;
    if (isCalled || !reader.digestOnly || news.length > 0) sendReport(game, reader, 'turn', news);
    else if (isRoundDigestDue(game, reader)) sendReport(game, reader, 'turn', [paragraph('referee.round-digest')]);
  }
}

/** Reveals the game secret, and with it all that was withheld. */
export function finish(game: Game, ending: Ending, news: readonly Block[] = []): void {
  const { state } = game;
  if (game.life.isInReview) refuse('mod.release-first');
  markPublished(game);
  game.life.finish(ending);
  state.proposal = undefined;
  if (state.suggestion) state.suggestion.isOpen = false;
  stopClock(game);
  game.record({ type: 'ended', fields: { ...ending, gameSecrets: state.gameSecrets } });
  const preface = [...news, paragraph('table.closing'), ...timesOnMove(game)];
  for (const reader of game.readers) sendReport(game, reader, 'closing', preface);
}

/** The moderator reads the public report first. A victory waits too, so that it can be undone before the secret is out. */
export function submitForReview(game: Game): void {
  game.life.beginReview();
  const preface = [verdict('plain', 'mod.review-waiting'), paragraph('mod.review-how')];
  if (game.moderator) writeTo(game, game.moderator, unpublishedReport(game, preface));
}

function addToReview(game: Game, news: readonly Block[]): void {
  game.state.review.news.push(...news);
  if (!game.life.isSealed) submitForReview(game);
}

function markPublished(game: Game): void {
  game.state.review = reviewSchema.parse({});
  game.state.publishedThrough = lastTurn(game) ?? 0;
}
