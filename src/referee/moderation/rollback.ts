import { commitmentTo } from '../../dice/protocol.ts';
import type { Seat } from '../../kit/contract.ts';
import { opens } from '../../ledger/parts.ts';
import { requireUnlocked } from '../commands/request.ts';
import type { Game } from '../game.ts';
import { paragraph, verdict } from '../post/letters.ts';
import { publish } from '../publish.ts';
import { refuse } from '../refusal.ts';
import { commitTo, commitToRoll } from '../resolve.ts';
import { replacePosition } from '../submissions.ts';
import { vacate } from '../table/seating.ts';
import { readTurn, turnStands, turnsAfter } from '../turns.ts';
import { explained, requireNoProvidence } from './deeds.ts';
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
  game.office.store.history.voidTurnsAfter(game.id, first.n - 1);
  replacePosition(game, positionAt(game, first.baseSeq));
  state.positionSeq = first.baseSeq;
  state.resolutions -= voided.length;
  state.luck = first.luckBefore;
  state.lastMovers = [];
  state.proposal = undefined;

  const wasOver = game.status === 'finished';
  if (wasOver) reopen(game);
  // A new number makes every token stale, so no reply to a voided report can land on the replay.
  commitTo(game, state.n + 1);

  const news = [
    verdict('plain', 'mod.rolled-back', { voided, n: state.n }),
    ...(undoesMore ? [paragraph('mod.undoes-more')] : []),
    ...(wasOver ? [paragraph('mod.rekeyed')] : []),
  ];
  publish(game, explained(game, news, reason));
  return { blocks: news };
}

/** Edits and public declarations are part of the position, and go with it. */
function hasChangesSince(game: Game, seq: number): boolean {
  const since = game.office.store.history.entries(game.id).slice(seq);
  return since.some((entry) => entry.type === 'edit' || (entry.type === 'standing' && opens(entry, 'line')));
}

function reopen(game: Game): void {
  const { state } = game;
  game.status = 'active';
  state.ending = undefined;
  rekey(game);
  commitToRoll(game, state.nextRoll + 1);
  const isFilled = (seat: Seat): boolean => game.holderOf(seat) !== undefined || state.bots.includes(seat);
  const leftSinceTheEnd = game.rules.seats.filter((seat) => !isFilled(seat) && !state.offered.includes(seat));
  if (leftSinceTheEnd.length > 0) vacate(game, leftSinceTheEnd);
}

/** For a game that goes on after its secret may have been revealed. */
export function rekey(game: Game): void {
  game.state.gameSecrets.push(game.office.newGameSecret());
  game.record({ type: 'rekey', fields: { gameSecretHash: commitmentTo(game.gameSecret) } });
}

function turnsToVoid(game: Game, argument: string): number[] {
  if (argument === '') return turnsAfter(game, 0, 1);
  const [, digits] = /^(?:(?:to|до|к) )?(?:(?:turn|хода|ходу|턴) )?(\d{1,9})$/i.exec(argument) ?? [];
  if (digits === undefined) refuse('help.mod-rollback');
  const last = Number(digits);
  if (last > 0 && !turnStands(game, last))
    refuse('referee.no-such-turn', { n: last, last: turnsAfter(game, 0, 1)[0] ?? 0 });
  return turnsAfter(game, last);
}

function positionAt(game: Game, seq: number): unknown {
  const entry = game.office.store.history.entry(game.id, seq);
  const position =
    entry?.type === 'resolution' ? readTurn(game, entry.fields.n).position : entry?.parts.position?.value;
  return game.rules.readPosition(position);
}
