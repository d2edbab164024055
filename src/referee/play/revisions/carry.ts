/** Carries a game's position over to today's rules, in the ledger and in play. */

import { type Entry, hashJson } from '../../../ledger/chain.ts';
import type { StandingOrders } from '../../../ledger/revisions.ts';
import { carriedPosition, positionHashOf, standingOrdersIn, withAllStandingOrders } from '../../../ledger/revisions.ts';
import type { Game } from '../../game/game.ts';
import type { TurnRecord } from '../../game/turn-record.ts';
import { readTurn, recordedPosition, turnsAfter } from '../../game/turns.ts';
import { openWithPlans, whenToOpen } from '../../game/withholding.ts';

export interface Carried {
  /** As the entry is to hold it. */
  readonly recorded: unknown;
  readonly rewritten: boolean;
  readonly standing: StandingOrders;
  /** Whether a public declaration since the last turn was lost, as today's rules refuse it. */
  readonly losesDeclaration: boolean;
}

/** Sets the position that a verifier will work out from the entry, which `recordRevision` is then to write. */
export function carryOver(game: Game, ledger: readonly Entry[]): Carried {
  const { rules, state } = game;
  const stored = withoutStandingOrders(game, recordedPosition(game, state.positionSeq));
  const recorded = mended(game, stored);
  const source = ledger[state.positionSeq - 1];
  const rewritten = !source || hashJson(recorded) !== positionHashOf(source);

  const bare = carriedPosition(rules, recorded, ledger);
  const losesDeclaration =
    hashJson(carriedPosition(rules, stored, ledger)) !== hashJson(rules.withoutStandingOrders(game.position));
  const standing = standingOrdersIn(rules, game.position);
  game.position = withAllStandingOrders(rules, bare, standing);
  return { recorded, rewritten, standing, losesDeclaration };
}

/** The position as it was stored, unless the rules' own `carry` changes it. */
function mended(game: Game, stored: unknown): unknown {
  const { rules } = game;
  if (!rules.carry) return stored;
  const read = rules.readPosition(stored);
  const carried = rules.carry(read, { [Symbol.iterator]: () => latestFirst(game) });
  return carried === read ? stored : carried;
}

function* latestFirst(game: Game): Generator<TurnRecord> {
  for (const n of turnsAfter(game, -1).toSorted((a, b) => b - a)) yield readTurn(game, n);
}

/** Reading a position may fill in what the new rules add, and it would then no longer give its recorded hash. */
function withoutStandingOrders({ rules }: Game, position: unknown): unknown {
  try {
    return rules.withoutStandingOrders(position);
  } catch {
    return rules.withoutStandingOrders(rules.readPosition(position));
  }
}

export function recordRevision(game: Game, { recorded, rewritten, standing }: Carried, unlocks = false): void {
  const { revision } = game.rulebook;
  const entry = game.record({
    type: 'revision',
    fields: { revision, rewritten, unlocks },
    parts: {
      position: { value: recorded, opens: whenToOpen(game, game.position) },
      ...(Object.keys(standing).length > 0 && { standing: { value: standing, opens: 'later' } }),
    },
  });
  openWithPlans(game, entry, 'position');
  game.state.revision = revision;
}
