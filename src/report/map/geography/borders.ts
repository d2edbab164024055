/** Turns a painted grid into smooth lines. Each border is traced once, so the areas on its two sides fit exactly. */

import simplify from 'simplify-js';
import { kept } from '../../../base/collections.ts';
import type { Line, Point } from '../geometry.ts';
import { type Cells, NOBODY, type Size } from './grid.ts';

/** The line between two owners, from one meeting of three owners to the next. */
export interface Border {
  readonly left: number;
  readonly right: number;
  readonly line: Line;
}

const WAYS = [0, 1, 2, 3];
const SMOOTHING_PASSES = 4;
const TOLERANCE = 0.15;

/** A corner has the number of the cell south-east of it. Ways run clockwise from east. The outermost cells are alike. */
export function traceBorders(owners: Cells, { width }: Size): Border[] {
  const steps = [1, width, -1, -width];
  const cellsAround = [-width, 0, -1, -width - 1, -width];
  const walked = new Uint8Array(owners.length);
  const leftOf = (corner: number, way: number): number => owners[corner + (cellsAround[way] as number)] as number;
  const waysFrom = (corner: number): number[] => WAYS.filter((way) => leftOf(corner, way) !== leftOf(corner, way + 1));
  const isFresh = (corner: number, way: number): boolean => ((walked[corner] as number) & (1 << way)) === 0;
  const pointOf = (corner: number): Point => ({ x: corner % width, y: Math.floor(corner / width) });

  const walk = (start: number, firstWay: number): Border => {
    const line = [pointOf(start)];
    let corner = start;
    let way: number | undefined = firstWay;
    while (way !== undefined) {
      walked[corner] = (walked[corner] as number) | (1 << way);
      corner += steps[way] as number;
      walked[corner] = (walked[corner] as number) | (1 << ((way + 2) % 4));
      line.push(pointOf(corner));
      const ways = waysFrom(corner);
      way = ways.length === 2 ? ways.find((next) => isFresh(corner, next)) : undefined;
    }
    return { left: leftOf(start, firstWay), right: leftOf(start, firstWay + 1), line: smoothed(line) };
  };

  const corners = cornersOnBorders(owners, width);
  const meetings = corners.filter((corner) => waysFrom(corner).length > 2);
  const borders: Border[] = [];
  // What is left after the meetings are closed rings, which may start anywhere.
  for (const corner of [...meetings, ...corners]) {
    for (const way of waysFrom(corner)) if (isFresh(corner, way)) borders.push(walk(corner, way));
  }
  return borders;
}

function cornersOnBorders(owners: Cells, width: number): number[] {
  const corners: number[] = [];
  for (let cell = width + 1; cell < owners.length; cell += 1) {
    const owner = owners[cell];
    if (owner !== owners[cell - 1] || owner !== owners[cell - width] || owner !== owners[cell - width - 1])
      corners.push(cell);
  }
  return corners;
}

function smoothed(steps: Point[]): Line {
  let line = steps;
  for (let pass = 0; pass < SMOOTHING_PASSES; pass += 1) {
    line = line.map((point, index, points) => {
      const before = points[index - 1];
      const after = points[index + 1];
      if (!before || !after) return point;
      return { x: (before.x + 2 * point.x + after.x) / 4, y: (before.y + 2 * point.y + after.y) / 4 };
    });
  }
  return simplify(line, TOLERANCE, true);
}

/** Each owner's outline, as closed rings. */
export function outlinesOf(borders: readonly Border[]): Map<number, Line[]> {
  const pieces = new Map<number, Line[]>();
  for (const { left, right, line } of borders) {
    if (left !== NOBODY) kept(pieces, left, (): Line[] => []).push(line);
    if (right !== NOBODY) kept(pieces, right, (): Line[] => []).push(line.toReversed());
  }
  return new Map([...pieces].map(([owner, lines]) => [owner, joined(lines)]));
}

function joined(pieces: Line[]): Line[] {
  const rings: Point[][] = [];
  while (pieces.length > 0) {
    const ring = rings.at(-1);
    const end = ring?.at(-1);
    const next = pieces.findIndex(([start]) => start?.x === end?.x && start?.y === end?.y);
    if (ring && next >= 0) ring.push(...(pieces.splice(next, 1)[0] as Line).slice(1));
    else rings.push([...(pieces.pop() as Line)]);
  }
  return rings;
}
