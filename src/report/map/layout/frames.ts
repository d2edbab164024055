/** A board's views: the drawing's own, or ones cut to fit where those leave a space out. */

import { clamp, distinct } from '../../../base/collections.ts';
import type { Language } from '../../../base/phrase.ts';
import { type Box, boundsOf, boxAround, centreOf, cornersOf, grown, holds, spanOf, widthOf } from '../boxes.ts';
import { seamOf } from '../geography/cylinder.ts';
import { boxOf, type Plane, shownOf } from '../geography/earth.ts';
import type { Geography } from '../geography/geography.ts';
import { WORLD_ALLOWANCE } from '../geography/plane.ts';
import { cheapest, distance, type Line, type Point } from '../geometry.ts';
import { nearestCopy } from '../seam.ts';

export const MAP_WIDTH = 1080;
const WIDEST_BOARD = 8000;
const MOST_ENLARGED = 2.5;

export interface Frame {
  readonly id: string;
  /** A view that was cut to fit has none, and is named after the space in its middle, or else after the whole board. */
  readonly title?: Readonly<Record<Language, string>>;
  readonly around?: number;
  /** On the plane. */
  readonly box: Box;
  /** In pixels. Default: `MAP_WIDTH`. */
  readonly width?: number;
  readonly isOverview: boolean;
  /** The spaces that it must show in full. An overview leaves to the closer views what they show. */
  readonly subjects: readonly number[];
  /** In a wide view, the small areas at its side that it leaves to a much closer one. */
  readonly sketched?: readonly number[];
  /** By space: how many times larger than usual its label may be. */
  readonly enlargements?: readonly number[];
}

/** In pixels: a space nearer than this to the edge has no room for its label. */
const EDGE = 14;
/** A space has room when no more than `CROWD` others lie within `CROWD_ROOM` pixels of it. */
const CROWD = 4;
const CROWD_ROOM = 85;
/** In cells. */
const NARROWEST_VIEW = 80;
/** In square pixels: a smaller area has no room for its stacks. */
const SMALL_AREA = 14_000;
const MUCH_CLOSER = 1.6;
/** How much of a fitted view's width its spaces take up. */
const WINDOW = 0.8;

export function framesOf(geography: Geography): Frame[] {
  return strandedSpaces(geography).length === 0 ? drawnFrames(geography) : fittedFrames(geography);
}

/** All that the frames hold, at the scale of the closest of them. */
export function wholeFrame({ spots, plane }: Geography, frames: readonly Frame[]): Frame {
  const box = fromSeamToSeam(boundsOf(frames.flatMap((frame) => cornersOf(frame.box))), plane);
  const widest = WIDEST_BOARD * (plane.girth ? WORLD_ALLOWANCE : 1);
  const narrowest = Math.min(...frames.map((frame) => widthOf(frame.box)));
  const width = Math.round(Math.min(widest, (MAP_WIDTH * widthOf(box)) / narrowest));
  const subjects = [...spots.keys()];
  // An ocean must be seen from far off, so a label there is as large as the closest view would make it.
  const enlargementOf = (space: number): number =>
    clamp((closestWidth(frames, space) * width) / widthOf(box) / MAP_WIDTH, 1, MOST_ENLARGED);
  const enlargements = plane.girth ? subjects.map(enlargementOf) : undefined;
  return { id: 'whole-board', box, width, isOverview: false, subjects, enlargements };
}

/** On the plane: the width of the closest view that shows a space in full. */
export function closestWidth(frames: readonly Frame[], space: number): number {
  return Math.min(...frames.filter(({ subjects }) => subjects.includes(space)).map(({ box }) => widthOf(box)));
}

/** The whole of a board that goes round the world is shown exactly once, so that its two sides fit together. */
function fromSeamToSeam(box: Box, plane: Plane): Box {
  const { girth } = plane;
  return girth ? { ...box, left: seamOf(plane, girth), right: seamOf(plane, girth) + girth } : box;
}

/** The spaces that none of the drawing's views shows. */
export function strandedSpaces(geography: Geography): number[] {
  const shown = new Set(drawnFrames(geography).flatMap(({ subjects }) => subjects));
  return [...geography.spots.keys()].filter((space) => !shown.has(space));
}

/** Every space's spot, on whichever side of the seam is nearer to a box. */
export function spotsAround(box: Box, { spots, plane }: Geography): Point[] {
  return spots.map((spot) => nearestCopy(spot, centreOf(box), plane.girth));
}

function spacesIn(box: Box, geography: Geography): number[] {
  const inner = grown(box, (-EDGE * widthOf(box)) / MAP_WIDTH);
  return spotsAround(box, geography).flatMap((spot, space) => (holds(inner, spot) ? space : []));
}

function drawnFrames(geography: Geography): Frame[] {
  const frames = geography.drawing.views.map(({ id, title, overview, bounds }) => {
    const box = boxOf(geography.plane, bounds);
    return { id, title, box, isOverview: overview, subjects: spacesIn(box, geography) };
  });
  const shownClose = new Set(frames.flatMap(({ isOverview, subjects }) => (isOverview ? [] : subjects)));
  const isLeft = (space: number): boolean => !shownClose.has(space);
  return frames
    .filter(({ subjects }) => subjects.length > 0)
    .map((frame) =>
      frame.isOverview ? { ...frame, subjects: frame.subjects.filter(isLeft) } : withSketches(frame, frames, geography),
    );
}

function withSketches(frame: Frame, frames: readonly Frame[], { areas, kinds }: Geography): Frame {
  const scale = MAP_WIDTH / widthOf(frame.box);
  const closer = frames.filter(({ isOverview, box }) => !isOverview && widthOf(box) * MUCH_CLOSER < widthOf(frame.box));
  const sketched = frame.subjects.filter(
    (space) =>
      kinds[space] !== 'site' &&
      (areas[space] as number) * scale ** 2 < SMALL_AREA &&
      closer.some(({ subjects }) => subjects.includes(space)),
  );
  return { ...frame, sketched, subjects: frame.subjects.filter((space) => !sketched.includes(space)) };
}

/** Whether a view says little of a space, or nothing, because a closer one shows it. */
export function isSketched({ isOverview, subjects, sketched = [] }: Frame, space: number): boolean {
  return isOverview ? !subjects.includes(space) : sketched.includes(space);
}

/** The whole board, and before it a close view of each part that is too crowded to be labelled there. */
function fittedFrames(geography: Geography): Frame[] {
  const { spots, kinds } = geography;
  const spotOf = (space: number): Point => spots[space] as Point;
  const widest = spots.map((_, space) => widestView(geography, space));
  const suits = (box: Box, space: number): boolean => widthOf(box) <= (widest[space] as number);
  const whole = fromSeamToSeam(boxFitting(spots, geography), geography.plane);
  let crowded = [...spots.keys()]
    .filter((space) => !suits(whole, space))
    .sort((a, b) => (widest[a] as number) - (widest[b] as number));
  const parts: Frame[] = [];
  while (crowded.length > 0) {
    const tightest = crowded[0] as number;
    const side = WINDOW * (widest[tightest] as number);
    const group = largestGroup(crowded.map(spotOf), side);
    const surroundings = boxAround(centreOf(boundsOf(group)), side / 2, side / 2);
    const box = boxFitting([...group, ...cornersOf(surroundings)], geography);
    const served = spacesIn(box, geography).filter((space) => crowded.includes(space) || suits(box, space));
    const subjects = distinct([tightest, ...served]);
    const ashore = subjects.filter((space) => kinds[space] !== 'sea');
    const around = cheapest(ashore, (space) => distance(spotOf(space), centreOf(box))) ?? tightest;
    parts.push({ id: `part-${parts.length + 1}`, around, box, isOverview: false, subjects });
    crowded = crowded.filter((space) => !subjects.includes(space));
  }
  const subjects = [...spots.keys()].filter((space) => !parts.some((part) => part.subjects.includes(space)));
  return [...parts, { id: 'board', box: whole, isOverview: parts.length > 0, subjects }];
}

/** The width, on the plane, of the widest view in which a space has room for its label. */
function widestView({ spots }: Geography, space: number): number {
  const gaps = spots.map((spot) => distance(spot, spots[space] as Point)).sort((a, b) => a - b);
  return Math.max(NARROWEST_VIEW, ((gaps[CROWD] ?? Infinity) * MAP_WIDTH) / CROWD_ROOM);
}

/** The most points that a square window can hold along with the first. */
function largestGroup(points: Line, side: number): Line {
  const first = points[0] as Point;
  const shifts = [0, -0.25, 0.25, -0.5, 0.5].map((share) => share * side * 0.99);
  const windows = shifts.flatMap((x) => shifts.map((y) => boxAround({ x: first.x + x, y: first.y + y }, side, side)));
  const groups = windows.map((window) => points.filter((point) => holds(window, point)));
  return cheapest(groups, (group) => -group.length) as Line;
}

function boxFitting(points: Line, { plane }: Geography): Box {
  const bounds = boundsOf(points);
  const spare = Math.max(NARROWEST_VIEW / 4, spanOf(bounds) / 3 / Math.sqrt(points.length));
  return shownOf(plane, grown(bounds, spare));
}
