/** Voiding turns. They and their dice stay on record. */

import { opens } from '../../../ledger/chain.ts';
import type { Block } from '../../../report/letter.ts';
import { commitTo, commitToRoll, rekey } from '../../game/commitments.ts';
import type { Game } from '../../game/game.ts';
import { refuse, requireNoProvidence, requireUnlocked } from '../../game/guards.ts';
import { isReviewEmpty, keepThroughRollback } from '../../game/review.ts';
import { readTurn, recordedPosition, requireStandingTurn, turnsAfter } from '../../game/turns.ts';
import { paragraph, verdict } from '../../notify/blocks.ts';
import { moveAfterRollback } from '../revisions/revision.ts';
import { vacateUnfilled } from '../seating.ts';
import { publish } from '../turn/publish.ts';
import { replacePosition } from '../turn/submissions.ts';
import { type Author, authorParts, signedBy } from './author.ts';

/** The last turn that is to stand, from what follows `rollback`: "to 7", or nothing for the last turn but one. */
export function turnToKeep(game: Game, argument: string): number {
  if (argument === '') return rollbackChoices(game, 1)[0]?.last ?? 0;
  const [, digits] = /^(?:(?:to|до|к) )?(?:(?:turn|хода|ходу|턴) )?(\d{1,9})$/i.exec(argument) ?? [];
  return digits === undefined ? refuse('help.mod-rollback') : Number(digits);
}

/** Newest first: the `last` turn that a rollback could keep, and the `first` that it would then void. */
export function rollbackChoices(game: Game, most?: number): { last: number; first: number }[] {
  const turns = turnsAfter(game, 0);
  const choices = turns.map((first, index) => ({ last: turns[index - 1] ?? 0, first }));
  return choices.reverse().slice(0, most);
}

/** Voids every turn after `last`, and gives what everyone is told. Throws `RequestRefused`. */
export function rollBack(game: Game, last: number, author: Author): Block[] {
  requireNoProvidence(game);
  requireUnlocked(game);
  if (last > 0) requireStandingTurn(game, last);
  const { state } = game;
  const voided = turnsAfter(game, last);
  const first = readTurn(game, voided[0] ?? refuse('mod.nothing-to-roll-back'));
  const undoesMore = hasChangesSince(game, first.baseSeq);

  if (game.life.isInReview) keepThroughRollback(game, voided);
  const fields = { reason: author.reason, to: first.baseSeq, voided };
  game.record({ type: 'rollback', fields, parts: authorParts(author) });
  game.home.store.history.voidTurnsAfter(game.id, first.n - 1);
  replacePosition(game, game.rules.readPosition(recordedPosition(game, first.baseSeq)));
  state.positionSeq = first.baseSeq;
  state.resolutions -= voided.length;
  state.luck = first.luckBefore;
  state.lastMovers = [];
  state.proposal = undefined;
  const revised = moveAfterRollback(game);

  const wasOver = game.status === 'finished';
  if (wasOver) reopen(game);
  // A new number makes every token stale, so no reply to a voided report can land on the replay.
  commitTo(game, state.n + 1);

  const code = author.by === 'moderator' ? 'mod.rolled-back' : 'mod.rolled-back-by-consent';
  const news = [
    verdict('plain', code, { voided, n: state.n }),
    ...(undoesMore ? [paragraph('mod.undoes-more')] : []),
    ...(wasOver ? [paragraph('mod.rekeyed')] : []),
    ...revised,
  ];
  if (isReviewEmpty(game)) game.life.endReview();
  publish(game, signedBy(game, author, news));
  return news;
}

/** Edits and public declarations are part of the position, and go with it. */
export function hasChangesSince(game: Game, seq: number): boolean {
  const since = game.home.store.history.entries(game.id, seq);
  return since.some((entry) => entry.type === 'edit' || (entry.type === 'standing' && opens(entry, 'line')));
}

function reopen(game: Game): void {
  game.life.reopen();
  rekey(game);
  commitToRoll(game, game.state.nextRoll + 1);
  vacateUnfilled(game);
}
