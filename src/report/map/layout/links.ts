/** Lines that join the neighbours which a reader would not see to touch. */

import { holds } from '../boxes.ts';
import { pairKey } from '../geography/geography.ts';
import { cheapest, distance, type Line, lengthOf, type Point } from '../geometry.ts';
import { nearestCopy, withCopiesIn } from '../seam.ts';
import type { Sample, Viewport } from './viewport.ts';

export interface Link {
  readonly spaces: readonly [number, number];
  readonly line: Line;
  /** Between two sites a link is the board's own road, and needs no explaining. */
  readonly isRoad?: boolean;
}

/** In pixels: a shorter border is easily missed. */
const PLAIN_BORDER = 7;
/** How far inside an area a link ends, where the area has the room. */
const FOOTHOLD = 9;
const SHORTEST_LINK = 22;

export function linksOf(viewport: Viewport): Link[] {
  const { geography, frame, spots, box, girth } = viewport;
  const shared = sharedLengths(viewport);
  const isSite = (space: number): boolean => geography.kinds[space] === 'site';
  const spotOf = (space: number): Point => spots[space] as Point;
  const liesIn = (site: number, area: number): boolean => isSite(site) && viewport.ownerAt(spotOf(site)) === area;
  return geography.pairs.flatMap((spaces): Link[] => {
    const [a, b] = spaces;
    if (spaces.every(isSite)) {
      const lines = withCopiesIn(box, [spotOf(a), nearestCopy(spotOf(b), spotOf(a), girth)], girth);
      return lines.flatMap((line) => (line.some((end) => holds(box, end)) ? { spaces, line, isRoad: true } : []));
    }
    const isSubject = spaces.some((space) => frame.subjects.includes(space));
    // A short border is left to the view that shows it closer.
    const isPlain = (shared.get(pairKey(a, b)) ?? -1) >= (isSubject ? PLAIN_BORDER : 0);
    const isInView = spaces.every((space) => viewport.samples.has(space));
    if (isPlain || liesIn(a, b) || liesIn(b, a) || !(isSubject || isInView)) return [];
    return withCopiesIn(box, crossing(viewport, a, b), girth).map((line) => ({ spaces, line }));
  });
}

function sharedLengths({ contacts }: Viewport): Map<string, number> {
  const lengths = new Map<string, number>();
  for (const { left, right, line } of contacts) {
    const key = pairKey(left, right);
    lengths.set(key, (lengths.get(key) ?? 0) + lengthOf(line));
  }
  return lengths;
}

/** Across the narrowest gap between two spaces, the short way round, from just inside the one to just inside the other. */
function crossing(viewport: Viewport, a: number, b: number): Line {
  const [here, there] = [edgeOf(viewport, a), edgeOf(viewport, b)];
  const beside = (point: Point, other: Point): Point => nearestCopy(point, other, viewport.girth);
  const gap = (point: Point, other: Point): number => distance(beside(point, other), other);
  const nearestThere = (to: Point): Point => cheapest(there, (point) => gap(point, to)) as Point;
  const start = cheapest(here, (point) => gap(nearestThere(point), point)) as Point;
  const end = nearestThere(start);
  const from = foothold(viewport, a, start, beside(end, start));
  return [from, beside(foothold(viewport, b, end, beside(start, end)), from)];
}

/** A site has only its spot. */
function edgeOf({ geography, spots, toPixels, box }: Viewport, space: number): Line {
  const edge = geography.rims.get(space)?.flat().map(toPixels) ?? [spots[space] as Point];
  const inView = edge.filter((point) => holds(box, point));
  return inView.length > 0 ? inView : edge;
}

function foothold({ samples }: Viewport, space: number, edge: Point, other: Point): Point {
  const near = samples.get(space)?.filter((sample) => distance(sample, edge) < 5 * FOOTHOLD) ?? [];
  const costOf = (sample: Sample): number =>
    distance(sample, edge) -
    4 * Math.min(sample.depth, FOOTHOLD) -
    2 * Math.min(distance(sample, other), SHORTEST_LINK);
  return cheapest(near, costOf) ?? edge;
}
