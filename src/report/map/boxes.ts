import { clamp } from '../../base/collections.ts';
import type { Line, Point } from './geometry.ts';

export interface Box {
  readonly left: number;
  readonly top: number;
  readonly right: number;
  readonly bottom: number;
}

export function nearestInBox(point: Point, box: Box): Point {
  return { x: clamp(point.x, box.left, box.right), y: clamp(point.y, box.top, box.bottom) };
}

export function boxAround({ x, y }: Point, width: number, height: number): Box {
  return { left: x - width / 2, top: y - height / 2, right: x + width / 2, bottom: y + height / 2 };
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
  return pointIn(box, { x: 0.5, y: 0.5 });
}

export function widthOf(box: Box): number {
  return box.right - box.left;
}

export function heightOf(box: Box): number {
  return box.bottom - box.top;
}

/** Its width and height together: how large it looks, whatever its shape. */
export function spanOf(box: Box): number {
  return widthOf(box) + heightOf(box);
}

/** `share` is of its width and of its height. */
export function pointIn(box: Box, share: Point): Point {
  return { x: box.left + share.x * widthOf(box), y: box.top + share.y * heightOf(box) };
}

export function grown(box: Box, across: number, down = across): Box {
  return { left: box.left - across, top: box.top - down, right: box.right + across, bottom: box.bottom + down };
}

export function holds(box: Box, { x, y }: Point): boolean {
  return x >= box.left && x <= box.right && y >= box.top && y <= box.bottom;
}

export function overlaps(a: Box, b: Box): boolean {
  return a.left < b.right && b.left < a.right && a.top < b.bottom && b.top < a.bottom;
}
