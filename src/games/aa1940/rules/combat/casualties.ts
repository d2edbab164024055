/** Which pieces a side's hits fall on (C7, C10, C11). */

import { groupBy } from '../../../../kit/index.ts';
import { DAMAGED, type Holder, isAircraft, isLand, type Unit } from '../../world/pieces.ts';
import type { World } from '../../world/world.ts';
import type { Choices } from '../choices.ts';
import type { Piece } from '../piece.ts';
import type { Blindness } from './fire.ts';

export interface Field {
  readonly world: World;
  readonly choices: Choices;
  readonly place: string;
}

/** Counted by what they can't be put on. */
export type Hits = Record<Blindness, number>;

export function plainHits(count: number): Hits {
  return { nothing: count, aircraft: 0, submarines: 0 };
}

export interface Toll {
  readonly lost: Piece[];
  /** Ships that took their first hit and are still afloat. They have already changed their type. */
  readonly damaged: Piece[];
}

/** Hits that are being handed out. One more victim fits if some assignment of the hits covers it and all before it. */
class Budget {
  private total: number;
  private forAircraft: number;
  private forSubmarines: number;

  constructor({ nothing, aircraft, submarines }: Hits) {
    this.total = nothing + aircraft + submarines;
    this.forAircraft = nothing + submarines;
    this.forSubmarines = nothing + aircraft;
  }

  get isSpent(): boolean {
    return this.total === 0;
  }

  take(unit: Unit): boolean {
    const hasNone = isAircraft(unit) ? this.forAircraft === 0 : unit === 'submarine' && this.forSubmarines === 0;
    if (this.isSpent || hasNone) return false;
    this.total -= 1;
    if (isAircraft(unit)) this.forAircraft -= 1;
    if (unit === 'submarine') this.forSubmarines -= 1;
    return true;
  }
}

/** With `keepsLand`, the last land unit is lost only after all aircraft. */
export function takeHits(field: Field, side: readonly Piece[], hits: Hits, keepsLand = false): Toll {
  const budget = new Budget(hits);
  if (budget.isSpent) return { lost: [], damaged: [] };
  const lost = new Set<Piece>();
  const damaged: Piece[] = [];
  let landLeft = side.filter((piece) => isLand(piece.unit)).length;
  const strike = (unit: Unit, sparesLastLand: boolean): void => {
    const likes = budget.isSpent ? [] : side.filter((piece) => piece.unit === unit && !lost.has(piece));
    for (const piece of likes.length > 1 ? victims(field.world, likes) : likes) {
      if ((sparesLastLand && isLand(unit) && landLeft === 1) || !budget.take(unit)) return;
      const wreck = DAMAGED[unit];
      if (wreck) damaged.push(Object.assign(piece, { unit: wreck }));
      else lost.add(piece);
      if (isLand(unit)) landLeft -= 1;
    }
  };
  const order = field.choices.losses(leaderOf(field.world, side), field.place);
  strike('battleship', keepsLand);
  for (const unit of order) {
    strike(unit, keepsLand);
    const wreck = DAMAGED[unit];
    if (wreck) strike(wreck, keepsLand);
  }
  for (const unit of keepsLand ? order.filter(isLand) : []) strike(unit, false);
  return { lost: [...lost], damaged: damaged.filter((piece) => !lost.has(piece)) };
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

/** C11: pieces of one type, in the order in which they are lost. */
function* victims(world: World, likes: readonly Piece[]): Generator<Piece> {
  const queues = byHolder(world, likes).map(([, pieces]) => pieces.sort((a, b) => lostFirst(world, a, b)).reverse());
  for (;;) {
    const longest = queues.reduce((best, queue) => (queue.length > best.length ? queue : best));
    const next = longest.pop();
    if (!next) return;
    yield next;
  }
}

function lostFirst(world: World, a: Piece, b: Piece): number {
  if (isLand(a.unit)) return Number(b.landsIn !== undefined) - Number(a.landsIn !== undefined);
  if (!isAircraft(a.unit)) return world.cargoPrice(a.cargo) - world.cargoPrice(b.cargo);
  const scrambledLast = Number(a.base !== undefined) - Number(b.base !== undefined);
  return a.range - b.range || scrambledLast || (b.line ?? 0) - (a.line ?? 0);
}
