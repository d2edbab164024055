/** Round islands and lakes, for spaces that the Earth's own coasts would leave too small or without ground. */

import type { Board } from '../../../kit/views.ts';
import { boundsOf, overlaps, spanOf } from '../boxes.ts';
import type { Drawing } from '../drawing.ts';
import type { Line, Point } from '../geometry.ts';
import { withCopiesIn } from '../seam.ts';
import { type Plane, planeBox, project } from './earth.ts';

/** In cells. */
const LEAST_RADIUS = 2.5;
/** A true island gives way to a round one that it touches, unless it is this many times the size. */
const MUCH_LARGER = 2;

/** The coast of one islet, wherever the plane shows it. */
export function isletAt(plane: Plane, centre: Point, radius = LEAST_RADIUS): Line[] {
  const corners = radius > LEAST_RADIUS ? 24 : 12;
  const angles = Array.from({ length: corners }, (_, index) => (2 * index * Math.PI) / corners);
  const ring = angles.map((angle) => ({
    x: centre.x + radius * Math.cos(angle),
    y: centre.y + radius * Math.sin(angle),
  }));
  return withCopiesIn(planeBox(plane), ring, plane.girth);
}

/** With the round islands that the drawing asks for in the place of the true ones. */
export function withDrawnIslets(coasts: readonly Line[], { spaces }: Board, drawing: Drawing, plane: Plane): Line[] {
  const islets = spaces.flatMap(({ id, kind, lonlat }) => {
    const radius = kind === 'land' && drawing.spaces[id]?.islet;
    return radius ? isletAt(plane, project(plane, lonlat), radius * plane.scale) : [];
  });
  const taken = islets.map(boundsOf);
  const isReplaced = (coast: Line): boolean => {
    const bounds = boundsOf(coast);
    return taken.some((islet) => overlaps(islet, bounds) && spanOf(bounds) < MUCH_LARGER * spanOf(islet));
  };
  return [...coasts.filter((coast) => !isReplaced(coast)), ...islets];
}
