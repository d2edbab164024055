/** A board laid on the Earth: worked out once, and shared by all its views. */

import type { Board, BoardSpace } from '../../../kit/views.ts';
import type { Drawing, LonLat } from '../drawing.ts';
import { type Line, lengthOf, type Point } from '../geometry.ts';
import { BLANK, landRunOn, seedOf, shareOut } from './areas.ts';
import { type Border, outlinesOf, traceBorders } from './borders.ts';
import { type Plane, planeAround, project } from './earth.ts';
import { type Cells, emptyCells } from './grid.ts';
import { terrainFor } from './terrain.ts';

/** Owners and lists by space go by the index in `board.spaces`. */
export interface Geography {
  readonly board: Board;
  readonly drawing: Drawing;
  readonly indexes: ReadonlyMap<string, number>;
  readonly kinds: readonly BoardSpace['kind'][];
  readonly plane: Plane;
  readonly coasts: readonly Line[];
  /** Where each space's label, or a site itself, would best stand. */
  readonly spots: readonly Point[];
  /** Each pair of neighbours, once. */
  readonly pairs: readonly (readonly [number, number])[];
  readonly elements: Cells;
  readonly owners: Cells;
  /** The edge of each area's cells. */
  readonly rims: ReadonlyMap<number, readonly Line[]>;
  /** What to fill for each area: a territory's runs on past the coast, and the water is laid over it. */
  readonly outlines: ReadonlyMap<number, readonly Line[]>;
  readonly landBorders: readonly Border[];
  readonly seaBorders: readonly Border[];
  /** Wherever two spaces are seen to touch, shores included. */
  readonly contacts: readonly Border[];
}

/** In cells: spaces that share no more than this meet at a corner, which is not touching. */
const CORNER = 1.5;

export function geographyOf(board: Board, drawing: Drawing): Geography {
  const spotOf = ({ id, lonlat }: BoardSpace): LonLat => drawing.spaces[id]?.label ?? lonlat;
  const places = board.spaces.flatMap((space) => [space.lonlat, spotOf(space)]);
  const plane = planeAround(places, drawing.views);
  const indexes = new Map(board.spaces.map(({ id }, index) => [id, index]));
  const homes = board.spaces
    .filter(({ kind }) => kind !== 'site')
    .map(({ lonlat, kind }) => seedOf(plane, lonlat, kind));
  const terrain = terrainFor(plane, homes);
  const hasAreas = homes.length > 0;
  const owners = hasAreas ? shareOut(plane, terrain, board, drawing) : emptyCells(plane);
  const landBorders = hasAreas ? traceBorders(landRunOn(owners, plane, terrain.elements), plane) : [];
  const borders = traceBorders(owners, plane);
  const isWater = (owner: number): boolean => owner === BLANK || board.spaces[owner]?.kind === 'sea';
  const rims = outlinesOf(borders);
  return {
    board,
    drawing,
    indexes,
    kinds: board.spaces.map(({ kind }) => kind),
    plane,
    coasts: terrain.coasts,
    spots: board.spaces.map((space) => project(plane, spotOf(space))),
    pairs: pairsOf(board, indexes),
    elements: terrain.elements,
    owners,
    rims,
    outlines: new Map([...rims, ...outlinesOf(landBorders)]),
    landBorders,
    seaBorders: borders.filter(({ left, right }) => isWater(left) && isWater(right)),
    contacts: borders.filter(({ left, right, line }) => left >= 0 && right >= 0 && lengthOf(line) > CORNER),
  };
}

export function pairKey(a: number, b: number): string {
  return a < b ? `${a} ${b}` : `${b} ${a}`;
}

function pairsOf({ spaces }: Board, indexes: Geography['indexes']): [number, number][] {
  const pairs = new Map<string, [number, number]>();
  for (const [index, { neighbours }] of spaces.entries()) {
    for (const id of neighbours) {
      const other = indexes.get(id);
      if (other !== undefined && other !== index) pairs.set(pairKey(index, other), [other, index]);
    }
  }
  return [...pairs.values()];
}
