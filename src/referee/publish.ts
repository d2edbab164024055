/** Sends out what has been resolved, and calls the next turn or closes the game. */

import type { Block, Report } from '../report/letter.ts';
import type { Game } from './game.ts';
import { paragraph, verdict, writeTo } from './post/letters.ts';
import { reportOf } from './reports.ts';
import type { Ending, Member } from './state.ts';
import { startClock } from './time/clock.ts';
import { lastTurn, turnsAfter } from './turns.ts';

/** Older turns are a `report N` away. */
const MOST_CHAPTERS = 40;

/** `news` opens every report, and takes it to those who read only digests too. */
export function publish(game: Game, news: readonly Block[] = []): void {
  const outcome = game.rules.outcome(game.position);
  if (outcome) {
    finish(game, { how: 'rules', winners: [...outcome.winners] }, news);
    return;
  }
  markPublished(game);
  startClock(game);
  for (const reader of game.readers) {
    if (isCalled(game, reader) || !reader.digestOnly || news.length > 0) sendReport(game, reader, 'turn', news);
  }
}

/** Reveals the game secret, and with it all that was withheld. */
export function finish(game: Game, ending: Ending, news: readonly Block[] = []): void {
  const { state } = game;
  markPublished(game);
  game.status = 'finished';
  state.ending = ending;
  state.proposal = undefined;
  state.turn.deadline = undefined;
  game.record({ type: 'ended', fields: { ...ending, gameSecrets: state.gameSecrets } });
  for (const reader of game.readers) sendReport(game, reader, 'closing', [...news, paragraph('table.closing')]);
}

/** The moderator reads the public report first. A victory waits too, so that it can be undone before the secret is out. */
export function submitForReview(game: Game): void {
  const { moderator, state } = game;
  state.inReview = true;
  const preface = [verdict('plain', 'mod.review-waiting'), paragraph('mod.review-how')];
  writeTo(game, moderator, unpublishedReport(game, preface));
}

/** The public report of the turns that have not gone out. */
export function unpublishedReport(game: Game, preface: readonly Block[] = []): Report {
  return reportOf(game, game.moderator, 'turn', turnsAfter(game, game.state.publishedThrough, MOST_CHAPTERS), preface);
}

function markPublished(game: Game): void {
  game.state.inReview = false;
  game.state.publishedThrough = lastTurn(game) ?? 0;
}

function isCalled(game: Game, reader: Member): boolean {
  return game.dueSeats.some((seat) => reader.seats.includes(seat));
}

function sendReport(game: Game, reader: Member, occasion: 'turn' | 'closing', preface: readonly Block[]): void {
  // Whoever is called to move gets all that happened since their last move, seen before or not.
  const after = isCalled(game, reader) ? Math.min(reader.reportedThrough, reader.movedIn) : reader.reportedThrough;
  writeTo(game, reader, reportOf(game, reader, occasion, turnsAfter(game, after, MOST_CHAPTERS), preface));
  reader.reportedThrough = game.state.publishedThrough;
}
