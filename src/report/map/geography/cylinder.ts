/**
 * The areas of a board that goes round the world grow on one turn of its plane, with no wall at the sides.
 * The cell after a row's last is the next row's first, so every walk over the grid crosses the seam by itself.
 */

import type { Plane } from './earth.ts';
import { type Cells, emptyCells, NOBODY, wallIn } from './grid.ts';
import type { Terrain } from './terrain.ts';

/** Where on the plane the turn begins. */
export function seamOf({ origin }: Plane, girth: number): number {
  return origin.x - girth / 2;
}

export function rolledUp(terrain: Terrain): Terrain {
  const { girth, origin, width, height } = terrain.plane;
  if (!girth) return terrain;
  const seam = seamOf(terrain.plane, girth);
  const plane = { ...terrain.plane, width: girth, origin: { ...origin, x: origin.x - seam } };
  const elements = emptyCells(plane);
  for (let row = 0; row < height; row += 1) {
    const start = row * width + seam;
    elements.set(terrain.elements.subarray(start, start + girth), row * girth);
  }
  return { ...terrain, plane, elements };
}

/** Lays one turn's cells over the whole plane, which shows some of them twice. */
export function unrolled(turn: Cells, plane: Plane): Cells {
  const { girth, width, height } = plane;
  if (!girth) return turn;
  const shift = girth - seamOf(plane, girth);
  const cells = emptyCells(plane);
  for (let y = 0; y < height; y += 1) {
    for (let x = 0; x < width; x += 1) cells[y * width + x] = turn[y * girth + ((x + shift) % girth)] as number;
  }
  return wallIn(cells, plane, NOBODY);
}
