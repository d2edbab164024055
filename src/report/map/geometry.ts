import { clamp } from '../../base/collections.ts';

export interface Point {
  readonly x: number;
  readonly y: number;
}

export type Line = readonly Point[];

export interface Box {
  readonly left: number;
  readonly top: number;
  readonly right: number;
  readonly bottom: number;
}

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

export function nearestInBox(point: Point, box: Box): Point {
  return { x: clamp(point.x, box.left, box.right), y: clamp(point.y, box.top, box.bottom) };
}

export function lengthOf(line: Line): number {
  let length = 0;
  for (let index = 1; index < line.length; index += 1)
    length += distance(line[index - 1] as Point, line[index] as Point);
  return length;
}

export function boxAround(centre: Point, width: number, height: number): Box {
  return {
    left: centre.x - width / 2,
    top: centre.y - height / 2,
    right: centre.x + width / 2,
    bottom: centre.y + height / 2,
  };
}

export function boundsOf(points: Line): Box {
  const box = { left: Infinity, top: Infinity, right: -Infinity, bottom: -Infinity };
  for (const { x, y } of points) {
    box.left = Math.min(box.left, x);
    box.top = Math.min(box.top, y);
    box.right = Math.max(box.right, x);
    box.bottom = Math.max(box.bottom, y);
  }
  return box;
}

export function cornersOf(box: Box): [Point, Point] {
  return [
    { x: box.left, y: box.top },
    { x: box.right, y: box.bottom },
  ];
}

export function centreOf(box: Box): Point {
  return between(...cornersOf(box), 0.5);
}

export function widthOf(box: Box): number {
  return box.right - box.left;
}

export function heightOf(box: Box): number {
  return box.bottom - box.top;
}

export function grown(box: Box, margin: number): Box {
  return { left: box.left - margin, top: box.top - margin, right: box.right + margin, bottom: box.bottom + margin };
}

export function holds(box: Box, { x, y }: Point): boolean {
  return x >= box.left && x <= box.right && y >= box.top && y <= box.bottom;
}

export function overlaps(a: Box, b: Box): boolean {
  return a.left < b.right && b.left < a.right && a.top < b.bottom && b.top < a.bottom;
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
