/** A board laid on the Earth: worked out once, and shared by all its views. */

import type { Board, BoardSpace } from '../../../kit/views.ts';
import type { Drawing, LonLat } from '../drawing.ts';
import { type Line, lengthOf, type Point } from '../geometry.ts';
import { BLANK, landRunOn, shareOut } from './areas.ts';
import { type Border, outlinesOf, traceBorders } from './borders.ts';
import { rolledUp, unrolled } from './cylinder.ts';
import { project } from './earth.ts';
import { type Cells, emptyCells } from './grid.ts';
import { planeAround } from './plane.ts';
import { type Terrain, terrainFor } from './terrain.ts';

/** Owners and lists by space go by the index in `board.spaces`. */
export interface Geography extends Terrain {
  readonly indexes: ReadonlyMap<string, number>;
  readonly kinds: readonly BoardSpace['kind'][];
  /** Where each space's label, or a site itself, would best stand. */
  readonly spots: readonly Point[];
  /** Each pair of neighbours, once. */
  readonly pairs: readonly (readonly [number, number])[];
  readonly owners: Cells;
  /** In cells. */
  readonly areas: Uint32Array;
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
  const indexes = new Map(board.spaces.map(({ id }, index) => [id, index]));
  const pairs = pairsOf(board, indexes);
  const ways = pairs.map((pair) => pair.map((space) => (board.spaces[space] as BoardSpace).lonlat));
  const plane = planeAround(places, ways, drawing);
  const kinds = board.spaces.map(({ kind }) => kind);
  const terrain = terrainFor(board, drawing, plane);
  const hasAreas = kinds.some((kind) => kind !== 'site');
  const shares = hasAreas ? shareOut(rolledUp(terrain)) : emptyCells(plane);
  const owners = unrolled(shares, plane);
  const landBorders = hasAreas ? traceBorders(landRunOn(owners, terrain), plane) : [];
  const borders = traceBorders(owners, plane);
  const isWater = (owner: number): boolean => owner === BLANK || kinds[owner] === 'sea';
  const rims = outlinesOf(borders);
  return {
    ...terrain,
    indexes,
    kinds,
    spots: board.spaces.map((space) => project(plane, spotOf(space))),
    pairs,
    owners,
    areas: areasOf(shares, kinds.length),
    rims,
    outlines: new Map([...rims, ...outlinesOf(landBorders)]),
    landBorders,
    seaBorders: borders.filter(({ left, right }) => isWater(left) && isWater(right)),
    contacts: borders.filter(({ left, right, line }) => left >= 0 && right >= 0 && lengthOf(line) > CORNER),
  };
}

function areasOf(owners: Cells, spaces: number): Uint32Array {
  const areas = new Uint32Array(spaces);
  for (const owner of owners) if (owner >= 0) areas[owner] = (areas[owner] as number) + 1;
  return areas;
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
