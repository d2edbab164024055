import { opens } from '../../../ledger/chain.ts';
import { commitTo, commitToRoll, rekey } from '../../game/commitments.ts';
import type { Game } from '../../game/game.ts';
import { refuse, requireNoProvidence, requireUnlocked } from '../../game/guards.ts';
import { readTurn, recordedPosition, requireStandingTurn, turnsAfter } from '../../game/turns.ts';
import { paragraph, verdict } from '../../notify/blocks.ts';
import { vacateUnfilled } from '../../play/seating.ts';
import { publish } from '../../play/turn/publish.ts';
import { replacePosition } from '../../play/turn/submissions.ts';
import { moveAfterRollback } from '../../play/upkeep/revision.ts';
import { explained } from './proclaim.ts';
import type { ModAnswer, ModRequest } from './request.ts';

/** `rollback` voids the last turn, and `rollback to N` every turn after N. They and their dice stay on record. */
export function rollback(game: Game, { argument, reason }: ModRequest): ModAnswer {
  requireNoProvidence(game);
  requireUnlocked(game);
  const { state } = game;
  const voided = turnsToVoid(game, argument);
  const first = readTurn(game, voided[0] ?? refuse('mod.nothing-to-roll-back'));
  const undoesMore = hasChangesSince(game, first.baseSeq);

  game.record({ type: 'rollback', fields: { reason, to: first.baseSeq, voided } });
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

  const news = [
    verdict('plain', 'mod.rolled-back', { voided, n: state.n }),
    ...(undoesMore ? [paragraph('mod.undoes-more')] : []),
    ...(wasOver ? [paragraph('mod.rekeyed')] : []),
    ...revised,
  ];
  publish(game, explained(game, news, reason));
  return { blocks: news };
}

/** Edits and public declarations are part of the position, and go with it. */
function hasChangesSince(game: Game, seq: number): boolean {
  const since = game.home.store.history.entries(game.id).slice(seq);
  return since.some((entry) => entry.type === 'edit' || (entry.type === 'standing' && opens(entry, 'line')));
}

function reopen(game: Game): void {
  game.life.reopen();
  rekey(game);
  commitToRoll(game, game.state.nextRoll + 1);
  vacateUnfilled(game);
}

function turnsToVoid(game: Game, argument: string): number[] {
  if (argument === '') return turnsAfter(game, 0, 1);
  const [, digits] = /^(?:(?:to|до|к) )?(?:(?:turn|хода|ходу|턴) )?(\d{1,9})$/i.exec(argument) ?? [];
  if (digits === undefined) refuse('help.mod-rollback');
  const last = Number(digits);
  if (last > 0) requireStandingTurn(game, last);
  return turnsAfter(game, last);
}
