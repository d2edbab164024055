/** Which turns each reader is told of. */

import { phrase } from '../../base/phrase.ts';
import type { Block, Report } from '../../report/letter.ts';
import type { Game } from '../game/game.ts';
import type { Member } from '../game/member.ts';
import { turnsAfter } from '../game/turns.ts';
import { notice, paragraph } from './blocks.ts';
import { writeTo } from './letters.ts';
import { reportOf } from './reports.ts';

/** Older turns are a `report N` away. */
const MOST_CHAPTERS = 40;

export function sendReport(game: Game, reader: Member, occasion: 'turn' | 'closing', preface: readonly Block[]): void {
  if (game.life.isSealed) {
    writeTo(game, reader, notice(phrase('referee.subject-restored'), ...preface, paragraph('referee.is-sealed')));
    return;
  }
  const isCalled = game.dueSeatsOf(reader).length > 0;
  // Whoever is called to move gets all that happened since their last move, seen before or not.
  const after = isCalled ? Math.min(reader.reportedThrough, reader.movedIn) : reader.reportedThrough;
  writeTo(game, reader, reportOf(game, reader, occasion, turnsAfter(game, after, MOST_CHAPTERS), preface));
  reader.reportedThrough = game.state.publishedThrough;
}

/** The public report of the turns that have not gone out. */
export function unpublishedReport(game: Game, preface: readonly Block[] = []): Report {
  return reportOf(game, game.moderator, 'turn', turnsAfter(game, game.state.publishedThrough, MOST_CHAPTERS), preface);
}
