/** Grids of small numbers, and the ways to paint them. */

import { clamp } from '../../../base/collections.ts';
import type { Line, Point } from '../geometry.ts';

export interface Size {
  readonly width: number;
  readonly height: number;
}

/** One number a cell, row by row. */
export type Cells = Int16Array;

export const NOBODY = -1;
export const WATER = 0;
export const LAND = 1;

export function emptyCells({ width, height }: Size, value = NOBODY): Cells {
  return new Int16Array(width * height).fill(value);
}

export function cellAt({ width, height }: Size, { x, y }: Point): number {
  return clamp(Math.floor(y), 1, height - 2) * width + clamp(Math.floor(x), 1, width - 2);
}

export function middleOf({ width }: Size, cell: number): Point {
  return { x: (cell % width) + 0.5, y: Math.floor(cell / width) + 0.5 };
}

/** Sets the outermost cells, so that no walk over the grid needs to look out for its edge. */
export function wallIn(cells: Cells, { width, height }: Size, value: number): Cells {
  cells.fill(value, 0, width).fill(value, (height - 1) * width);
  for (let row = 1; row < height; row += 1) cells.fill(value, row * width - 1, row * width + 1);
  return cells;
}

/** Paints the cells whose middles lie inside the rings. */
export function fillRings(cells: Cells, { width }: Size, rings: readonly Line[], value: number): void {
  const crossings = new Map<number, number[]>();
  for (const ring of rings) {
    let from = ring.at(-1) as Point;
    for (const to of ring) {
      const end = Math.round(Math.max(from.y, to.y));
      for (let row = Math.max(0, Math.round(Math.min(from.y, to.y))); row < end; row += 1) {
        if (!crossings.has(row)) crossings.set(row, []);
        crossings.get(row)?.push(from.x + ((row + 0.5 - from.y) / (to.y - from.y)) * (to.x - from.x));
      }
      from = to;
    }
  }
  for (const [row, columns] of crossings) {
    const edges = columns.sort((a, b) => a - b).map((column) => row * width + clamp(Math.round(column), 0, width));
    for (let index = 1; index < edges.length; index += 2) cells.fill(value, edges[index - 1], edges[index]);
  }
}

/** The cells of other values that share a side with one of this value. */
export function cellsBeside(cells: Cells, width: number, value: number): number[] {
  const beside: number[] = [];
  for (let cell = width; cell < cells.length - width; cell += 1) {
    if (cells[cell] === value) continue;
    const isInRow = cells[cell - 1] === value || cells[cell + 1] === value;
    if (isInRow || cells[cell - width] === value || cells[cell + width] === value) beside.push(cell);
  }
  return beside;
}

/** Each cell's distance from the nearest cell of another owner, or from the grid's edge. */
export function depthsOf(owners: Cells, { width }: Size): Float32Array {
  const depths = new Float32Array(owners.length).fill(Infinity);
  const deepen = (cell: number, step: number, length: number): void => {
    const other = cell + step;
    const isAlike = owners[other] === owners[cell] && Math.abs((other % width) - (cell % width)) < 2;
    depths[cell] = Math.min(depths[cell] as number, isAlike ? (depths[other] as number) + length : length / 2);
  };
  const sweep = (cell: number, way: number): void => {
    deepen(cell, way, 1);
    deepen(cell, way * width, 1);
    deepen(cell, way * (width - 1), Math.SQRT2);
    deepen(cell, way * (width + 1), Math.SQRT2);
  };
  for (let cell = 0; cell < owners.length; cell += 1) sweep(cell, -1);
  for (let cell = owners.length - 1; cell >= 0; cell -= 1) sweep(cell, 1);
  return depths;
}
