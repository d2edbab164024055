/** Eases crowded sites apart, as a printed point-to-point map does, so that each has room and no link runs through a third. */

import { type Box, grown, holds, nearestInBox } from '../boxes.ts';
import type { Geography } from '../geography/geography.ts';
import { distance, type Line, nearestOnSegment, type Point, toward } from '../geometry.ts';
import type { Frame } from './frames.ts';

export const SITE_RADIUS = 12;
const SITE_CLEARANCE = 140;
const LINK_CLEARANCE = 42;
const ROUNDS = 40;
const PULL_HOME = 0.04;

export function siteRadius({ isOverview }: Frame): number {
  return isOverview ? SITE_RADIUS * 0.7 : SITE_RADIUS;
}

/** Only the frame's own sites move, and they stay inside the box. A city stays where it is, inside its province. */
export function easeApart(homes: Line, { kinds, pairs }: Geography, frame: Frame, box: Box): Point[] {
  const places = [...homes];
  const placeOf = (site: number): Point => places[site] as Point;
  const isSite = (space: number): boolean => kinds[space] === 'site';
  const isFree = (site: number): boolean => pairs.every((ends) => !ends.includes(site) || ends.every(isSite));
  const loose = frame.subjects.filter((space) => isSite(space) && isFree(space));
  const roads = pairs.filter((ends) => ends.every(isSite) && ends.some((end) => holds(box, placeOf(end))));
  const inner = grown(box, -2.5 * SITE_RADIUS);
  for (let round = 0; round < ROUNDS; round += 1) {
    for (const site of loose) {
      const home = homes[site] as Point;
      let place = toward(placeOf(site), home, PULL_HOME * distance(placeOf(site), home));
      for (const other of loose) if (other !== site) place = pushed(place, placeOf(other), SITE_CLEARANCE);
      for (const [a, b] of roads) {
        if (a !== site && b !== site)
          place = pushed(place, nearestOnSegment(place, placeOf(a), placeOf(b)), LINK_CLEARANCE);
      }
      places[site] = nearestInBox(place, inner);
    }
  }
  return places;
}

function pushed(place: Point, obstacle: Point, room: number): Point {
  const gap = distance(place, obstacle);
  if (gap === 0) return { x: place.x + 1, y: place.y + 1 };
  return gap < room ? toward(place, obstacle, (gap - room) * 0.3) : place;
}
