import { clamp } from '../../base/collections.ts';

export interface Point {
  readonly x: number;
  readonly y: number;
}

export type Line = readonly Point[];

export function distance(a: Point, b: Point): number {
  return Math.sqrt((a.x - b.x) ** 2 + (a.y - b.y) ** 2);
}

export function between(a: Point, b: Point, share: number): Point {
  return { x: a.x + (b.x - a.x) * share, y: a.y + (b.y - a.y) * share };
}

/** The point so far from `from` on the way to `to`. A negative length leads away. */
export function toward(from: Point, to: Point, length: number): Point {
  return between(from, to, length / (distance(from, to) || 1));
}

export function nearestOnSegment(point: Point, a: Point, b: Point): Point {
  const along = (point.x - a.x) * (b.x - a.x) + (point.y - a.y) * (b.y - a.y);
  return between(a, b, clamp(along / (distance(a, b) ** 2 || 1), 0, 1));
}

export function lengthOf(line: Line): number {
  let length = 0;
  for (let index = 1; index < line.length; index += 1)
    length += distance(line[index - 1] as Point, line[index] as Point);
  return length;
}

/** The first of the items with the lowest cost. */
export function cheapest<Item>(items: Iterable<Item>, costOf: (item: Item) => number): Item | undefined {
  let best: Item | undefined;
  let lowest = Infinity;
  for (const item of items) {
    const cost = costOf(item);
    if (cost < lowest) [best, lowest] = [item, cost];
  }
  return best;
}
