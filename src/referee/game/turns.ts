import { kept } from '../../base/collections.ts';
import { readStored } from './damage.ts';
import type { Game } from './game.ts';
import { refuse } from './guards.ts';
import { changesFrom, withChanges } from './position-changes.ts';
import { type TurnRecord, turnRecordSchema } from './turn-record.ts';

export function saveTurn(game: Game, played: Omit<TurnRecord, 'revision'>): void {
  const turn = { ...played, revision: game.rulebook.revision };
  game.home.store.history.saveTurn(game.id, turn.n, { ...turn, before: changesFrom(turn.position, turn.before) });
  game.turns.set(turn.n, turn);
}

export function readTurn(game: Game, n: number): TurnRecord {
  return kept(game.turns, n, () => readStored(game.id, 'data', () => inTodaysForm(game, storedTurn(game, n))));
}

function storedTurn(game: Game, n: number): TurnRecord {
  const stored = turnRecordSchema.parse(game.home.store.history.turn(game.id, n)?.record);
  return { ...stored, before: withChanges(stored.position, stored.before) };
}

function inTodaysForm({ rules, rulebook }: Game, turn: TurnRecord): TurnRecord {
  if (turn.revision === rulebook.revision) return turn;
  const before = turn.before === undefined ? undefined : rules.readPosition(turn.before);
  return { ...turn, before, position: rules.readPosition(turn.position) };
}

/** The position that a ledger entry set, in the form that the rules of that day wrote. */
export function recordedPosition(game: Game, seq: number): unknown {
  const entry = game.home.store.history.entry(game.id, seq);
  return entry?.type === 'resolution' ? storedTurn(game, entry.fields.n).position : entry?.parts.position?.value;
}

/**
 * The numbers of the turns after `after` that stand; with `most`, only the latest so many.
 * Only those after -1 take in the start, even where an auction has left it a higher number than 0.
 */
export function turnsAfter(game: Game, after: number, most?: number): number[] {
  return game.home.store.history.standingTurns(game.id, after < 0 ? after : Math.max(after, startOf(game)), most);
}

/** The resolution that began the game. It is no turn to dispute or to void. */
export function startOf({ state }: Game): number {
  return state.auction?.start ?? 0;
}

export function lastTurn(game: Game): number | undefined {
  return turnsAfter(game, -1, 1)[0];
}

export function turnStands(game: Game, n: number): boolean {
  return game.home.store.history.turn(game.id, n)?.voided === false;
}

export function requireStandingTurn(game: Game, n: number): void {
  if (!turnStands(game, n)) refuse('referee.no-such-turn', { n, last: lastTurn(game) ?? 0 });
}
