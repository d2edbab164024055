/** Which turns each reader is told of. */

import { phrase } from '../../base/phrase.ts';
import type { Block, Letter, Report } from '../../report/letter.ts';
import type { Game } from '../game/game.ts';
import type { Member } from '../game/member.ts';
import type { Addition } from '../game/review-state.ts';
import { readTurn, turnsAfter } from '../game/turns.ts';
import { notice, paragraph, verbatim } from './blocks.ts';
import { writeTo } from './letters.ts';
import { reportOf } from './reports.ts';

/** More than the steps of the longest action. Older turns are a `report N` away. */
const MOST_CHAPTERS = 60;

export function sendReport(game: Game, reader: Member, occasion: 'turn' | 'closing', preface: readonly Block[]): void {
  const isCalled = game.dueSeatsOf(reader).length > 0;
  // Whoever is called to move gets all that happened since their last move, seen before or not.
  const after = isCalled ? Math.min(reader.reportedThrough, reader.movedIn) : reader.reportedThrough;
  writeTo(game, reader, letterFor(game, reader, occasion, after, preface));
  if (!game.life.isSealed) reader.reportedThrough = game.state.publishedThrough;
}

/** Nobody calls a reader with no seat to move. In a game of long rounds their digest comes as each round begins. */
export function readsByRound({ rules }: Game, reader: Member): boolean {
  return rules.hasLongRounds === true && reader.seats.length === 0;
}

/** It comes sooner where one report would otherwise not hold the round. */
export function isRoundDigestDue(game: Game, reader: Member): boolean {
  if (!readsByRound(game, reader)) return false;
  const roundOf = (position: unknown): number => game.rules.calendar(position).round;
  const untold = turnsAfter(game, reader.reportedThrough);
  if (untold[0] === undefined) return false;
  const { before, position } = readTurn(game, untold[0]);
  return roundOf(before ?? position) !== roundOf(game.position) || untold.length > MOST_CHAPTERS / 2;
}

/** In the middle of an action: the steps that are new to the reader. The action's own report will tell them all. */
export function sendQuestion(game: Game, reader: Member, preface: readonly Block[]): void {
  const after = Math.max(reader.reportedThrough, reader.movedIn - 1);
  writeTo(game, reader, letterFor(game, reader, 'question', after, preface));
}

function letterFor(
  game: Game,
  reader: Member,
  occasion: Report['occasion'],
  after: number,
  preface: readonly Block[],
): Letter {
  if (game.life.isSealed)
    return notice(
      phrase('referee.subject-restored'),
      ...preface,
      paragraph('referee.is-sealed', { isUnmoderated: game.isUnmoderated }),
    );
  return reportOf(game, reader, occasion, turnsAfter(game, after, MOST_CHAPTERS), preface);
}

/** The public report of the turns that have not gone out, with all else that waits for the release. */
export function unpublishedReport(game: Game, preface: readonly Block[] = []): Report {
  const { additions, news } = game.state.review;
  const turns = turnsAfter(game, game.state.publishedThrough, MOST_CHAPTERS);
  const report = reportOf(game, { seats: [], ...game.locale }, 'turn', turns, [...preface, ...news]);
  const last = report.chapters.at(-1);
  if (!last) return { ...report, preface: [...report.preface, ...additionBlocks(additions)] };
  return { ...report, chapters: report.chapters.with(-1, { ...last, additions: [...last.additions, ...additions] }) };
}

/** For the moderator's texts where no turn is left to carry them. */
export function additionBlocks(additions: readonly Addition[]): Block[] {
  return additions.flatMap(({ kind, text }) => [paragraph(`mod.adds-${kind}`), verbatim(text)]);
}
