/** A board laid on the Earth: worked out once, and shared by all its views. */

import type { Board } from '../../../kit/views.ts';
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
  const spotOf = ({ id, lonlat }: Board['spaces'][number]): LonLat => drawing.spaces[id]?.label ?? lonlat;
  const plane = planeAround(
    board.spaces.flatMap((space) => [space.lonlat, spotOf(space)]),
    drawing.views.map(({ bounds }) => bounds),
  );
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
    plane,
    coasts: terrain.coasts,
    spots: board.spaces.map((space) => project(plane, spotOf(space))),
    pairs: pairsOf(board),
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

function pairsOf({ spaces }: Board): [number, number][] {
  const indexes = new Map(spaces.map(({ id }, index) => [id, index]));
  const pairs = new Map<string, [number, number]>();
  for (const [index, { neighbours }] of spaces.entries()) {
    for (const id of neighbours) {
      const other = indexes.get(id);
      if (other !== undefined && other !== index) pairs.set(pairKey(index, other), [other, index]);
    }
  }
  return [...pairs.values()];
}
