/** A board that goes round the world repeats itself every `girth`. Any other has no girth, and only one of everything. */

import { nearestRepeat } from '../../base/repeats.ts';
import { type Box, boundsOf, overlaps } from './boxes.ts';
import type { Line, Point } from './geometry.ts';

/** The copy of a point that lies the short way round from another. */
export function nearestCopy(point: Point, to: Point, girth: number | undefined): Point {
  return girth ? { x: nearestRepeat(point.x, to.x, girth), y: point.y } : point;
}

/** A line, and its copies that reach into a box: what leaves by one side comes in by the other. */
export function withCopiesIn(box: Box, line: Line, girth: number | undefined): Line[] {
  if (!girth) return [line];
  const copies = [-girth, girth].map((shift) => movedBy(shift, line));
  return [line, ...copies.filter((copy) => overlaps(boundsOf(copy), box))];
}

export function movedBy(shift: number, line: Line): Line {
  return line.map(({ x, y }) => ({ x: x + shift, y }));
}
