/** Lines that join the neighbours which a reader would not see to touch. */

import { pairKey } from '../geography/geography.ts';
import { cheapest, distance, holds, type Line, lengthOf, type Point } from '../geometry.ts';
import type { Sample, Survey } from './sheet.ts';

export interface Link {
  readonly spaces: readonly [number, number];
  readonly line: Line;
}

/** In pixels: a shorter border is easily missed. */
export const PLAIN_BORDER = 7;
/** How far inside an area a link ends, where the area has the room. */
const FOOTHOLD = 9;

export function linksOf(survey: Survey): Link[] {
  const { geography, frame, spots, box } = survey;
  const shared = sharedLengths(survey);
  const isSite = (space: number): boolean => geography.board.spaces[space]?.kind === 'site';
  const spotOf = (space: number): Point => spots[space] as Point;
  const liesIn = (site: number, area: number): boolean => isSite(site) && survey.ownerAt(spotOf(site)) === area;
  return geography.pairs.flatMap((spaces): Link[] => {
    const [a, b] = spaces;
    if (spaces.every(isSite)) {
      const line = spaces.map(spotOf);
      return line.some((end) => holds(box, end)) ? [{ spaces, line }] : [];
    }
    const isPlain = (shared.get(pairKey(a, b)) ?? 0) >= PLAIN_BORDER || liesIn(a, b) || liesIn(b, a);
    if (isPlain || !spaces.some((space) => frame.subjects.includes(space))) return [];
    return [{ spaces, line: shortestCrossing(footholds(survey, a), footholds(survey, b)) }];
  });
}

function sharedLengths({ geography, toPixels }: Survey): Map<string, number> {
  const lengths = new Map<string, number>();
  for (const { left, right, line } of geography.contacts) {
    const key = pairKey(left, right);
    lengths.set(key, (lengths.get(key) ?? 0) + lengthOf(line.map(toPixels)));
  }
  return lengths;
}

/** A site, and an area that is out of view, are met at their spots. */
function footholds({ samples, spots }: Survey, space: number): readonly Point[] {
  const inside = samples.get(space);
  if (!inside) return [spots[space] as Point];
  const deepest = cheapest(inside, ({ depth }) => -depth) as Sample;
  const wanted = Math.min(FOOTHOLD, deepest.depth);
  return inside.filter(({ depth }) => depth >= wanted && depth <= wanted + FOOTHOLD);
}

function shortestCrossing(here: readonly Point[], there: readonly Point[]): Line {
  const nearestOf = (points: readonly Point[], to: Point): Point =>
    cheapest(points, (point) => distance(point, to)) as Point;
  const start = cheapest(here, (point) => distance(point, nearestOf(there, point))) as Point;
  return [start, nearestOf(there, start)];
}
