/** The pieces of a combat, as a position keeps them over a question (Q2). */

import { byKey, distinct, groupBy } from '../../../../kit/index.ts';
import { defined, ifAny } from '../../position/position.ts';
import { isAircraft, isShip } from '../../world/pieces.ts';
import type { CombatState, WrittenPieces } from '../../world/written-combat.ts';
import { ofType, Piece } from '../piece.ts';
import type { Plan } from '../plan/plan.ts';
import type { Whereabouts } from '../plan/whereabouts.ts';

/** For the battle's space, and each in which some piece has acted. The others are whole in the position's `spaces`. */
export function writtenPieces(pieces: Whereabouts, battleground?: string): CombatState['pieces'] {
  // The record keeps a mail's orders without its blank lines and talk, so only the lines' order may count.
  const lines = distinct(pieces.touched.flatMap(({ line }) => line ?? [])).sort((a, b) => a - b);
  const engaged = pieces.touched.filter(hasActed).map(({ place }) => place);
  return byKey(distinct([...engaged, ...(battleground ? [battleground] : [])]).sort(), (id) => {
    const laden = pieces.in(id).filter(({ aboard }) => aboard.length > 0);
    const deckOf = (piece: Piece): number =>
      laden.findIndex((carrier) => carrier === piece || carrier.aboard.includes(piece));
    const likes = groupBy(
      pieces.in(id).map((piece) => written(piece, lines, deckOf(piece))),
      (piece) => JSON.stringify(piece),
    );
    return [...likes.values()].map((group) => ({ ...group[0], count: group.length }));
  });
}

function hasActed({ line, spent, fought, landsIn, base, left }: Piece): boolean {
  return line !== undefined || Boolean(spent || fought || landsIn || base || left);
}

function written(piece: Piece, lines: readonly number[], deck: number): WrittenPieces {
  const { power, unit, range, landsIn, raids, base, left } = piece;
  const line = piece.line === undefined ? undefined : 1 + lines.indexOf(piece.line);
  const marks = {
    spent: piece.spent || undefined,
    trapped: piece.trapped || undefined,
    fought: piece.fought || undefined,
  };
  const cargo = ifAny(
    piece.cargo.map((each) => defined({ power: each.power, unit: each.unit, landsIn: each.landsIn })),
  );
  return defined({
    power,
    unit,
    count: 1,
    range,
    line,
    ...marks,
    landsIn,
    raids,
    base,
    left,
    deck: deck < 0 ? undefined : deck,
    cargo,
  });
}

export function restorePieces(plan: Plan, bySpace: CombatState['pieces']): void {
  for (const id of plan.world.inMapOrder(Object.keys(bySpace))) {
    const entries = (bySpace[id] ?? []).flatMap(({ count, deck, ...likes }) =>
      Array.from({ length: count }, () => ({ deck, piece: restored(likes, id) })),
    );
    for (const { deck, piece } of entries.filter((entry) => entry.deck !== undefined && isShip(entry.piece.unit))) {
      piece.aboard = entries
        .filter((entry) => entry.deck === deck && isAircraft(entry.piece.unit))
        .map((entry) => entry.piece);
    }
    const pieces = entries.map(({ piece }) => piece);
    plan.pieces.replace(pieces, id);
    for (const transport of ofType(pieces, 'transport').filter(({ landsIn }) => landsIn)) plan.ferries.add(transport);
  }
}

function restored({ power, unit, cargo = [], ...marks }: Omit<WrittenPieces, 'count' | 'deck'>, id: string): Piece {
  const aboard = cargo.map((each) => Object.assign(new Piece(each.power, each.unit, id), each));
  return Object.assign(new Piece(power, unit, id), marks, { cargo: aboard });
}
