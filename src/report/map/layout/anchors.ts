/** What a view offers its labels, whatever they say: where each space would have its own, and what none should hide. */

import { boundsOf, holds, spanOf } from '../boxes.ts';
import { between, cheapest, distance, type Line, lengthOf, type Point } from '../geometry.ts';
import { nearestCopy } from '../seam.ts';
import type { Link } from './links.ts';
import type { Crossing } from './passages.ts';
import type { Sample, Viewport } from './viewport.ts';

export interface Anchor {
  /** A site's point; or the point of an area that is deep inside it and near its spot. */
  readonly heart: Point;
  /** Points of the area for a label's middle, nearest the heart first. */
  readonly centres: Line;
  /** A site, or an island that its label would hide: the label stands beside it. */
  readonly isPinpoint: boolean;
  /** What is near and should stay in sight: links, short borders, and the hearts of other spaces. */
  readonly landmarks: readonly Landmark[];
}

export interface Landmark extends Point {
  /** The cost of hiding it. */
  readonly worth: number;
}

const MOST_CENTRES = 110;
const FURTHEST_CENTRE = 120;
export const LANDMARK_RANGE = 230;
const SHORT_BORDER = 45;
const SMALL_ISLAND = 130;
const WORTH = { road: 5, crossing: 12, link: 14, border: 14, heart: 22, islet: 110 };

export function anchorsOf(
  viewport: Viewport,
  links: readonly Link[],
  crossings: readonly Crossing[],
): Map<number, Anchor> {
  const { frame, samples, sites } = viewport;
  const hearts = new Map([...samples.keys(), ...sites].map((space) => [space, heartOf(viewport, space)]));
  const islets = new Set(frame.subjects.filter((space) => isSmallIsland(viewport, space)));
  const common = [
    ...links.flatMap((link) => linkLandmarks(link, viewport)),
    ...shortBorders(viewport),
    ...crossings.flatMap(crossingLandmarks),
    ...[...islets].flatMap((islet) => isletLandmarks(samples.get(islet) ?? [])),
  ].filter((landmark) => holds(viewport.box, landmark));
  const areas = frame.subjects.filter((space) => samples.has(space));
  const anchors = new Map<number, Anchor>();
  for (const [space, heart] of hearts) {
    const others = areas.filter((other) => other !== space).map((other) => hearts.get(other) as Point);
    const landmarks = [...common, ...others.map((other) => landmarkAt(other, WORTH.heart))];
    anchors.set(space, {
      heart,
      centres: centresOf(viewport, space, heart),
      isPinpoint: sites.includes(space) || islets.has(space),
      landmarks: landmarks.filter((landmark) => distance(landmark, heart) < LANDMARK_RANGE),
    });
  }
  return anchors;
}

function heartOf({ spots, samples }: Viewport, space: number): Point {
  const spot = spots[space] as Point;
  const costOf = (sample: Sample): number => distance(sample, spot) * 0.4 - Math.min(sample.depth, 45);
  const { x, y } = cheapest(samples.get(space) ?? [], costOf) ?? spot;
  return { x, y };
}

function centresOf({ samples }: Viewport, space: number, heart: Point): Line {
  const near = (samples.get(space) ?? []).filter((sample) => distance(sample, heart) < FURTHEST_CENTRE);
  const stride = Math.ceil(near.length / MOST_CENTRES);
  const centres = near.filter((_, index) => index % stride === 0).map(({ x, y }) => ({ x, y }));
  return [heart, ...centres.sort((a, b) => distance(a, heart) - distance(b, heart))];
}

function isSmallIsland({ geography, spots, girth, toPixels }: Viewport, space: number): boolean {
  const isLand = (other: number): boolean => geography.kinds[other] === 'land';
  if (!isLand(space)) return false;
  if (geography.drawing.spaces[geography.board.spaces[space]?.id ?? '']?.islet) return true;
  const rim = geography.rims.get(space)?.flat() ?? [];
  const span = spanOf(boundsOf(rim.map((point) => nearestCopy(toPixels(point), spots[space] as Point, girth))));
  const isIsland = !geography.contacts.some(
    ({ left, right }) => (left === space && isLand(right)) || (right === space && isLand(left)),
  );
  return span < (isIsland ? SMALL_ISLAND : SMALL_ISLAND / 2);
}

export function landmarkAt({ x, y }: Point, worth: number): Landmark {
  return { x, y, worth };
}

function isletLandmarks(points: Line): Landmark[] {
  return points.map((point) => landmarkAt(point, WORTH.islet / points.length));
}

function linkLandmarks({ spaces, line: [from, to] }: Link, { sites, samples }: Viewport): Landmark[] {
  const isRoad = spaces.some((space) => sites.includes(space)) && !spaces.some((space) => samples.has(space));
  return landmarksAlong(from as Point, to as Point, isRoad ? WORTH.road : WORTH.link);
}

function crossingLandmarks({ middle: { x, y } }: Crossing): Landmark[] {
  return [-12, 12].flatMap((across) =>
    [-9, 9].map((down) => landmarkAt({ x: x + across, y: y + down }, WORTH.crossing)),
  );
}

export function landmarksAlong(from: Point, to: Point, worth: number): Landmark[] {
  const count = Math.ceil(distance(from, to) / 10) || 1;
  return Array.from({ length: count + 1 }, (_, index) => landmarkAt(between(from, to, index / count), worth));
}

/** A reader who can't see a short border would take the neighbours to be apart. */
function shortBorders({ geography, contacts }: Viewport): Landmark[] {
  return contacts
    .filter(({ left, right }) => geography.kinds[left] === geography.kinds[right])
    .map(({ line }) => line)
    .filter((line) => lengthOf(line) < SHORT_BORDER)
    .map((line) => landmarkAt(between(line[0] as Point, line.at(-1) as Point, 0.5), WORTH.border));
}
