import { z } from 'zod';
import { luckTallySchema } from '../dice/luck.ts';
import type { Game } from './game.ts';
import { changesFrom, changesSchema, withChanges } from './position-changes.ts';
import { lineSchema } from './state.ts';

const turnRecordSchema = z.object({
  n: z.int(),
  /** Its ledger entry. */
  seq: z.int(),
  /** The ledger entry that gave the position before it, to which a rollback returns. */
  baseSeq: z.int(),
  at: z.string(),
  before: changesSchema,
  position: z.unknown(),
  events: z.array(z.unknown()).readonly(),
  /** Of every due seat. */
  orders: z.record(z.string(), z.array(lineSchema).readonly()),
  secret: z.string(),
  seed: z.string(),
  luckBefore: luckTallySchema,
  additions: z.array(z.object({ kind: z.enum(['event', 'chronicle']), text: z.string() })),
});

/** One resolution, whole and with every secret: reports are cut from it, and it never goes out as it is. */
export interface TurnRecord extends Omit<z.infer<typeof turnRecordSchema>, 'before'> {
  /** With the standing orders that were in force. Missing for the start. */
  readonly before?: unknown;
}

export function saveTurn(game: Game, turn: TurnRecord): void {
  game.office.store.history.saveTurn(game.id, turn.n, { ...turn, before: changesFrom(turn.position, turn.before) });
  game.turns.set(turn.n, turn);
}

export function readTurn(game: Game, n: number): TurnRecord {
  const turn = game.turns.get(n) ?? storedTurn(game, n);
  game.turns.set(n, turn);
  return turn;
}

function storedTurn(game: Game, n: number): TurnRecord {
  const stored = turnRecordSchema.parse(game.office.store.history.turn(game.id, n)?.record);
  return { ...stored, before: withChanges(stored.position, stored.before) };
}

/** The numbers of the turns after `after` that stand; with `most`, only the latest so many. */
export function turnsAfter(game: Game, after: number, most?: number): number[] {
  return game.office.store.history.standingTurns(game.id, after, most);
}

export function lastTurn(game: Game): number | undefined {
  return turnsAfter(game, -1, 1)[0];
}

export function turnStands(game: Game, n: number): boolean {
  return game.office.store.history.turn(game.id, n)?.voided === false;
}
