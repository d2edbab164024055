/** Which pieces a side's hits fall on (C11). */

import { groupBy } from '../../../../kit/index.ts';
import { DAMAGED, type Holder, isAircraft, isLand, UNITS } from '../../world/pieces.ts';
import type { World } from '../../world/world.ts';
import type { Hits } from '../../world/written-combat.ts';
import type { Choices } from '../choices.ts';
import type { Piece } from '../piece.ts';
import { forceOfPieces, ofType } from '../piece.ts';
import { hitsIn, type Toll, tollOf } from './toll.ts';

export interface Field {
  readonly world: World;
  readonly choices: Pick<Choices, 'losses' | 'asksLosses' | 'submerging'>;
  readonly place: string;
}

export interface Casualties {
  readonly lost: Piece[];
  /** Ships that took their first hit and are still afloat. They have already changed their type. */
  readonly damaged: Piece[];
}

/** C10, C11: the toll of these hits by the side's order of loss. */
export function tollOn(field: Field, side: readonly Piece[], hits: Hits, keepsLand = false): Toll {
  if (hitsIn(hits) === 0) return {};
  return tollOf(forceOfPieces(side), hits, field.choices.losses(leaderOf(field.world, side), field.place), keepsLand);
}

/** C11: picks the pieces that a toll falls on. Sound ships come before damaged ones in `UNITS`, so one may take two hits. */
export function inflict(world: World, side: readonly Piece[], toll: Toll): Casualties {
  const lost: Piece[] = [];
  const damaged: Piece[] = [];
  for (const unit of UNITS) {
    const count = toll[unit];
    if (!count) continue;
    const wreck = DAMAGED[unit];
    for (const piece of victims(world, ofType(side, unit), count)) {
      if (wreck) damaged.push(Object.assign(piece, { unit: wreck }));
      else lost.push(piece);
    }
  }
  return { lost, damaged: damaged.filter((piece) => !lost.includes(piece)) };
}

/** The holders' pieces, in turn order. */
export function byHolder(world: World, pieces: readonly Piece[]): [Holder, Piece[]][] {
  const power = pieces[0]?.power;
  if (power && pieces.every((piece) => piece.power === power)) return [[power, pieces.slice()]];
  const groups = [...groupBy(pieces, (piece) => piece.power)];
  return groups.sort(([a], [b]) => world.holders.indexOf(a) - world.holders.indexOf(b));
}

/** C11: the holder with most of these pieces, and among equals the first in turn order. */
export function leaderOf(world: World, pieces: readonly Piece[]): Holder {
  const [leader] = byHolder(world, pieces).sort(([, a], [, b]) => b.length - a.length);
  return leader?.[0] ?? '';
}

/** C11: the first so many to be lost, of pieces of one type. */
function victims(world: World, likes: readonly Piece[], count: number): readonly Piece[] {
  if (count >= likes.length) return likes;
  const queues = byHolder(world, likes).map(([, pieces]) => pieces.sort((a, b) => lostFirst(world, a, b)).reverse());
  const longest = (): Piece[] => queues.reduce((best, queue) => (queue.length > best.length ? queue : best));
  return Array.from({ length: count }, () => longest().pop() as Piece);
}

function lostFirst(world: World, a: Piece, b: Piece): number {
  if (isLand(a.unit)) return Number(b.landsIn !== undefined) - Number(a.landsIn !== undefined);
  if (!isAircraft(a.unit)) return world.cargoPrice(a.cargo) - world.cargoPrice(b.cargo) || a.load - b.load;
  const scrambledLast = Number(a.base !== undefined) - Number(b.base !== undefined);
  return a.range - b.range || scrambledLast || (b.line ?? 0) - (a.line ?? 0);
}
