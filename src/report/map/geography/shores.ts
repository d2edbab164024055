/** Moves the lines between sea zones along the coast, so that each territory's shore is washed only by its neighbours. */

import { type Cells, cellsBeside, emptyCells, LAND, NOBODY, WATER } from './grid.ts';
import { spread } from './spreading.ts';
import type { Terrain } from './terrain.ts';

/** In cells: how far a zone may be drawn out along a shore, and how far out to sea its line is then laid anew. */
const LONGEST_CREEP = 45;
const OFFING = 16;

export function mendShores(owners: Cells, terrain: Terrain): void {
  const { board, plane, elements } = terrain;
  const { width } = plane;
  const sides = [1, -1, width, -width];
  const around = [...sides, width + 1, width - 1, 1 - width, -1 - width];
  const mayWash = (sea: number, cell: number): boolean =>
    sides.every((step) => {
      const land = elements[cell + step] === LAND ? board.spaces[owners[cell + step] as number] : undefined;
      return !land || land.neighbours.includes(board.spaces[sea]?.id ?? '');
    });
  const takerOf = (cell: number): number | undefined => {
    const beside = around.map((step) => cell + step).filter((next) => elements[next] === WATER);
    return beside.map((next) => owners[next] as number).find((sea) => sea >= 0 && mayWash(sea, cell));
  };

  const shore = cellsBeside(elements, width, LAND).filter((cell) => (owners[cell] as number) >= 0);
  const wrong = new Set(shore.filter((cell) => !mayWash(owners[cell] as number, cell)));
  const mended = emptyCells(plane);
  for (let creep = 0; creep < LONGEST_CREEP; creep += 1) {
    const takers = [...wrong].map((cell) => [cell, takerOf(cell)] as const);
    for (const [cell, sea] of takers) {
      if (sea === undefined) continue;
      owners[cell] = sea;
      mended[cell] = sea;
      wrong.delete(cell);
    }
  }
  relayOffing(owners, terrain, mended, shore);
}

/** A zone that had only the shore itself would be too thin to see. */
function relayOffing(owners: Cells, { plane, elements }: Terrain, mended: Cells, shore: readonly number[]): void {
  spread(mended, plane, { zones: elements, reach: () => OFFING });
  const relaid = owners.slice();
  for (let cell = 0; cell < owners.length; cell += 1) if (mended[cell] !== NOBODY) relaid[cell] = NOBODY;
  for (const cell of shore) relaid[cell] = owners[cell] as number;
  spread(relaid, plane, { zones: elements, reach: () => OFFING });
  for (let cell = 0; cell < owners.length; cell += 1) {
    if (mended[cell] !== NOBODY && relaid[cell] !== NOBODY) owners[cell] = relaid[cell] as number;
  }
}
